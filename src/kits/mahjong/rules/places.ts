// Places are where tiles lie. This file says what a list of them must be like.

/** A tile's top left corner in half tiles, with x to the right and y down, and then its layer. */
export type Coordinates = readonly [x: number, y: number, z: number];

/** Two tiles, by their index in a list of places. */
export type Pair = [number, number];

export const MOST_TILES = 4000;

export const overlap = (a: Coordinates, b: Coordinates): boolean =>
  Math.abs(a[0] - b[0]) < 2 && Math.abs(a[1] - b[1]) < 2;

export const samePlace = (a: Coordinates, b: Coordinates): boolean => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

const isPlace = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 3 && [0, 1, 2].every((axis) => Number.isSafeInteger(value[axis]));

/** A sentence on why these are not places for tiles, if they are not. */
export function faultInPlaces(places: readonly Coordinates[]): string | undefined {
  if (!Array.isArray(places)) return 'The tiles must be a list of [x, y, z].';
  if (places.length > MOST_TILES) return `There are ${places.length} tiles, and the most is ${MOST_TILES}.`;
  const owners = new Map<string, Coordinates>();
  for (let tile = 0; tile < places.length; tile++) {
    const place = places[tile];
    if (!isPlace(place)) return `Tile ${tile} must be three whole numbers, [x, y, z], with x and y in half tiles.`;
    for (let quarter = 0; quarter < 4; quarter++) {
      const key = [place[0] + (quarter & 1), place[1] + (quarter >> 1), place[2]].join();
      const owner = owners.get(key);
      if (owner) return `The tiles at [${owner.join(', ')}] and [${place.join(', ')}] overlap. Move one of them.`;
      owners.set(key, place);
    }
  }
  return undefined;
}

/** The same places, moved so that each axis starts at 0, and sorted by x, then y, then z. */
export function tidyPlaces(places: readonly Coordinates[]): [number, number, number][] {
  const least = [0, 1, 2].map((axis) => places.reduce((low, place) => Math.min(low, place[axis]), Infinity));
  return places
    .map(([x, y, z]): [number, number, number] => [x - least[0], y - least[1], z - least[2]])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
}

/** A place, and how many tiles lie side by side from it. A page holds its layouts so, in a third of the room. */
export type Strip = [x: number, y: number, z: number, length: number];

export function stripsOf(places: readonly Coordinates[]): Strip[] {
  const strips: Strip[] = [];
  for (const [x, y, z] of places.slice().sort((a, b) => a[2] - b[2] || a[1] - b[1] || a[0] - b[0])) {
    const last = strips[strips.length - 1];
    if (last && samePlace([last[0] + 2 * last[3], last[1], last[2]], [x, y, z])) last[3]++;
    else strips.push([x, y, z, 1]);
  }
  return strips;
}

export function placesOf(strips: readonly Strip[]): Coordinates[] {
  const places: Coordinates[] = [];
  for (const [x, y, z, length] of strips) for (let step = 0; step < length; step++) places.push([x + 2 * step, y, z]);
  return tidyPlaces(places);
}

/** Each two tiles of a list. */
export function pairsOf(order: ArrayLike<number>): Pair[] {
  const pairs = new Array<Pair>(order.length / 2);
  for (let index = 0; index < pairs.length; index++) pairs[index] = [order[2 * index], order[2 * index + 1]];
  return pairs;
}
