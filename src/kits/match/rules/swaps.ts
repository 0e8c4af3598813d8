// Which swaps are moves: those that make a match, join two specials, or give a prism a kind to clear.
import type { Reason } from '../../../core/rules.ts';
import { linesUp } from './matches.ts';
import { COVER_BITS, FIXED, HOLE, INERT, type Piece, PLAIN, PRISM, SPECIAL_BITS, specialOf } from './piece.ts';
import type { Move, Seen, Swap } from './state.ts';

/** A cover keeps a special from going off. */
export const armedSpecial = (piece: Piece): number => (piece & COVER_BITS ? PLAIN : specialOf(piece));

export const combines = (one: Piece, other: Piece): boolean =>
  armedSpecial(one) !== PLAIN && armedSpecial(other) !== PLAIN;

export const usesPrism = (prism: Piece, other: Piece): boolean => armedSpecial(prism) === PRISM && !(other & INERT);

/** Whether the piece at column `x` of row `y` can swap with the one to its right (`down` is 0) or below (1). */
function canSwap(state: Seen, x: number, y: number, down: number): boolean {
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

/** It looks from the bottom, which changes least from one move to the next. */
export function hasSwap(state: Seen): boolean {
  const { width, height } = state;
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      if ((x < width - 1 && canSwap(state, x, y, 0)) || (y < height - 1 && canSwap(state, x, y, 1))) return true;
    }
  }
  return false;
}

function addSwap({ pieces }: Seen, from: number, to: number, moves: Move[]): void {
  moves.push({ from, to });
  if (combines(pieces[from], pieces[to])) moves.push({ from: to, to: from });
}

export function listSwaps(state: Seen): Move[] {
  const { width, height } = state;
  const moves: Move[] = [];
  for (let y = 0, square = 0; y < height; y++) {
    for (let x = 0; x < width; x++, square++) {
      if (x < width - 1 && canSwap(state, x, y, 0)) addSwap(state, square, square + 1, moves);
      if (y < height - 1 && canSwap(state, x, y, 1)) addSwap(state, square, square + width, moves);
    }
  }
  return moves;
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
  return canSwap(state, first % state.width, Math.floor(first / state.width), down)
    ? undefined
    : 'match.refused.noMatch';
}
