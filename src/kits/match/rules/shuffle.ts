// Leaves a board with no match and with a move, whatever is on it. Bare pieces are moved about; if that does not do it,
// kinds are changed; and if covers leave no room for a move, the few in the way come off.
import { sum } from '../../../core/numbers.ts';
import type { Draws } from '../../../core/random.ts';
import { isItem } from './fixtures.ts';
import { findRuns, linesUp } from './matches.ts';
import {
  coverOf,
  EMPTY,
  isBare,
  isCovered,
  isPiece,
  isSolid,
  kindOf,
  NO_KIND,
  type Piece,
  uncovered,
  withKind,
} from './piece.ts';
import { openingsOf, squaresOf } from './plans.ts';
import { type MatchTurn, SHUFFLES, type State, type Trip } from './state.ts';
import { hasSwap } from './swaps.ts';
import { recount } from './tallies.ts';

const TRIES = 20;

export const isReady = (state: State): boolean => !findRuns(state) && hasSwap(state);

function wouldMatch(state: State, piece: Piece, square: number): boolean {
  const x = square % state.width;
  return linesUp(state, piece, x, (square - x) / state.width, -1);
}

/** The piece as it is if it makes no match on the square, and otherwise as the next kind that makes none. */
function calmed(state: State, piece: Piece, square: number): Piece {
  const kinds = state.setup.kinds.length;
  let calm = piece;
  for (let tried = 1; tried < kinds && wouldMatch(state, calm, square); tried++) {
    calm = withKind(piece, (kindOf(piece) + tried) % kinds);
  }
  return calm;
}

/** Deals the bare pieces over their squares again, giving each square the first that makes no match there. */
function rearrange(state: State, random: Draws): void {
  const { pieces, serials } = state;
  const squares = squaresOf(state).filter((square) => isBare(pieces[square]));
  const hand = random.shuffle(squares.map((square) => ({ piece: pieces[square], serial: serials[square] })));
  for (const square of squares) pieces[square] = EMPTY;
  for (const square of squares) {
    const fitting = hand.findIndex(({ piece }) => !wouldMatch(state, piece, square));
    const [{ piece, serial }] = hand.splice(Math.max(fitting, 0), 1);
    pieces[square] = calmed(state, piece, square);
    serials[square] = serial;
  }
}

/** Gives every piece a kind at random, in order, none of them making a match. Squares in `kept` stay as they are. */
export function dealKinds(state: State, random: Draws, kept: readonly number[] = []): void {
  const { pieces } = state;
  const squares = squaresOf(state).filter((square) => kindOf(pieces[square]) !== NO_KIND && !kept.includes(square));
  const held = squares.map((square) => pieces[square]);
  for (const square of squares) pieces[square] = EMPTY;
  squares.forEach((square, index) => {
    pieces[square] = calmed(state, withKind(held[index], random.below(state.setup.kinds.length)), square);
  });
}

/** How much is lost by making a square's piece bare: a cover, or worse a blocker, or worst of all an item. */
function costOf({ setup }: State, piece: Piece): number {
  if (isItem(setup, coverOf(piece))) return 100;
  return isSolid(piece) || !isPiece(piece) ? 10 : Number(isCovered(piece));
}

/** Builds a move where the fewest covers are in its way, and deals kinds around it. */
function plantMove(state: State, random: Draws): void {
  const { pieces } = state;
  const openings = openingsOf(state);
  if (openings.length === 0) throw new Error('This board has no room for a move.');
  const costs = openings.map(({ alike, gap }) => sum(alike.concat(gap).map((at) => costOf(state, pieces[at]))));
  const least = Math.min(...costs);
  const { alike, gap } = random.pick(openings.filter((_, index) => costs[index] === least));
  const kind = random.below(state.setup.kinds.length);
  for (const square of alike.concat(gap)) {
    if (!isPiece(pieces[square])) state.serials[square] = state.nextSerial++;
    pieces[square] = isSolid(pieces[square]) || !isPiece(pieces[square]) ? kind : uncovered(pieces[square]);
  }
  recount(state);
  for (const square of alike)
    pieces[square] = kindOf(pieces[square]) === NO_KIND ? kind : withKind(pieces[square], kind);
  dealKinds(state, random, alike);
}

export function makeReady(state: State, random: Draws): void {
  for (let tries = 0; tries < TRIES && !isReady(state); tries++) rearrange(state, random);
  while (!isReady(state)) plantMove(state, random);
}

export function shuffle(state: State, turn: MatchTurn): void {
  const before = state.serials.slice();
  state.counts[SHUFFLES]++;
  rearrange(state, turn.random);
  makeReady(state, turn.random);
  if (!turn.listening) return;
  const journeys: Trip[] = [];
  state.pieces.forEach((piece, to) => {
    if (isPiece(piece))
      journeys.push({ serial: state.serials[to], piece, from: before.indexOf(state.serials[to]), to });
  });
  turn.emit({ type: 'shuffle', journeys });
}
