// A shape knows which tiles block which. What blocks a tile is counted in one integer, so that taking a tile is a
// subtraction for each neighbour: four bits count tiles on its left, four those on its right, and the rest those above.
import { type Coordinates, overlap } from './places.ts';

const LEFT = 1;
const RIGHT = 16;
export const ABOVE = 256;

/** Nothing above, on any layer, and the left or the right side open. */
export const isOpen = (blocks: number): boolean => blocks < RIGHT || (blocks < ABOVE && (blocks & (RIGHT - 1)) === 0);

/** Whether two places on one layer share some of an edge. */
export function touches(a: Coordinates, b: Coordinates): boolean {
  const [across, down] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return a[2] === b[2] && Math.max(across, down) === 2 && across !== down;
}

/** What a tile at `blocker` adds to the count of the tile at `place`. */
export function blockage(blocker: Coordinates, place: Coordinates): number {
  if (blocker[2] > place[2]) return overlap(blocker, place) ? ABOVE : 0;
  if (blocker[2] < place[2] || Math.abs(blocker[1] - place[1]) > 1) return 0;
  if (blocker[0] === place[0] - 2) return LEFT;
  return blocker[0] === place[0] + 2 ? RIGHT : 0;
}

/** For each row in use, the tiles that are at most half a tile above or below it, in order. No others can block one on it. */
function tilesNearRows(places: readonly Coordinates[]): Map<number, number[]> {
  const near = new Map<number, number[]>();
  places.forEach((place) => void near.set(place[1], []));
  places.forEach((place, tile) => {
    for (let row = place[1] - 1; row <= place[1] + 1; row++) near.get(row)?.push(tile);
  });
  return near;
}

export class Shape {
  readonly size: number;
  /** Tile t blocks `blocked[link]` by `amounts[link]`, for each link from `links[t]` up to `links[t + 1]`. */
  readonly links: Int32Array;
  readonly blocked: Int16Array;
  readonly amounts: Int16Array;
  /** Each tile's count while all are on the board. */
  readonly blocks: Int32Array;

  constructor(readonly places: readonly Coordinates[]) {
    const size = places.length;
    const blocked: number[] = [];
    const amounts: number[] = [];
    this.size = size;
    this.links = new Int32Array(size + 1);
    this.blocks = new Int32Array(size);
    const near = tilesNearRows(places);
    for (let tile = 0; tile < size; tile++) {
      const others = near.get(places[tile][1]) as number[];
      for (let index = 0; index < others.length; index++) {
        const other = others[index];
        const amount = blockage(places[tile], places[other]);
        if (amount === 0) continue;
        blocked.push(other);
        amounts.push(amount);
        this.blocks[other] += amount;
      }
      this.links[tile + 1] = blocked.length;
    }
    this.blocked = new Int16Array(blocked);
    this.amounts = new Int16Array(amounts);
  }

  /** The tiles that lie under one, on any layer. */
  under(tile: number): number[] {
    const found: number[] = [];
    for (let link = this.links[tile]; link < this.links[tile + 1]; link++) {
      if (this.amounts[link] === ABOVE) found.push(this.blocked[link]);
    }
    return found;
  }

  /** Each tile's count once some have been taken. */
  blocksWithout(taken: readonly boolean[]): number[] {
    const { size, links, blocked, amounts } = this;
    const blocks: number[] = [];
    for (let tile = 0; tile < size; tile++) blocks.push(this.blocks[tile]);
    for (let tile = 0; tile < size; tile++) {
      if (!taken[tile]) continue;
      for (let link = links[tile]; link < links[tile + 1]; link++) blocks[blocked[link]] -= amounts[link];
    }
    return blocks;
  }

  /** The shape of some of the tiles, which it numbers in the order given. */
  part(tiles: readonly number[]): Shape {
    return new Shape(tiles.map((tile) => this.places[tile]));
  }
}

const shapes = new WeakMap<readonly Coordinates[], Shape>();

/** The shape of a list that is never edited, worked out once. */
export function shapeOf(places: readonly Coordinates[]): Shape {
  const shape = shapes.get(places) ?? new Shape(places);
  shapes.set(places, shape);
  return shape;
}
