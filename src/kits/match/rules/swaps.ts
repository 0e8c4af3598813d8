// Which swaps are moves: those that make a match, join two specials, or give a prism a kind to clear.
import type { Reason } from '../../../core/rules.ts';
import { linesUp } from './matches.ts';
import { COVER_BITS, FIXED, HOLE, INERT, type Piece, PLAIN, PRISM, SPECIAL_BITS, specialOf } from './piece.ts';
import type { Seen, Swap } from './state.ts';

/** A cover keeps a special from going off. */
const armedSpecial = (piece: Piece): number => (piece & COVER_BITS ? PLAIN : specialOf(piece));

export const combines = (one: Piece, other: Piece): boolean =>
  armedSpecial(one) !== PLAIN && armedSpecial(other) !== PLAIN;

export const usesPrism = (prism: Piece, other: Piece): boolean => armedSpecial(prism) === PRISM && !(other & INERT);

/** Whether the piece at column `x` of row `y` can swap with the one to its right (`down` is 0) or below (1). */
export function isSwapAt(state: Seen, x: number, y: number, down: number): boolean {
  if (x + 1 - down >= state.width || y + down >= state.height) return false;
  const from = y * state.width + x;
  const to = from + (down ? state.width : 1);
  const one = state.pieces[from];
  const other = state.pieces[to];
  if ((one | other) & FIXED) return false;
  if ((one | other) & SPECIAL_BITS && (combines(one, other) || usesPrism(one, other) || usesPrism(other, one))) {
    return true;
  }
  return linesUp(state, other, x, y, to) || linesUp(state, one, x + 1 - down, y + down, from);
}

/**
 * The last few swaps that were found, each as its column, row and way in one number. One is nearly always still there, so
 * they are tried first, from the one that last served. No result depends on them.
 */
const recent = { swaps: new Int32Array(4), latest: 0 };

function hasRecentSwap(state: Seen): boolean {
  for (let tried = 0; tried < 4; tried++) {
    const swap = recent.swaps[recent.latest];
    if (isSwapAt(state, swap >> 6, (swap >> 1) & 31, swap & 1)) return true;
    recent.latest = (recent.latest + 1) & 3;
  }
  return false;
}

export function hasSwap(state: Seen): boolean {
  if (hasRecentSwap(state)) return true;
  // From the bottom, which changes least from one move to the next.
  for (let y = state.height - 1; y >= 0; y--) {
    for (let x = 0; x < state.width; x++) {
      for (let down = 0; down < 2; down++) {
        if (!isSwapAt(state, x, y, down)) continue;
        recent.latest = (recent.latest + 1) & 3;
        recent.swaps[recent.latest] = (x << 6) | (y << 1) | down;
        return true;
      }
    }
  }
  return false;
}

export const isSquare = ({ pieces }: Seen, square: unknown): square is number =>
  Number.isInteger(square) && (square as number) >= 0 && (pieces[square as number] ?? HOLE) !== HOLE;

export const areNeighbours = ({ width }: Seen, one: number, other: number): boolean =>
  Math.abs(one - other) === width || (Math.abs(one - other) === 1 && Math.max(one, other) % width !== 0);

/** The move that takes the piece on one square to another, written as `moves` lists it. */
export const swapMove = ({ pieces }: Seen, from: number, to: number): Swap =>
  from < to || combines(pieces[from], pieces[to]) ? { from, to } : { from: to, to: from };

export function refuseSwap(state: Seen, { from, to }: Swap): Reason | undefined {
  if (!isSquare(state, from) || !isSquare(state, to) || !areNeighbours(state, from, to)) return 'refused.illegal';
  if (swapMove(state, from, to).from !== from) return 'refused.illegal';
  if ((state.pieces[from] | state.pieces[to]) & FIXED) return 'match.refused.held';
  const first = Math.min(from, to);
  const down = Math.abs(from - to) === state.width ? 1 : 0;
  return isSwapAt(state, first % state.width, Math.floor(first / state.width), down)
    ? undefined
    : 'match.refused.noMatch';
}
