// The finer counts, which follow the kinds in `State.counts`: specials by sort, covers by id, and the best move. Only a board
// that needs them keeps them, so that every other is copied as fast, and saved the same, as if they did not exist.
import { coverOf, SPECIALS } from './piece.ts';
import type { Setup } from './setup.ts';
import { COLLECTED, type Seen, type State } from './state.ts';

/** The most pieces cleared by one move, and the most points scored. */
export const BEST_MOVE = 0;
export const BEST_MOVE_SCORE = 1;
/** 1 once the finale has begun, and the spare moves that it has turned into specials. */
export const FINALE = 2;
export const FINALE_MOVES = 3;
const FIRST_SPECIAL = 4;
const FIRST_COVER = FIRST_SPECIAL + 2 * SPECIALS.length;

/** Specials and covers are counted from 1, as a piece holds them. */
export const made = (special: number): number => FIRST_SPECIAL + 2 * special - 2;
export const fired = (special: number): number => made(special) + 1;
/** Covers and blockers that were broken, or items that were brought down. */
export const gone = (cover: number): number => FIRST_COVER + 2 * cover - 2;
export const onBoard = (cover: number): number => gone(cover) + 1;

const needsTallies = ({ goals, plan, finale, watch, covers }: Setup): boolean =>
  Boolean(goals.tasks || plan.marks || finale || watch) || covers.some(({ sort }) => sort);

/** The length of a board's `counts`. */
export const countsFor = (setup: Setup): number =>
  COLLECTED + setup.kinds.length + (needsTallies(setup) ? gone(setup.covers.length + 1) : 0);

/** Where a tally lies in `counts`. */
export const slotOf = ({ setup }: Seen, tally: number): number => COLLECTED + setup.kinds.length + tally;

export const keepsTallies = (state: Seen): boolean => state.counts.length > slotOf(state, 0);

export const tallyOf = (state: Seen, tally: number): number =>
  keepsTallies(state) ? state.counts[slotOf(state, tally)] : 0;

export function addTo(state: State, tally: number, amount = 1): void {
  if (keepsTallies(state)) state.counts[slotOf(state, tally)] += amount;
}

export const raiseTo = (state: State, tally: number, least: number): void =>
  addTo(state, tally, Math.max(0, least - tallyOf(state, tally)));

/** Counts the covers on the board afresh, after pieces have been changed outside a wave. */
export function recount(state: State): void {
  const { pieces, setup } = state;
  state.coversLeft = 0;
  for (let cover = 1; cover <= setup.covers.length; cover++)
    addTo(state, onBoard(cover), -tallyOf(state, onBoard(cover)));
  for (const piece of pieces) if (coverOf(piece) > 0) countCover(state, coverOf(piece), 1);
}

/** Notes that a cover has come onto the board (1) or left it (-1). */
export function countCover(state: State, cover: number, change: number): void {
  state.coversLeft += change;
  addTo(state, onBoard(cover), change);
}
