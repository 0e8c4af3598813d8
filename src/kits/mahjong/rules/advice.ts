// Which pair to take: a bot's hunch from what is on show, and a hint, which looks all the way ahead.
import type { Pair } from './places.ts';
import { shapeOf } from './shape.ts';
import { solveShape } from './solve.ts';
import { freePairs, freeTiles, groupOf, matches, type Seen, tilesLeft } from './state.ts';

/** Tiles times passes of the solver for one hint. Most hints need a small part of it. */
const HINT_WORK = 2_000_000;
/** Above any count of tiles blocked. */
const SAFE = 10_000;

/** A pair can do no harm if all its twins are free too. Otherwise, the more tiles it blocks, the better to take it. */
export function ratePair(state: Seen, [first, second]: Readonly<Pair>): number {
  const { links } = shapeOf(state.places);
  const twins = (tiles: number[]): number => tiles.filter((tile) => matches(state, tile, first)).length;
  const blocked = links[first + 1] - links[first] + links[second + 1] - links[second];
  return blocked + (twins(freeTiles(state)) === twins(tilesLeft(state)) ? SAFE : 0);
}

/** The first pair of a way to clear the board, if one is found in time, or else the best by hunch. One must be free. */
export function hintFor(state: Seen): Pair {
  const left = tilesLeft(state);
  const groups = left.map((tile) => groupOf(state, tile));
  const solution = solveShape(shapeOf(state.places).part(left), groups, (passes) => passes * left.length < HINT_WORK);
  if (solution.verdict === 'clearable') {
    const [a, b] = solution.pairs[0];
    return [left[Math.min(a, b)], left[Math.max(a, b)]];
  }
  return freePairs(state).reduce((best, pair) => (ratePair(state, pair) > ratePair(state, best) ? pair : best));
}
