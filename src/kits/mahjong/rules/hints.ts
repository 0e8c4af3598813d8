// Which pair to take: a bot's hunch from what is on show, and a hint, which looks all the way ahead.
import { areAllFree, wayFrom } from './dead-ends.ts';
import { freePairs, groupOf, WILD } from './free-tiles.ts';
import type { Pair } from './places.ts';
import { shapeOf } from './shape.ts';
import type { Position } from './state.ts';

/** Above any count of tiles blocked. */
const SAFE = 10_000;

/** A pair that can do no harm comes first, then the one that blocks the most. Wild tiles are kept for a time of need. */
export function ratePair(position: Position, [first, second]: Readonly<Pair>): number {
  const wilds = Number(groupOf(position, first) === WILD) + Number(groupOf(position, second) === WILD);
  const { links } = shapeOf(position.places);
  const blocked = links[first + 1] - links[first] + links[second + 1] - links[second];
  if (wilds > 0) return wilds === 2 ? 0 : blocked + 1;
  return blocked + (areAllFree(position, first) ? 2 * SAFE : SAFE);
}

/** The first pair of a way to clear the board, if one is found in time, or else the best by hunch. One must be free. */
export function hintFor(position: Position): Pair {
  const better = (best: Pair, pair: Pair): Pair => (ratePair(position, pair) > ratePair(position, best) ? pair : best);
  const [a, b] = wayFrom(position)?.[0] ?? freePairs(position).reduce(better);
  return [a, b];
}
