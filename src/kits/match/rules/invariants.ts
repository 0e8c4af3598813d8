// What always holds of a board at rest.
import { findRuns } from './matches.ts';
import { countCovered, coverOf, EMPTY, HOLE, isSolid, kindOf, NO_KIND, PRISM, specialOf, VACANT } from './piece.ts';
import { squaresOf } from './plans.ts';
import { mayDivert, NO_FLOOR } from './setup.ts';
import type { Seen } from './state.ts';
import { hasSwap } from './swaps.ts';
import { keepsTallies, onBoard, tallyOf } from './tallies.ts';

export function invariants(state: Seen): string[] {
  const { pieces, serials, floor, setup } = state;
  const squares = squaresOf(state);
  const filled = squares.filter((at) => pieces[at] !== VACANT);
  const mayBeVacant = mayDivert(setup);
  const isOfAKind = (piece: number): boolean =>
    specialOf(piece) === PRISM || isSolid(piece) ? kindOf(piece) === NO_KIND : kindOf(piece) < setup.kinds.length;
  const isCounted = (cover: number): boolean =>
    tallyOf(state, onBoard(cover)) === pieces.filter((piece) => coverOf(piece) === cover).length;
  const checks: Array<[boolean, string]> = [
    [!pieces.includes(EMPTY) && (mayBeVacant || filled.length === squares.length), 'A square is empty.'],
    [pieces.every((piece, at) => piece === HOLE || floor[at] !== NO_FLOOR), 'Holes and floor disagree.'],
    [filled.every((at) => isOfAKind(pieces[at])), 'A piece is of no kind in this level.'],
    [new Set(filled.map((at) => serials[at])).size === filled.length, 'Two pieces share a serial number.'],
    [squares.every((at) => serials[at] < state.nextSerial), 'A serial number has yet to be given out.'],
    [squares.every((at) => floor[at] <= setup.thickest), 'A floor has too many layers.'],
    [squares.reduce((sum, at) => sum + floor[at], 0) === state.floorLeft, 'The floor left is miscounted.'],
    [countCovered(pieces) === state.coversLeft, 'The covers left are miscounted.'],
    [!keepsTallies(state) || setup.covers.every((_, index) => isCounted(index + 1)), 'A cover is miscounted.'],
    [!findRuns(state), 'A match has been left on the board.'],
    [hasSwap(state), 'There is no swap to make.'],
    [state.moves >= 0 && state.boons.every((uses) => uses >= 0), 'More has been spent than there was.'],
  ];
  return checks.filter(([holds]) => !holds).map(([, sentence]) => sentence);
}
