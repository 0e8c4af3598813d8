// Sets specials off, alone and in pairs. Whatever they strike that is itself special waits its turn in the wave.
import { targetOf } from './homing.ts';
import { lowestBit } from './matches.ts';
import {
  BADGE_BITS,
  HOMING,
  INERT,
  isPlain,
  KIND_BITS,
  kindOf,
  NO_KIND,
  type Piece,
  PLAIN,
  PRISM,
  specialOf,
  withSpecial,
} from './piece.ts';
import { neighboursOf } from './plans.ts';
import { BLASTS, type Blast, blastRow, combinationOf } from './specials.ts';
import { type MatchTurn, type Seen, SPECIALS_COMBINED, SPECIALS_FIRED, type State } from './state.ts';
import { addTo, fired } from './tallies.ts';
import { changePiece, strike, strikeSquare, wave } from './wave.ts';

const kindCounts = new Int32Array(KIND_BITS + 1);

function fireBlast(state: State, turn: MatchTurn, square: number, kind: number, blast: Blast): void {
  if (turn.listening) wave.cause = turn.emit({ type: 'blast', square, kind, blast }, wave.cause);
  const row = (square / state.width) | 0;
  const column = square - row * state.width;
  for (let y = 0; y < state.height; y++) {
    const reached = blastRow(blast, column, Math.abs(y - row), state.width);
    for (let left = reached & ~wave.struck[y]; left !== 0; left &= left - 1) {
      strike(state, turn, lowestBit(left), y, 'blast');
    }
  }
}

/** Clears every piece of a kind that could match, first making each plain one into `special`. */
function firePrism(state: State, turn: MatchTurn, square: number, kind: number, special: number): void {
  if (turn.listening) wave.cause = turn.emit({ type: 'prism', square, kind }, wave.cause);
  for (let other = 0; other < state.pieces.length; other++) {
    const piece = state.pieces[other];
    if ((piece & (KIND_BITS | INERT)) !== kind) continue;
    if (special !== PLAIN && isPlain(piece)) {
      changePiece(state, turn, other, withSpecial(piece, special));
    }
    strikeSquare(state, turn, other, 'blast');
  }
}

/** Strikes the squares beside it, and then flies once for each special that it carries, or for each `PLAIN`. */
function fireHoming(state: State, turn: MatchTurn, square: number, kind: number, flights: readonly number[]): void {
  const { cause } = wave;
  for (const beside of neighboursOf(state, square)) strikeSquare(state, turn, beside, 'blast');
  for (const carries of flights) {
    const to = targetOf(state, turn.random, square);
    if (turn.listening) wave.cause = turn.emit({ type: 'homing', square, to, kind, carries }, cause);
    if (carries === PLAIN) strikeSquare(state, turn, to, 'blast');
    else fireBlast(state, turn, to, kind, BLASTS[carries]);
  }
}

function countFired(state: State, piece: Piece): void {
  state.counts[SPECIALS_FIRED]++;
  addTo(state, fired(specialOf(piece)));
}

/** Of kinds that are as common as each other, the first. */
function commonestKind({ pieces, setup }: Seen): number {
  kindCounts.fill(0);
  for (let square = 0; square < pieces.length; square++) {
    if (!(pieces[square] & INERT)) kindCounts[kindOf(pieces[square])]++;
  }
  let commonest = 0;
  for (let kind = 1; kind < setup.kinds.length; kind++) if (kindCounts[kind] > kindCounts[commonest]) commonest = kind;
  return commonest;
}

/** Sets off a special that has been cleared from a square. */
export function fireSpecial(state: State, turn: MatchTurn, square: number, piece: Piece): void {
  countFired(state, piece);
  if (specialOf(piece) === PRISM) firePrism(state, turn, square, commonestKind(state), PLAIN);
  else if (specialOf(piece) === HOMING) fireHoming(state, turn, square, kindOf(piece), [PLAIN]);
  else fireBlast(state, turn, square, kindOf(piece), BLASTS[specialOf(piece)]);
}

/** Clears a special without setting it off. */
function spend(state: State, turn: MatchTurn, square: number): void {
  countFired(state, state.pieces[square]);
  state.pieces[square] &= KIND_BITS | BADGE_BITS;
  strikeSquare(state, turn, square, 'blast');
}

/** A prism that was swapped with a piece clears that piece's kind. */
export function swapPrism(state: State, turn: MatchTurn, square: number, kind: number): void {
  spend(state, turn, square);
  firePrism(state, turn, square, kind, PLAIN);
}

/** Two specials that were swapped act as one, at `to`. */
export function combine(state: State, turn: MatchTurn, from: number, to: number): void {
  const moved = state.pieces[to];
  const other = state.pieces[from];
  const combination = combinationOf(specialOf(moved), specialOf(other));
  const kind = kindOf(moved) === NO_KIND ? kindOf(other) : kindOf(moved);
  state.counts[SPECIALS_COMBINED]++;
  if (turn.listening) {
    wave.cause = turn.emit({ type: 'combine', square: to, specials: [specialOf(moved), specialOf(other)] });
  }
  spend(state, turn, from);
  spend(state, turn, to);
  if ('blast' in combination) fireBlast(state, turn, to, kind, combination.blast);
  else if ('flights' in combination) fireHoming(state, turn, to, kind, combination.flights);
  else firePrism(state, turn, to, kind, combination.turnsKindInto);
}
