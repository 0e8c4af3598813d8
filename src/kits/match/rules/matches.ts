// Finds matches. Each row becomes two bit masks, of the squares like the one to their right and like the one below,
// and a run of three is then two such bits together. What is found is left in `runs`, so nothing is allocated.
import { INERT, KIND_BITS, type Piece } from './piece.ts';
import { LONGEST_SIDE } from './setup.ts';
import type { Seen } from './state.ts';

const MOST_RUNS = (2 * LONGEST_SIDE * LONGEST_SIDE) / 3;

/** The straight runs of three or more that the last search found: those across, then those down, each from the top left. */
export const runs = {
  count: 0,
  first: new Int32Array(MOST_RUNS),
  /** From one square to the next: 1 across, or the board's width down. */
  step: new Int32Array(MOST_RUNS),
  length: new Int32Array(MOST_RUNS),
  /** Runs that cross are one match, named by the first of them. */
  match: new Int32Array(MOST_RUNS),
  /** A square where the run crosses another, or -1. */
  crossing: new Int32Array(MOST_RUNS),
};

const likeBelow = new Int32Array(LONGEST_SIDE + 1);
/** For each square in a run across, that run. */
const runAt = new Int32Array(LONGEST_SIDE * LONGEST_SIDE);
const inRunAcross = new Int32Array(LONGEST_SIDE);

/** The place of a mask's lowest bit. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** 1 if two pieces match and 0 if not, with no branch for the processor to guess at. */
const likeness = (one: Piece, other: Piece): number =>
  ((((one ^ other) & KIND_BITS) | ((one | other) & INERT)) - 1) >>> 31;

function addRun(first: number, step: number, length: number): number {
  const run = runs.count++;
  runs.first[run] = first;
  runs.step[run] = step;
  runs.length[run] = length;
  runs.match[run] = run;
  runs.crossing[run] = -1;
  return run;
}

function addRunsAcross(likeRight: number, y: number, width: number): void {
  for (let starts = likeRight & (likeRight >> 1) & ~(likeRight << 1); starts !== 0; starts &= starts - 1) {
    const x = lowestBit(starts);
    const length = lowestBit(~(likeRight >> x)) + 1;
    const run = addRun(y * width + x, 1, length);
    inRunAcross[y] |= ((1 << length) - 1) << x;
    for (let along = 0; along < length; along++) runAt[y * width + x + along] = run;
  }
}

function join(across: number, down: number, square: number): void {
  const kept = Math.min(runs.match[across], runs.match[down]);
  const dropped = Math.max(runs.match[across], runs.match[down]);
  for (let run = dropped; run < runs.count; run++) if (runs.match[run] === dropped) runs.match[run] = kept;
  runs.crossing[across] = square;
  runs.crossing[down] = square;
}

function addRunDown(x: number, y: number, width: number): void {
  let length = 3;
  while ((likeBelow[y + length - 1] >> x) & 1) length++;
  const run = addRun(y * width + x, width, length);
  for (let row = y; row < y + length; row++) {
    if ((inRunAcross[row] >> x) & 1) join(runAt[row * width + x], run, row * width + x);
  }
}

/** Looks for runs in the top `rows` rows, and says whether there are any. */
export function findRuns({ pieces, width }: Seen, rows: number): boolean {
  runs.count = 0;
  for (let y = 0; y < rows; y++) {
    const start = y * width;
    const hasAbove = y > 0;
    let likeRight = 0;
    let likeAbove = 0;
    let right = INERT;
    for (let square = start + width - 1; square >= start; square--) {
      const piece = pieces[square];
      likeRight = (likeRight << 1) | likeness(piece, right);
      if (hasAbove) likeAbove = (likeAbove << 1) | likeness(piece, pieces[square - width]);
      right = piece;
    }
    if (hasAbove) likeBelow[y - 1] = likeAbove;
    inRunAcross[y] = 0;
    if ((likeRight & (likeRight >> 1)) !== 0) addRunsAcross(likeRight, y, width);
  }
  likeBelow[rows - 1] = 0;
  for (let y = 0, above = 0; y < rows - 2; above = likeBelow[y++]) {
    for (let starts = likeBelow[y] & likeBelow[y + 1] & ~above; starts !== 0; starts &= starts - 1) {
      addRunDown(lowestBit(starts), y, width);
    }
  }
  return runs.count > 0;
}

/** Whether `piece` would be in a line of three at column `x` of row `y`. The square `without` does not count. */
export function linesUp({ pieces, width, height }: Seen, piece: Piece, x: number, y: number, without: number): boolean {
  if (piece & INERT) return false;
  const kind = piece & KIND_BITS;
  const mask = KIND_BITS | INERT;
  const square = y * width + x;
  let across = 0;
  if (x > 0 && square - 1 !== without && (pieces[square - 1] & mask) === kind) {
    across = x > 1 && (pieces[square - 2] & mask) === kind ? 2 : 1;
  }
  if (x < width - 1 && square + 1 !== without && (pieces[square + 1] & mask) === kind) {
    across += x < width - 2 && (pieces[square + 2] & mask) === kind ? 2 : 1;
  }
  if (across >= 2) return true;
  let down = 0;
  if (y > 0 && square - width !== without && (pieces[square - width] & mask) === kind) {
    down = y > 1 && (pieces[square - 2 * width] & mask) === kind ? 2 : 1;
  }
  if (y < height - 1 && square + width !== without && (pieces[square + width] & mask) === kind) {
    down += y < height - 2 && (pieces[square + 2 * width] & mask) === kind ? 2 : 1;
  }
  return down >= 2;
}
