// The solver for any game: a search, and then the shortening of its win, either of which can be run a slice at a time.
import { isClearing } from '../game.ts';
import type { CardMove } from '../moves.ts';
import { copyPosition, type Seen } from '../position.ts';
import { Building } from './building.ts';
import { Clearing } from './clearing.ts';
import { movesOf, nearestFirst, shorten } from './line.ts';
import { Search } from './search.ts';

export type Solution =
  { readonly verdict: 'winnable'; readonly moves: CardMove[] } | { readonly verdict: 'impossible' | 'unknown' };

export const MEGABYTE = 1 << 20;
/** The most memory that a search may take in a page. */
export const PAGE_BYTES = 32 * MEGABYTE;

const SLICE = 100;

export const searchFrom = (position: Seen, bytes: number): Search =>
  new Search(isClearing(position.game) ? new Clearing(position) : new Building(position), bytes);

/** Work that stops often, each time yielding how much it has done, counted in moves tried. */
export type Sliced<Result> = Generator<number, Result>;

/** Runs a search until it has a verdict or `isSpent`. */
export function* searching(search: Search, isSpent: () => boolean): Sliced<void> {
  while (!search.verdict && !isSpent()) {
    const before = search.tried;
    search.run(SLICE);
    yield search.tried - before;
  }
}

/** What a search that has stopped comes to. A win is shortened, and has been played through the real rules. */
export function* concluding(position: Seen, search: Search): Sliced<Solution> {
  if (search.verdict !== 'winnable') return { verdict: search.verdict ?? 'unknown' };
  const start = copyPosition(position);
  const direct = yield* shorten(start, search.line());
  const moves = movesOf(start, start.game.dealsTo === 'waste' ? yield* nearestFirst(start, direct) : direct);
  if (!moves) throw new Error('The solver found a win that the rules refuse.');
  return { verdict: 'winnable', moves };
}

export function finish<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}
