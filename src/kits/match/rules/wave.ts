// A wave is all that happens between two falls. This file holds its scratch, which every move shares, and the few ways
// in which a wave can change a square. Each keeps the counts and the score, and emits its event if anyone listens.
import {
  BADGE_BITS,
  coverOf,
  EMPTY,
  HOLE,
  isCovered,
  isSolid,
  KIND_BITS,
  layersOf,
  NO_KIND,
  type Piece,
  peeled,
  SPECIAL_BITS,
} from './piece.ts';
import { type Breaker, LONGEST_SIDE } from './setup.ts';
import { CLEARED, COLLECTED, COVERS_BROKEN, FLOOR_WORKED, type MatchTurn, type Seen, type State } from './state.ts';
import { addTo, countCover, gone } from './tallies.ts';

const MOST_SQUARES = LONGEST_SIDE * LONGEST_SIDE;

export const wave = {
  /** How many waves the move has had, this one included. */
  depth: 0,
  /** The id of the event that is causing what happens now. */
  cause: undefined as number | undefined,
  /** Each row's squares that have been struck, as a bit mask. A square is struck once in a wave at most. */
  struck: new Int32Array(LONGEST_SIDE),
  /** How many rows, from the top, hold all that has changed. */
  rows: 0,
  /** The columns in which anything has changed, as a bit mask. */
  columns: 0,
  /** The columns with an empty square, as a bit mask. */
  emptied: 0,
  /** Cleared pieces whose special or badge has yet to go off, in order, each with its square and its event. */
  waiting: 0,
  waitingPiece: new Int32Array(MOST_SQUARES),
  waitingSquare: new Int32Array(MOST_SQUARES),
  waitingCause: new Int32Array(MOST_SQUARES),
  /** The covers that have lost a layer during the move. They do not spread. */
  broken: [] as number[],
  wantsShuffle: false,
};

export function beginMove(): void {
  wave.depth = 0;
  wave.wantsShuffle = false;
  if (wave.broken.length > 0) wave.broken = [];
}

export function beginWave(): void {
  for (let y = 0; y < wave.rows; y++) wave.struck[y] = 0;
  wave.depth++;
  wave.cause = undefined;
  wave.rows = 0;
  wave.columns = 0;
  wave.emptied = 0;
  wave.waiting = 0;
}

export function markChanged({ width }: State, square: number): void {
  wave.rows = Math.max(wave.rows, ((square / width) | 0) + 1);
  wave.columns |= 1 << (square % width);
}

export const isStruck = ({ width }: Seen, square: number): boolean =>
  ((wave.struck[(square / width) | 0] >> (square % width)) & 1) === 1;

/** Ends the events of a wave. */
export function tellWave({ moves, score, floorLeft, counts, purse }: State, turn: MatchTurn): void {
  turn.emit({ type: 'wave', depth: wave.depth, tally: { moves, score, floorLeft, counts: counts.slice(), purse } });
}

export function setFloor(state: State, turn: MatchTurn, square: number, layers: number): void {
  const was = state.floor[square];
  if (layers === was) return;
  state.floor[square] = layers;
  state.floorLeft += layers - was;
  if (layers < was) {
    state.counts[FLOOR_WORKED] += was - layers;
    state.score += (was - layers) * state.setup.points.layer;
  }
  if (turn.listening) turn.emit({ type: 'floor', square, was, layers }, wave.cause);
}

/** Makes the piece on a square into another, where it stands. */
export function changePiece(state: State, turn: MatchTurn, square: number, piece: Piece): void {
  const was = state.pieces[square];
  if (piece === was) return;
  state.pieces[square] = piece;
  if (isCovered(was)) countCover(state, coverOf(was), -1);
  if (isCovered(piece)) countCover(state, coverOf(piece), 1);
  markChanged(state, square);
  if (turn.listening) turn.emit({ type: 'change', square, serial: state.serials[square], was, piece }, wave.cause);
}

/** Takes a blocker or an item off the board. */
export function removeSolid(state: State, square: number): void {
  const column = 1 << (square % state.width);
  countCover(state, coverOf(state.pieces[square]), -1);
  state.pieces[square] = EMPTY;
  markChanged(state, square);
  wave.struck[(square / state.width) | 0] |= column;
  wave.emptied |= column;
}

export function peelCover(state: State, turn: MatchTurn, square: number, layers: number): void {
  const piece = state.pieces[square];
  if (!wave.broken.includes(coverOf(piece))) wave.broken.push(coverOf(piece));
  state.score += Math.min(layers, layersOf(piece)) * state.setup.points.layer;
  if (layersOf(piece) <= layers) {
    state.counts[COVERS_BROKEN]++;
    addTo(state, gone(coverOf(piece)));
  }
  if (layersOf(piece) > layers || !isSolid(piece)) {
    changePiece(state, turn, square, peeled(piece, layers));
    return;
  }
  if (turn.listening) turn.emit({ type: 'break', square, serial: state.serials[square], piece }, wave.cause);
  removeSolid(state, square);
}

function clearPiece(state: State, turn: MatchTurn, square: number, piece: Piece): void {
  const { points } = state.setup;
  const worth = points.piece + (wave.depth - 1) * points.cascade;
  state.pieces[square] = EMPTY;
  state.score += worth;
  state.counts[CLEARED]++;
  if ((piece & KIND_BITS) !== NO_KIND) state.counts[COLLECTED + (piece & KIND_BITS)]++;
  const event = turn.listening ? tellClear(state, turn, square, piece, worth) : 0;
  if (state.floor[square] > 0) setFloor(state, turn, square, state.floor[square] - 1);
  if (piece & (SPECIAL_BITS | BADGE_BITS)) {
    wave.waitingPiece[wave.waiting] = piece;
    wave.waitingSquare[wave.waiting] = square;
    wave.waitingCause[wave.waiting++] = event;
  }
}

function tellClear(state: State, turn: MatchTurn, square: number, piece: Piece, worth: number): number {
  const points = worth + (state.floor[square] > 0 ? state.setup.points.layer : 0);
  return turn.emit({ type: 'clear', square, serial: state.serials[square], piece, points }, wave.cause);
}

/** Clears the piece at column `x` of row `y` and works the floor beneath, or breaks a layer of its cover instead. */
export function strike(state: State, turn: MatchTurn, x: number, y: number, by: Breaker): void {
  const square = y * state.width + x;
  const piece = state.pieces[square];
  if ((wave.struck[y] >> x) & 1 || piece === HOLE) return;
  if (isCovered(piece) && !state.setup.covers[coverOf(piece) - 1].brokenBy.includes(by)) return;
  wave.struck[y] |= 1 << x;
  if (y >= wave.rows) wave.rows = y + 1;
  if (isCovered(piece)) {
    peelCover(state, turn, square, 1);
  } else {
    wave.emptied |= 1 << x;
    clearPiece(state, turn, square, piece);
  }
}

export function strikeSquare(state: State, turn: MatchTurn, square: number, by: Breaker): void {
  const y = (square / state.width) | 0;
  strike(state, turn, square - y * state.width, y, by);
}
