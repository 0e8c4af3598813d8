// Pieces fall straight down, past holes and pieces that are held, and new ones come in from above. So a board is always
// full after a fall, whatever its shape. Columns are taken from the left, and each is filled from the bottom.
import type { Draws } from '../../../core/random.ts';
import { lowestBit } from './matches.ts';
import { EMPTY as SHARED_EMPTY, FIXED as SHARED_FIXED } from './piece.ts';
import { newPiece } from './spawning.ts';
import type { MatchTurn, State, Trip } from './state.ts';
import { wave } from './wave.ts';

// V8 reads an import from memory at each use, but folds a constant of this file into the code of the loops below.
const EMPTY = SHARED_EMPTY;
const FIXED = SHARED_FIXED;

function fallColumn(state: State, random: Draws, x: number, journeys: Trip[] | undefined): void {
  const { pieces, serials, width } = state;
  let to = (wave.rows - 1) * width + x;
  while (to >= 0 && pieces[to] !== EMPTY) to -= width;
  for (let from = to - width; from >= 0; from -= width) {
    const piece = pieces[from];
    if (piece === EMPTY || piece & FIXED) continue;
    pieces[to] = piece;
    serials[to] = serials[from];
    journeys?.push({ serial: serials[to], piece, from, to });
    do to -= width;
    while (pieces[to] & FIXED);
  }
  for (let from = x - width; to >= 0; to -= width) {
    if (pieces[to] & FIXED) continue;
    pieces[to] = newPiece(state, random);
    serials[to] = state.nextSerial++;
    journeys?.push({ serial: serials[to], piece: pieces[to], from, to });
    from -= width;
  }
}

export function fall(state: State, turn: MatchTurn): void {
  const journeys = turn.listening ? [] : undefined;
  for (let left = wave.emptied; left !== 0; left &= left - 1) fallColumn(state, turn.random, lowestBit(left), journeys);
  if (journeys?.length) turn.emit({ type: 'fall', journeys });
}
