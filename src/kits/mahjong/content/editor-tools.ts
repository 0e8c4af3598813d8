// What the layout editor does to a drawing: tiles are added and taken away, with their mirror images.
import { type Box, holds, type Shift } from '../../../content/strokes.ts';
import { type Coordinates, overlap, samePlace } from '../rules/places.ts';
import { type Drawing, makeDrawing, parseDrawing } from './layout-text.ts';

/** In half tiles. `right` and `bottom` are the last tile's own x and y. */
export type Bounds = Box;

interface Mirrors {
  readonly across: boolean;
  readonly down: boolean;
}

/** Nothing, if the field is not a drawing or is misdrawn, since drawing it again would then lose tiles. */
export function placesIn(field: unknown): Coordinates[] | undefined {
  const isRows = (rows: unknown) => Array.isArray(rows) && rows.every((row) => typeof row === 'string');
  if (!Array.isArray(field) || !field.every(isRows)) return undefined;
  let isWhole = true;
  const places = parseDrawing(field, () => {
    isWhole = false;
  });
  return isWhole ? places : undefined;
}

export function boundsOf(places: readonly Coordinates[]): Bounds {
  const [across, down] = [0, 1].map((axis) => (places.length > 0 ? places.map((place) => place[axis]) : [0]));
  return { left: Math.min(...across), top: Math.min(...down), right: Math.max(...across), bottom: Math.max(...down) };
}

/** A place and its reflections in the middle lines of the bounds. */
export function mirrored(
  [x, y, z]: Coordinates,
  { left, top, right, bottom }: Bounds,
  { across, down }: Mirrors,
): Coordinates[] {
  const columns = new Set(across ? [x, left + right - x] : [x]);
  const rows = new Set(down ? [y, top + bottom - y] : [y]);
  return [...columns].flatMap((column) => [...rows].map((row): Coordinates => [column, row, z]));
}

export const clashes = (a: Coordinates, b: Coordinates): boolean => a[2] === b[2] && overlap(a, b);

/** Those that have room are added. */
export function withTiles(places: readonly Coordinates[], added: readonly Coordinates[]): Coordinates[] {
  const all = [...places];
  for (const place of added) if (!all.some((other) => clashes(other, place))) all.push(place);
  return all;
}

export const withoutTiles = (places: readonly Coordinates[], taken: readonly Coordinates[]): Coordinates[] =>
  places.filter((place) => !taken.some((other) => samePlace(place, other)));

/** The half tiles that some tiles cover. */
export const cellsUnder = ({ left, top, right, bottom }: Bounds): Box => ({
  left,
  top,
  right: right + 1,
  bottom: bottom + 1,
});

/** The box round the tiles that a box of half tiles touches, from a layer upwards. */
export function fitted(places: readonly Coordinates[], box: Box, layer: number): Box | undefined {
  const reach = { ...box, left: box.left - 1, top: box.top - 1 };
  const touched = places.filter((place) => place[2] >= layer && holds(reach, place));
  return touched.length > 0 ? cellsUnder(boundsOf(touched)) : undefined;
}

/** Shifts the tiles that lie wholly in a box, from a layer upwards. They take the place of any that they land on. */
export function shiftedTiles(places: readonly Coordinates[], { box, by, copies }: Shift, layer: number): Coordinates[] {
  const lifted = places.filter(([x, y, z]) => z >= layer && holds(box, [x, y]) && holds(box, [x + 1, y + 1]));
  const landed = by ? lifted.map(([x, y, z]): Coordinates => [x + by[0], y + by[1], z]) : [];
  return withTiles(landed, copies ? places : withoutTiles(places, lifted));
}

/** The drawing of some places, and how far they were moved to keep them on it. A layer that is unchanged stays as it was written. */
export function redrawn(
  before: Drawing,
  places: readonly Coordinates[],
): { drawing: Drawing; shift: [number, number] } {
  if (places.length === 0) return { drawing: [], shift: [0, 0] };
  const { left, top } = boundsOf(places);
  const shift: [number, number] = [Math.max(0, -left), Math.max(0, -top)];
  const tilesIn = (rows: readonly string[]) => placesIn([rows])?.join(' ');
  const drawing = makeDrawing(places.map(([x, y, z]) => [x + shift[0], y + shift[1], z]));
  return {
    drawing: drawing.map((rows, z) => (before[z] && tilesIn(before[z]) === tilesIn(rows) ? before[z] : rows)),
    shift,
  };
}
