// Conveyors, which carry whatever is on them one square along after each swap.
import { fixturesOf } from './fixtures.ts';
import { isPiece } from './piece.ts';
import type { MatchTurn, State, Trip } from './state.ts';
import { beginMove, beginWave, markChanged } from './wave.ts';

/** Moves the conveyors and begins a wave. Says whether the board has any. */
export function convey(state: State, turn: MatchTurn): boolean {
  const { conveyors } = fixturesOf(state.setup.plan);
  if (conveyors.length === 0) return false;
  beginMove();
  beginWave();
  const journeys: Trip[] = [];
  for (const squares of conveyors) {
    squares.forEach((from, index) => {
      const to = squares[(index + 1) % squares.length];
      journeys.push({ serial: state.serials[from], piece: state.pieces[from], from, to });
    });
  }
  for (const { serial, piece, to } of journeys) {
    state.pieces[to] = piece;
    state.serials[to] = serial;
    markChanged(state, to);
  }
  if (turn.listening) turn.emit({ type: 'convey', journeys: journeys.filter(({ piece }) => isPiece(piece)) });
  return true;
}
