// A layout as its content file draws it: layers of rows, a character to each half tile, each tile "[]" above "[]".
import type { Coordinates } from '../rules/places.ts';

export type Drawing = readonly (readonly string[])[];

type Complain = (layer: number, row: number, column: number, message: string) => void;

const HOW = 'Draw each tile as "[]" with another "[]" straight below it, and fill gaps with "." or spaces.';

/** Adds a layer's tiles to `places`, and gives the row, column and reason of its first fault. */
function parseLayer(rows: readonly string[], z: number, places: Coordinates[]): [number, number, string] | undefined {
  let begunAbove = new Set<number>();
  for (let y = 0; y < rows.length; y++) {
    const begun = new Set<number>();
    for (const { 0: mark, index: x } of rows[y].matchAll(/\[\]|[^.\s]/gu)) {
      if (mark !== '[]') return [y, x, `${JSON.stringify(mark)} is not part of a tile.`];
      if (begunAbove.has(x)) continue;
      if (!rows[y + 1]?.startsWith('[]', x)) return [y, x, 'This tile has no lower half.'];
      begun.add(x);
      places.push([x, y, z]);
    }
    begunAbove = begun;
  }
  return undefined;
}

/** The places in reading order, bottom layer first. It complains once for each layer that is misdrawn. */
export function parseDrawing(drawing: Drawing, complain: Complain): Coordinates[] {
  const places: Coordinates[] = [];
  drawing.forEach((rows, z) => {
    const fault = parseLayer(rows, z, places);
    if (fault) complain(z, fault[0], fault[1], `${fault[2]} ${HOW}`);
  });
  return places;
}

/** For places that start at 0 on each axis. */
export function makeDrawing(places: readonly Coordinates[]): string[][] {
  const [width, height, depth] = [2, 2, 1].map((span, axis) => Math.max(...places.map((place) => place[axis])) + span);
  return Array.from({ length: depth }, (_, layer) => {
    const own = places.filter((place) => place[2] === layer);
    const rows = Array.from({ length: own.length > 0 ? height : 0 }, () => new Array<string>(width).fill('.'));
    for (const [x, y] of own) for (const row of [y, y + 1]) rows[row].splice(x, 2, '[', ']');
    return rows.map((row) => row.join(''));
  });
}

/** A drawing as a field of a JSONC file. */
export function drawingField(name: string, places: readonly Coordinates[]): string {
  const layers = makeDrawing(places).map((rows) => `    [\n${rows.map((row) => `      "${row}",\n`).join('')}    ],\n`);
  return `  "${name}": [\n${layers.join('')}  ],\n`;
}
