// Finds matches. Each row and column near a change becomes a bit mask of the squares that are like the next one,
// and a run of three is then two such bits together. What is found is left in `runs`, so nothing is allocated.
import { type Piece, INERT as SHARED_INERT, KIND_BITS as SHARED_KIND_BITS } from './piece.ts';
import { LONGEST_SIDE } from './setup.ts';
import type { Seen } from './state.ts';

// V8 reads an import from memory at each use, but folds a constant of this file into the code of the loops below.
const INERT = SHARED_INERT;
const KIND_BITS = SHARED_KIND_BITS;

const MOST_RUNS = 2 * LONGEST_SIDE * LONGEST_SIDE;

/**
 * The straight runs of three or more that the last search found: those across by row, then those down by column. Each block
 * of four follows, as two runs of two.
 */
export const runs = {
  count: 0,
  /** Where it begins: its column, its row and its square. */
  x: new Int32Array(MOST_RUNS),
  y: new Int32Array(MOST_RUNS),
  first: new Int32Array(MOST_RUNS),
  /** 1 for a run down, and 0 for one across. */
  down: new Int32Array(MOST_RUNS),
  /** From one square to the next: 1 across, or the board's width down. */
  step: new Int32Array(MOST_RUNS),
  length: new Int32Array(MOST_RUNS),
  /** Runs that cross are one match, named by the first of them. */
  match: new Int32Array(MOST_RUNS),
  /** A square where the run crosses another, or -1. */
  crossing: new Int32Array(MOST_RUNS),
};

/** The place of a mask's lowest bit. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** 1 if two pieces match and 0 if not, with no branch for the processor to guess at. */
const likeness = (one: Piece, other: Piece): number =>
  ((((one ^ other) & KIND_BITS) | ((one | other) & INERT)) - 1) >>> 31;

function addRun(x: number, y: number, length: number, down: number, width: number): number {
  const run = runs.count++;
  runs.down[run] = down;
  runs.x[run] = x;
  runs.y[run] = y;
  runs.first[run] = y * width + x;
  runs.step[run] = down ? width : 1;
  runs.length[run] = length;
  runs.match[run] = run;
  runs.crossing[run] = -1;
  return run;
}

/** The bits at which two or more in a row begin. */
const startsOf = (likeNext: number): number => likeNext & (likeNext >> 1) & ~(likeNext << 1);

const lengthFrom = (likeNext: number, start: number): number => lowestBit(~(likeNext >> start)) + 1;

function addRunsAcross(likeRight: number, y: number, width: number): void {
  for (let starts = startsOf(likeRight); starts !== 0; starts &= starts - 1) {
    const x = lowestBit(starts);
    addRun(x, y, lengthFrom(likeRight, x), 0, width);
  }
}

function merge(one: number, other: number): void {
  const kept = Math.min(runs.match[one], runs.match[other]);
  const dropped = Math.max(runs.match[one], runs.match[other]);
  for (let run = dropped; run < runs.count; run++) if (runs.match[run] === dropped) runs.match[run] = kept;
}

function join(across: number, down: number, square: number): void {
  merge(across, down);
  runs.crossing[across] = square;
  runs.crossing[down] = square;
}

/** The first `across` runs are those across. */
function addRunsDown(likeBelow: number, x: number, width: number, across: number): void {
  for (let starts = startsOf(likeBelow); starts !== 0; starts &= starts - 1) {
    const y = lowestBit(starts);
    const run = addRun(x, y, lengthFrom(likeBelow, y), 1, width);
    for (let other = 0; other < across; other++) {
      const isInRow = runs.y[other] >= y && runs.y[other] < y + runs.length[run];
      const isInColumn = x >= runs.x[other] && x < runs.x[other] + runs.length[other];
      if (isInRow && isInColumn) join(other, run, runs.y[other] * width + x);
    }
  }
}

/** A block is one match with every run that it overlaps. */
function addBlock(x: number, y: number, width: number): void {
  const upper = addRun(x, y, 2, 0, width);
  merge(upper, addRun(x, y + 1, 2, 0, width));
  for (let run = 0; run < upper; run++) {
    const reach = runs.length[run] - 1;
    const right = runs.x[run] + (runs.down[run] ? 0 : reach);
    const bottom = runs.y[run] + (runs.down[run] ? reach : 0);
    if (runs.x[run] <= x + 1 && right >= x && runs.y[run] <= y + 1 && bottom >= y) merge(run, upper);
  }
}

function addBlocks({ pieces, width }: Seen, left: number, right: number, top: number, bottom: number): void {
  for (let y = top; y < bottom; y++) {
    for (let x = left, square = y * width + left; x < right; x++, square++) {
      const piece = pieces[square];
      if (!(likeness(piece, pieces[square + 1]) & likeness(piece, pieces[square + width]))) continue;
      if (likeness(piece, pieces[square + width + 1])) addBlock(x, y, width);
    }
  }
}

/**
 * Looks for the runs that a change could have made, and says whether there are any. The change lies in the rows from `top`
 * up to but not including `bottom`, and in the columns of a bit mask. A new run reaches at most two squares beyond it.
 */
export function findRunsNear(state: Seen, top: number, bottom: number, columns: number): boolean {
  const { pieces, width, height } = state;
  const left = Math.max(0, lowestBit(columns) - 2);
  const right = Math.min(width - 1, 33 - Math.clz32(columns));
  const first = Math.max(0, top - 2);
  const last = Math.min(height, bottom + 2) - 1;
  runs.count = 0;
  for (let y = top; y < bottom; y++) {
    let likeRight = 0;
    let next = pieces[y * width + right];
    for (let square = y * width + right - 1, end = y * width + left; square >= end; square--) {
      const piece = pieces[square];
      likeRight = (likeRight << 1) | likeness(piece, next);
      next = piece;
    }
    if ((likeRight & (likeRight >> 1)) !== 0) addRunsAcross(likeRight << left, y, width);
  }
  const across = runs.count;
  for (let rest = columns; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    let likeBelow = 0;
    let next = pieces[last * width + x];
    for (let square = (last - 1) * width + x, end = first * width; square >= end; square -= width) {
      const piece = pieces[square];
      likeBelow = (likeBelow << 1) | likeness(piece, next);
      next = piece;
    }
    if ((likeBelow & (likeBelow >> 1)) !== 0) addRunsDown(likeBelow << first, x, width, across);
  }
  if (state.setup.homing && columns !== 0) addBlocks(state, left, right, first, last);
  return runs.count > 0;
}

/** The same, over the whole board. */
export const findRuns = (state: Seen): boolean => findRunsNear(state, 0, state.height, (1 << state.width) - 1);

function fillsBlock({ pieces, width, height }: Seen, piece: Piece, x: number, y: number, without: number): boolean {
  const square = y * width + x;
  for (let across = x > 0 ? -1 : 1; across <= 1 && x + across < width; across += 2) {
    if (square + across === without || !likeness(piece, pieces[square + across])) continue;
    for (let down = y > 0 ? -1 : 1; down <= 1 && y + down < height; down += 2) {
      const next = square + down * width;
      if (next !== without && likeness(piece, pieces[next]) & likeness(piece, pieces[next + across])) return true;
    }
  }
  return false;
}

/** Whether `piece` would be in a match at column `x` of row `y`. The square `without` does not count. */
export function linesUp(state: Seen, piece: Piece, x: number, y: number, without: number): boolean {
  const { pieces, width, height } = state;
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
  return down >= 2 || (state.setup.homing === true && fillsBlock(state, piece, x, y, without));
}
