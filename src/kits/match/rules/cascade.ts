// The course of a move: clear, fall, and again until the board is still.
import { type Effect, runEffect, type Vocabulary } from '../../../core/effects/effect.ts';
import { combine, fireSpecial, swapPrism } from './blasts.ts';
import { clearMatches } from './clearing.ts';
import { fall } from './fall.ts';
import { type Field, OpenField } from './field.ts';
import { findRunsNear } from './matches.ts';
import { badgeOf, coverOf, isPlain, kindOf, PLAIN, specialOf, withCover } from './piece.ts';
import { neighboursOf } from './plans.ts';
import { mayDivert } from './setup.ts';
import { shuffle } from './shuffle.ts';
import { BADGES_FIRED, LONGEST_CASCADE, type MatchTurn, type State, type Swap } from './state.ts';
import { combines, usesPrism } from './swaps.ts';
import { FINALE, tallyOf } from './tallies.ts';
import { beginWave, changePiece, markChanged, tellWave, wave } from './wave.ts';

/** A big board with few kinds would cascade for ever, so after this many waves it is shuffled to rest. */
export const MOST_WAVES = 30;

/** What moves pieces otherwise than straight down. Only a game that needs these has them. */
export interface Diversions {
  flow(state: State, turn: MatchTurn): void;
  hasDelivery(state: State): boolean;
  deliver(state: State, turn: MatchTurn): void;
  convey(state: State, turn: MatchTurn): boolean;
}

export interface Words extends Vocabulary<Field> {
  readonly diversions?: Diversions;
}

export function runEffects(
  words: Words,
  state: State,
  turn: MatchTurn,
  effects: readonly Effect[],
  square: number,
  kind: number,
): void {
  const field = new OpenField(state, kind, turn);
  for (const effect of effects) runEffect(words, field, effect, square, turn.random);
}

/** Sets off the specials and badges of the pieces cleared so far, and of those that they clear in turn. */
function fireWaiting(words: Words, state: State, turn: MatchTurn): void {
  for (let next = 0; next < wave.waiting; next++) {
    const piece = wave.waitingPiece[next];
    const square = wave.waitingSquare[next];
    if (specialOf(piece) !== PLAIN) {
      wave.cause = wave.waitingCause[next];
      fireSpecial(state, turn, square, piece);
    }
    if (badgeOf(piece) > 0 && tallyOf(state, FINALE) === 0) {
      const { id, effects } = state.setup.badges[badgeOf(piece) - 1];
      state.counts[BADGES_FIRED]++;
      if (turn.listening) wave.cause = turn.emit({ type: 'badge', square, badge: id }, wave.waitingCause[next]);
      runEffects(words, state, turn, effects, square, kindOf(piece));
    }
  }
}

/** Finishes the wave that has begun, and plays all that follow from it. */
export function cascade(words: Words, state: State, turn: MatchTurn): void {
  const diversions = words.diversions && mayDivert(state.setup) ? words.diversions : undefined;
  for (;;) {
    if (wave.waiting > 0) fireWaiting(words, state, turn);
    if (wave.emptied !== 0 && wave.depth > state.counts[LONGEST_CASCADE]) state.counts[LONGEST_CASCADE] = wave.depth;
    if (turn.listening) tellWave(state, turn);
    if (diversions) diversions.flow(state, turn);
    else fall(state, turn);
    const delivers = diversions?.hasDelivery(state);
    if (!findRunsNear(state, 0, wave.rows, wave.columns | wave.emptied) && !delivers) break;
    if (wave.depth >= MOST_WAVES) {
      wave.wantsShuffle = true;
      break;
    }
    beginWave();
    if (delivers) diversions?.deliver(state, turn);
    clearMatches(state, turn, -1, -1);
  }
  if (wave.wantsShuffle) shuffle(state, turn);
  wave.wantsShuffle = false;
}

/** Swaps two pieces and begins the first wave. */
export function swap(state: State, turn: MatchTurn, { from, to }: Swap): void {
  const { pieces, serials } = state;
  const moved = pieces[from];
  const other = pieces[to];
  const serial = serials[from];
  pieces[from] = other;
  pieces[to] = moved;
  serials[from] = serials[to];
  serials[to] = serial;
  if (turn.listening) {
    const back = { serial: serials[from], piece: other, from: to, to: from };
    turn.emit({ type: 'swap', journeys: [{ serial, piece: moved, from, to }, back] });
  }
  beginWave();
  markChanged(state, from);
  markChanged(state, to);
  const top = (Math.min(from, to) / state.width) | 0;
  if (combines(moved, other)) combine(state, turn, from, to);
  else if (usesPrism(moved, other)) swapPrism(state, turn, to, kindOf(other));
  else if (usesPrism(other, moved)) swapPrism(state, turn, from, kindOf(moved));
  else if (findRunsNear(state, top, wave.rows, wave.columns)) clearMatches(state, turn, from, to);
}

function spreadCover(state: State, turn: MatchTurn, cover: number): void {
  const { pieces } = state;
  const sources: number[] = [];
  const targets: number[] = [];
  for (let square = 0; square < pieces.length; square++) {
    if (coverOf(pieces[square]) !== cover) continue;
    for (const beside of neighboursOf(state, square)) {
      if (!isPlain(pieces[beside])) continue;
      sources.push(square);
      targets.push(beside);
    }
  }
  if (targets.length === 0) return;
  const drawn = turn.random.below(targets.length);
  if (turn.listening) wave.cause = turn.emit({ type: 'spread', square: sources[drawn] });
  changePiece(state, turn, targets[drawn], withCover(pieces[targets[drawn]], cover, state.setup.covers[cover - 1]));
  if (turn.listening) tellWave(state, turn);
}

/** Each cover that spreads, and that the move did not break, takes one plain piece beside it. */
export function spreadCovers(state: State, turn: MatchTurn): void {
  const { covers } = state.setup;
  for (let cover = 1; cover <= covers.length; cover++) {
    if (covers[cover - 1].spreads && !wave.broken.includes(cover)) spreadCover(state, turn, cover);
  }
}
