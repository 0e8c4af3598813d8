// What can be read from a position: which tiles are left, which are free, and which of those match.
import type { Pair } from './places.ts';
import { ABOVE, blockage, isOpen, shapeOf, touches } from './shape.ts';
import { isSamePosition, type Mark, type Position, positionOf } from './state.ts';

/** The group of the wild tiles. */
export const WILD = -2;

export const groupOf = ({ marks, groups, kinds }: Position, tile: number): number =>
  marks[tile]?.type === 'wild' ? WILD : groups[kinds[tile]];

const agree = (a: number, b: number): boolean => a === b || a === WILD || b === WILD;

export const matches = (position: Position, a: number, b: number): boolean =>
  agree(groupOf(position, a), groupOf(position, b));

export const isLock = (mark: Mark | null): boolean =>
  mark !== null && (mark.type === 'sealed' || mark.type === 'rubble' || mark.type === 'covered');

export const hidesFace = (mark: Mark | null): boolean => mark?.type === 'veiled' || mark?.type === 'rubble';

interface Survey {
  readonly of: Position;
  readonly blocks: readonly number[];
  readonly left: readonly number[];
  readonly free: readonly number[];
  readonly pairs: readonly Pair[];
}

let latest: Survey | undefined;

/** Listing and rating moves ask about one position hundreds of times, so the last answer is kept. */
function survey(position: Position): Survey {
  if (latest && isSamePosition(latest.of, position)) return latest;
  const { places, taken, marks } = position;
  const blocks = shapeOf(places).blocksWithout(taken);
  const left: number[] = [];
  for (let tile = 0; tile < taken.length; tile++) if (!taken[tile]) left.push(tile);
  const free = left.filter((tile) => isOpen(blocks[tile]) && !isLock(marks[tile]));
  const groups = free.map((tile) => groupOf(position, tile));
  const pairs: Pair[] = [];
  for (let first = 0; first < free.length; first++) {
    for (let second = first + 1; second < free.length; second++) {
      if (agree(groups[first], groups[second])) pairs.push([free[first], free[second]]);
    }
  }
  latest = { of: positionOf(position), blocks, left, free, pairs };
  return latest;
}

export const tilesLeft = (position: Position): readonly number[] => survey(position).left;
export const freeTiles = (position: Position): readonly number[] => survey(position).free;
export const freePairs = (position: Position): readonly Pair[] => survey(position).pairs;

/** Whether other tiles leave it free, whatever its mark. */
export const liesOpen = (position: Position, tile: number): boolean => isOpen(survey(position).blocks[tile]);
export const liesOnTop = (position: Position, tile: number): boolean => survey(position).blocks[tile] < ABOVE;

/** The quarters of a tile, one bit each, that lie under another which is -1, 0 or 1 half steps across or down. */
const QUARTERS_ACROSS = [0b0101, 0b1111, 0b1010];
const QUARTERS_DOWN = [0b0011, 0b1111, 0b1100];

/** The tiles of which nothing can be seen. */
export function buriedTiles(position: Position): number[] {
  const { places } = position;
  const shape = shapeOf(places);
  const covered = new Uint8Array(places.length);
  for (const tile of tilesLeft(position)) {
    if (places[tile][2] === 0) continue;
    for (const under of shape.under(tile)) {
      const across = QUARTERS_ACROSS[places[tile][0] - places[under][0] + 1];
      covered[under] |= across & QUARTERS_DOWN[places[tile][1] - places[under][1] + 1];
    }
  }
  return tilesLeft(position).filter((tile) => covered[tile] === 0b1111);
}

export const twinsOf = (position: Position, tile: number): number[] =>
  tilesLeft(position).filter((other) => other !== tile && groupOf(position, other) === groupOf(position, tile));

export const wildsOf = (position: Position): number[] =>
  tilesLeft(position).filter((tile) => position.marks[tile]?.type === 'wild');

export const neighboursOf = (position: Position, tile: number): number[] =>
  tilesLeft(position).filter((other) => touches(position.places[other], position.places[tile]));

/** The tiles of which any one, once taken, opens this one's seal or lifts its cover. */
export function keysOf(position: Position, tile: number): number[] {
  const mark = position.marks[tile];
  if (mark?.type === 'covered') return neighboursOf(position, tile);
  if (mark?.type !== 'sealed') return [];
  return tilesLeft(position).filter((other) => groupOf(position, other) === position.groups[mark.key]);
}

/** What keeps a tile from being taken: the tiles above it, or else its mark, or else the tiles on its two sides. */
export function obstacle(position: Position, tile: number): { why: string; by: number[] } | undefined {
  const { places, marks } = position;
  const blockers = tilesLeft(position).filter((other) => blockage(places[other], places[tile]) > 0);
  const above = blockers.filter((other) => places[other][2] > places[tile][2]);
  if (above.length > 0) return { why: 'under', by: above };
  const mark = marks[tile];
  if (mark && isLock(mark)) return { why: mark.type, by: keysOf(position, tile) };
  return liesOpen(position, tile) ? undefined : { why: 'flanked', by: blockers };
}

export const isCleared = ({ taken }: Position): boolean => !taken.includes(false);

export const isStuck = (position: Position): boolean => freePairs(position).length === 0 && !isCleared(position);
