// Clears the matches that were found, and leaves a special in each whose shape earns one.
import { runs } from './matches.ts';
import { BURST, COLUMN, DIAGONALS, HOMING, isCovered, kindOf, PLAIN, PRISM, ROW, withSpecial } from './piece.ts';
import { type MatchTurn, SPECIALS_MADE, type State } from './state.ts';
import { addTo, made } from './tallies.ts';
import { strike, wave } from './wave.ts';

/** The event of the match that each run is in. */
const causes = new Int32Array(runs.first.length);

function specialFor(match: number): number {
  let longest = match;
  let crosses = false;
  let hasBlock = false;
  for (let run = match; run < runs.count; run++) {
    if (runs.match[run] !== match) continue;
    if (runs.length[run] > runs.length[longest]) longest = run;
    if (runs.crossing[run] >= 0) crosses = true;
    if (runs.length[run] === 2) hasBlock = true;
  }
  const length = runs.length[longest];
  if (length >= 5) return PRISM;
  if (crosses) return length === 4 ? DIAGONALS : BURST;
  if (length === 4) return runs.down[longest] ? COLUMN : ROW;
  return hasBlock ? HOMING : PLAIN;
}

/** Where a match leaves its special: under the swap, or else where it crosses or in its middle. Never under a cover. */
function squareFor(state: State, match: number, from: number, to: number): number {
  const { crossing, first, step, length } = runs;
  const middle = crossing[match] >= 0 ? crossing[match] : first[match] + step[match] * ((length[match] - 1) >> 1);
  let best = -1;
  for (let run = match; run < runs.count; run++) {
    if (runs.match[run] !== match) continue;
    for (let along = 0, square = first[run]; along < length[run]; along++, square += step[run]) {
      if (isCovered(state.pieces[square])) continue;
      if (square === from || square === to) return square;
      if (best < 0 || square === middle) best = square;
    }
  }
  return best;
}

function squaresOf(match: number): number[] {
  const squares: number[] = [];
  for (let run = match; run < runs.count; run++) {
    for (let along = 0; runs.match[run] === match && along < runs.length[run]; along++) {
      const square = runs.first[run] + along * runs.step[run];
      if (!squares.includes(square)) squares.push(square);
    }
  }
  return squares;
}

function strikeRun(state: State, turn: MatchTurn, run: number): void {
  const x = runs.x[run];
  const y = runs.y[run];
  const down = runs.down[run];
  for (let along = 0; along < runs.length[run]; along++) {
    strike(state, turn, x + along * (1 - down), y + along * down, 'match');
  }
}

function clearMatch(state: State, turn: MatchTurn, match: number, from: number, to: number): void {
  const kind = kindOf(state.pieces[runs.first[match]]);
  const earned = runs.count === 1 && runs.length[0] === 3 ? PLAIN : specialFor(match);
  const square = earned === PLAIN ? -1 : squareFor(state, match, from, to);
  const special = square < 0 ? PLAIN : earned;
  if (turn.listening) {
    wave.cause = causes[match] = turn.emit({ type: 'match', squares: squaresOf(match), kind, special, square });
  }
  for (let run = match; run < runs.count; run++) if (runs.match[run] === match) strikeRun(state, turn, run);
  if (special === PLAIN) return;
  // Its square has been struck, so the new special is safe from the rest of this wave.
  const piece = withSpecial(kind, special);
  const serial = state.nextSerial++;
  state.pieces[square] = piece;
  state.serials[square] = serial;
  state.counts[SPECIALS_MADE]++;
  addTo(state, made(special));
  state.score += state.setup.points.special;
  if (turn.listening) turn.emit({ type: 'make', square, serial, piece }, wave.cause);
}

function strikeCoversBeside(state: State, turn: MatchTurn, square: number): void {
  const { pieces, width, height } = state;
  const y = (square / width) | 0;
  const x = square - y * width;
  if (y > 0 && isCovered(pieces[square - width])) strike(state, turn, x, y - 1, 'neighbour');
  if (x > 0 && isCovered(pieces[square - 1])) strike(state, turn, x - 1, y, 'neighbour');
  if (x < width - 1 && isCovered(pieces[square + 1])) strike(state, turn, x + 1, y, 'neighbour');
  if (y < height - 1 && isCovered(pieces[square + width])) strike(state, turn, x, y + 1, 'neighbour');
}

/** Clears what `findRuns` found. `from` and `to` are the squares that were swapped, or -1 after a fall. */
export function clearMatches(state: State, turn: MatchTurn, from: number, to: number): void {
  for (let run = 0; run < runs.count; run++) if (runs.match[run] === run) clearMatch(state, turn, run, from, to);
  if (state.coversLeft === 0) return;
  for (let run = 0; run < runs.count; run++) {
    if (turn.listening) wave.cause = causes[runs.match[run]];
    for (let along = 0; along < runs.length[run]; along++) {
      strikeCoversBeside(state, turn, runs.first[run] + along * runs.step[run]);
    }
  }
}
