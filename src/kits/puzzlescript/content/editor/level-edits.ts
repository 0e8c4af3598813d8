// What the level painter does to a source. Each edit gives the new text.
import { type Cell, type Shift, shiftedRows } from '../../../../content/strokes.ts';
import { KEYWORDS } from '../../compiler/meaning/keywords.ts';
import type { Outline, Rows } from './outline.ts';
import { Rewrite } from './rewrite.ts';

/** A glyph replaces all that is on a square. An object joins what is there, or is taken off it. */
export type Brush = { glyph: string } | { object: number; isRemoved?: boolean };

const NEW_LEVEL = { width: 7, height: 7 };

const range = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at));

/** Those that are easy to type, then small Latin, Greek and Cyrillic letters, then Chinese characters. */
const SPARE_GLYPHS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789@$%&*!?~#',
  ...range(0xe0, 0xf6),
  ...range(0x3b1, 0x3c1),
  ...range(0x430, 0x44f),
  ...range(0x4e00, 0x5dff),
];

/** Finds the glyph for a square, and adds one to LEGEND if there is none. */
class Legend {
  private readonly bySquare = new Map<string, string>();
  private readonly added = new Map<string, string>();

  constructor(
    private readonly outline: Outline,
    readonly squareOf: (glyph: string) => number[],
  ) {
    for (const glyph of [...outline.glyphs.keys()].reverse()) this.bySquare.set(squareOf(glyph).join(), glyph);
  }

  glyphFor(square: readonly number[]): string {
    const glyph = this.bySquare.get(square.join()) ?? this.define(square);
    this.bySquare.set(square.join(), glyph);
    return glyph;
  }

  /** With no LEGEND to write in, nothing is changed. */
  write(rewrite: Rewrite): string {
    if (this.added.size === 0) return rewrite.text;
    const { lines, tree, text } = this.outline;
    const heading = lines.find(({ part }) => part === 'legend')?.line;
    if (!heading) return text;
    const isUnderlined = lines[heading]?.isHeading && lines[heading].code.includes('=');
    const last = tree.legend.at(-1)?.key.line ?? heading + Number(isUnderlined ?? false);
    return rewrite.insertAfter(last, [...this.added.values()]).text;
  }

  private define(square: readonly number[]): string {
    const { things, names, isGround } = this.outline;
    const isGroundImplied = square.length > 1 && things.filter(({ id }) => isGround(id)).length === 1;
    const members = square.filter((id) => !(isGroundImplied && isGround(id))).map((id) => things[id].entry.name);
    const initial = members.at(-1)?.spelling[0].toLowerCase() ?? '';
    const isFree = (glyph: string) => !names.last(glyph) && !this.added.has(glyph) && !KEYWORDS.has(glyph);
    const glyph = [...SPARE_GLYPHS.filter((spare) => spare === initial), ...SPARE_GLYPHS].find(isFree);
    if (!glyph) throw new RangeError('LEGEND has no character left.');
    this.added.set(glyph, `${glyph} = ${members.map(({ spelling }) => spelling).join(' and ')}`);
    return glyph;
  }
}

/** Makes a level's new rows, given its old ones and the glyph of an empty square. */
function redraw(outline: Outline, level: number, draw: (rows: Rows, empty: () => string, legend: Legend) => Rows) {
  const rows = outline.rowsOf(level);
  const legend = new Legend(outline, outline.squaresIn(rows));
  const drawn = draw(rows, () => legend.glyphFor(legend.squareOf('')), legend);
  if (drawn.join('\n') === rows.join('\n')) return outline.text;
  return legend.write(new Rewrite(outline).setRows(outline.maps[level], drawn));
}

/** Cells beyond the rows are passed over. */
export function withCells(rows: Rows, cells: readonly Cell[], paint: (old: string) => string): Rows {
  const grid = rows.map((row) => row.split(''));
  for (const [x, y] of cells) if (rows[y]?.[x] !== undefined) grid[y][x] = paint(rows[y][x]);
  return grid.map((row) => row.join(''));
}

export function paintLevel(outline: Outline, level: number, cells: readonly Cell[], brush: Brush): string {
  return redraw(outline, level, (rows, empty, legend) =>
    withCells(rows, cells, (old) => {
      if ('glyph' in brush) return brush.glyph || empty();
      const { object, isRemoved = false } = brush;
      const square = legend.squareOf(old);
      if (square.includes(object) !== isRemoved) return old;
      const rest = square.filter((other) => outline.objects[other].layer !== outline.objects[object].layer);
      const ground = outline.isGround(object) ? legend.squareOf('') : [];
      return legend.glyphFor(outline.stacked([...rest, ...(isRemoved ? ground : [object])]));
    }),
  );
}

export const withShift = (rows: Rows, shift: Shift, blank: string): Rows =>
  shiftedRows(
    rows.map((row) => row.split('')),
    shift,
    blank,
  ).map((row) => row.join(''));

export const shiftLevel = (outline: Outline, level: number, shift: Shift): string =>
  redraw(outline, level, (rows, empty) => withShift(rows, shift, shift.copies ? '' : empty()));

export type Side = 'left' | 'right' | 'top' | 'bottom';

/** Adds a row or a column of empty squares on one side, or takes the outermost away. The last is never taken. */
export function resizeLevel(outline: Outline, level: number, side: Side, by: 1 | -1): string {
  const isFirst = side === 'left' || side === 'top';
  function resized(items: Rows, fresh: () => string): Rows {
    if (by > 0) return isFirst ? [fresh(), ...items] : [...items, fresh()];
    return items.length === 1 ? items : isFirst ? items.slice(1) : items.slice(0, -1);
  }
  return redraw(outline, level, (rows, empty) =>
    side === 'top' || side === 'bottom'
      ? resized(rows, () => empty().repeat(rows[0].length))
      : rows.map((row) => resized(row.split(''), empty).join('')),
  );
}

/** Adds a level after one: a copy of it, or an empty one of its size. With no levels yet, it goes at the end. */
export function addLevel(outline: Outline, after: number, isCopy: boolean): string {
  const map = outline.maps.at(after);
  const old = map ? outline.rowsOf(after) : Array(NEW_LEVEL.height).fill(' '.repeat(NEW_LEVEL.width));
  const last = map?.at(-1) ?? outline.lines.findLast(({ part, column }) => part === 'levels' && column > 0);
  if (!last || outline.objects.length === 0) return outline.text;
  const legend = new Legend(outline, outline.squaresIn());
  const rows = isCopy ? old : old.map((row) => legend.glyphFor(legend.squareOf('')).repeat(row.length));
  return legend.write(new Rewrite(outline).insertAfter(last.line, ['', ...rows]));
}

/** Its messages and comments stay. */
export function removeLevel(outline: Outline, level: number): string {
  const map = outline.maps[level];
  const [above, below] = [map[0].line - 1, map[map.length - 1].line + 1];
  const rewrite = new Rewrite(outline).setRows(map, []);
  const isSpaced = outline.lines[below - 1]?.isBlank ?? true;
  return (isSpaced ? rewrite.dropBlank(above) : rewrite).text;
}

/** Two levels change places. Messages stay where they are. */
export const swapLevels = (outline: Outline, one: number, other: number): string =>
  new Rewrite(outline)
    .setRows(outline.maps[one], outline.rowsOf(other))
    .setRows(outline.maps[other], outline.rowsOf(one)).text;
