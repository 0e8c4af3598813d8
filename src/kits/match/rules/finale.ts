// The finale of a board that is won: spare moves become specials, and every special goes off. It adds only to the score.
import { cascade, type Words } from './cascade.ts';
import { isBare, isPlain, PLAIN, specialOf, withSpecial } from './piece.ts';
import { squaresOf } from './plans.ts';
import type { MatchTurn, State } from './state.ts';
import { addTo, FINALE, FINALE_MOVES, recount } from './tallies.ts';
import { beginMove, beginWave, changePiece, strikeSquare, tellWave, wave } from './wave.ts';

/** Cascades make more specials, which would keep the player waiting for ever on a board of few kinds. */
const MOST_ROUNDS = 2;

export function playFinale(words: Words, state: State, turn: MatchTurn, specials: readonly number[]): void {
  const { pieces } = state;
  const squares = squaresOf(state);
  const armed = () => squares.filter((square) => isBare(pieces[square]) && specialOf(pieces[square]) !== PLAIN);
  if (state.moves === 0 && armed().length === 0) return;
  beginMove();
  beginWave();
  addTo(state, FINALE);
  addTo(state, FINALE_MOVES, state.moves);
  const counts = state.counts.slice();
  if (turn.listening) wave.cause = turn.emit({ type: 'finale' });
  for (const square of turn.random.shuffle(squares.filter((at) => isPlain(pieces[at]))).slice(0, state.moves)) {
    changePiece(state, turn, square, withSpecial(pieces[square], turn.random.pick(specials)));
  }
  if (turn.listening) tellWave(state, turn);
  for (let round = 0; round < MOST_ROUNDS && armed().length > 0; round++) {
    beginMove();
    beginWave();
    for (const square of armed()) strikeSquare(state, turn, square, 'blast');
    cascade(words, state, turn);
  }
  // A trial such as "set off no special" judges the player, who had no part in this.
  counts.forEach((count, index) => {
    state.counts[index] = count;
  });
  recount(state);
}
