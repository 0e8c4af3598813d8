// Chooses, among a game's shuffles, one that is proved winnable and is as hard as was asked.
import { DEALS, dealt, mix } from './deal.ts';
import { PAGE_BYTES, type Sliced, searchFrom, searching } from './solver/solver.ts';
import type { View } from './state.ts';

export const SHUFFLES = 200;

export const dealNumber = (seed: number, shuffle: number): number => (mix(seed, shuffle) % DEALS) + 1;

/** Several winnable deals are put in order by the work that the solver needed, and one is taken from that order. */
const AMONG = { easy: [5, 0], medium: [3, 0.5], hard: [5, 1] };

/** In moves tried. A shuffle gets more after each that was left unknown, since some games need far more than others. */
const FIRST_TRY = 25_000;
const LONGEST_TRY = 400_000;
/** After this much, the choice is made from the winnable deals found so far, if there are any. */
const ENOUGH = 250_000;
const MOST = 2_000_000;

export interface Chosen {
  readonly shuffle: number;
  /** False for a plain shuffle, and for a game so hard that no winnable deal was found. */
  readonly isProved: boolean;
}

/** Work is counted and never timed, so every device chooses the same deal. */
export function* choosing({ game, seed, difficulty }: View): Sliced<Chosen> {
  if (difficulty === 'any') return { shuffle: 0, isProved: false };
  const [wanted, place] = AMONG[difficulty];
  const found: Array<{ shuffle: number; work: number }> = [];
  let allowed = FIRST_TRY;
  let spent = 0;
  for (let shuffle = 0; shuffle < SHUFFLES && found.length < wanted; shuffle++) {
    if (spent > (found.length > 0 ? ENOUGH : MOST)) break;
    const search = searchFrom(dealt(game, dealNumber(seed, shuffle)), PAGE_BYTES);
    yield* searching(search, () => search.tried >= allowed);
    spent += search.tried;
    if (search.verdict === 'winnable') found.push({ shuffle, work: search.tried });
    else if (!search.verdict) allowed = Math.min(allowed * 2, LONGEST_TRY);
  }
  found.sort((one, other) => one.work - other.work || one.shuffle - other.shuffle);
  return { shuffle: found[Math.floor(place * (found.length - 1))]?.shuffle ?? 0, isProved: found.length > 0 };
}

/** Whether a game's first shuffle can be won, if that is proved in the longest try. It is the deal of `any`. */
export function canBeWon({ game, seed }: View): boolean | undefined {
  const search = searchFrom(dealt(game, dealNumber(seed, 0)), 4 * PAGE_BYTES);
  search.run(LONGEST_TRY);
  return search.verdict === 'winnable' || (search.verdict === 'impossible' ? false : undefined);
}
