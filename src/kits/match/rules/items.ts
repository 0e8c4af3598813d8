// Items, which cannot be matched or broken, and leave the board when they come to rest on an exit.
import { downstreamOf, fixturesOf, isItem, NOWHERE } from './fixtures.ts';
import { coverOf } from './piece.ts';
import type { MatchTurn, Seen, State } from './state.ts';
import { addTo, gone } from './tallies.ts';
import { removeSolid } from './wave.ts';

const holdsItem = ({ setup, pieces }: Seen, square: number): boolean => isItem(setup, coverOf(pieces[square]));

export const hasDelivery = (state: Seen): boolean =>
  fixturesOf(state.setup.plan).exits.some((square) => holdsItem(state, square));

export function deliver(state: State, turn: MatchTurn): void {
  for (const square of fixturesOf(state.setup.plan).exits) {
    if (!holdsItem(state, square)) continue;
    const piece = state.pieces[square];
    addTo(state, gone(coverOf(piece)));
    state.score += state.setup.covers[coverOf(piece) - 1].points ?? 0;
    if (turn.listening) turn.emit({ type: 'deliver', square, serial: state.serials[square], piece });
    removeSolid(state, square);
  }
}

/** For each item on the board, the squares that it has yet to fall through, and whether they end in an exit. */
export function itemPaths(state: Seen): Array<{ squares: number[]; isOpen: boolean }> {
  const { plan } = state.setup;
  const paths = [];
  for (let square = 0; square < state.pieces.length; square++) {
    if (!holdsItem(state, square)) continue;
    const squares: number[] = [];
    for (let next = downstreamOf(plan, square); next !== NOWHERE; next = downstreamOf(plan, next)) squares.push(next);
    paths.push({ squares, isOpen: fixturesOf(plan).exits.includes(squares[squares.length - 1]) });
  }
  return paths;
}
