// The cells of a grid that an editor's tools cover: a drag with no gaps in it, a rectangle, a fill and a selection.

export type Cell = readonly [x: number, y: number];

export const SHAPE_TOOLS = [
  { value: 'pen', name: 'Pen', hint: 'Drag to paint' },
  { value: 'rectangle', name: 'Rectangle', hint: 'Drag from one corner to the other' },
  { value: 'fill', name: 'Fill', hint: 'Paints all that is joined to a place and like it' },
];

/** The points on a straight way, at most `gap` apart, without its start. A pointer reports only a few of them. */
export function pointsBetween([x, y]: Cell, [toX, toY]: Cell, gap: number): Cell[] {
  const count = Math.max(1, Math.ceil(Math.hypot(toX - x, toY - y) / gap));
  return Array.from({ length: count }, (_, at) => [
    x + ((toX - x) * (at + 1)) / count,
    y + ((toY - y) * (at + 1)) / count,
  ]);
}

/** The cells of a rectangle, `step` apart, counted from its first corner. */
export function rectangleOf([x, y]: Cell, [toX, toY]: Cell, step = 1): Cell[] {
  const run = (from: number, to: number) =>
    Array.from(
      { length: Math.floor(Math.abs(to - from) / step) + 1 },
      (_, at) => from + at * step * Math.sign(to - from),
    );
  return run(y, toY).flatMap((row) => run(x, toX).map((column): Cell => [column, row]));
}

/** The cells that are joined to one by their sides. `isOpen` must be false beyond the grid. */
export function floodFrom(start: Cell, isOpen: (cell: Cell) => boolean, step = 1): Cell[] {
  const found = new Map<string, Cell>(isOpen(start) ? [[start.join(), start]] : []);
  for (const [x, y] of found.values()) {
    const beside: Cell[] = [
      [x - step, y],
      [x + step, y],
      [x, y - step],
      [x, y + step],
    ];
    for (const cell of beside) if (!found.has(cell.join()) && isOpen(cell)) found.set(cell.join(), cell);
  }
  return [...found.values()];
}

/** A rectangle of cells, with its edges. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What is in a box, lifted and put down so many cells away. With no `by`, it is only taken away. */
export interface Shift {
  readonly box: Box;
  readonly by?: Cell;
  readonly copies?: boolean;
}

export const boxBetween = ([x, y]: Cell, [toX, toY]: Cell): Box => ({
  left: Math.min(x, toX),
  top: Math.min(y, toY),
  right: Math.max(x, toX),
  bottom: Math.max(y, toY),
});

export const holds = ({ left, top, right, bottom }: Box, [x, y]: readonly number[]): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

export const shifted = ({ left, top, right, bottom }: Box, [x, y]: Cell): Box => ({
  left: left + x,
  top: top + y,
  right: right + x,
  bottom: bottom + y,
});

/** The rows of a grid after a shift, which leaves `blank` behind. */
export function shiftedRows<Square>(
  rows: readonly (readonly Square[])[],
  { box, by, copies }: Shift,
  blank: Square,
): Square[][] {
  return rows.map((row, y) =>
    row.map((square, x) => {
      if (by && holds(shifted(box, by), [x, y])) return rows[y - by[1]]?.[x - by[0]] ?? blank;
      return !copies && holds(box, [x, y]) ? blank : square;
    }),
  );
}
