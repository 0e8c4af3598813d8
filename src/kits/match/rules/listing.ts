// Lists every swap at once. Each kind's pieces become a bit mask for each row, and a few shifts then find all the squares
// of a row where one more of that kind would make a line. `swaps.ts` gives the same answer for a single swap.
import { lowestBit } from './matches.ts';
import { FIXED, INERT, KIND_BITS, MOST_KINDS, SPECIAL_BITS } from './piece.ts';
import { LONGEST_SIDE } from './setup.ts';
import type { Move, Seen } from './state.ts';
import { combines, isSwapAt } from './swaps.ts';

/** Each kind has two empty rows above its own and two below, so that no row needs a test for the edge. */
const ROWS = LONGEST_SIDE + 4;
const ofKind = new Int32Array(MOST_KINDS * ROWS);
const movable = new Int32Array(ROWS);
const special = new Int32Array(ROWS);
/** The squares whose piece makes a match by swapping with the one to its right, and with the one below. */
const rightwards = new Int32Array(ROWS);
const downwards = new Int32Array(ROWS);

function readRows({ pieces, width, height, setup }: Seen): void {
  ofKind.fill(0, 0, setup.kinds.length * ROWS);
  for (let y = 0; y < height; y++) {
    let free = 0;
    let specials = 0;
    for (let x = 0; x < width; x++) {
      const piece = pieces[y * width + x];
      if (!(piece & INERT)) ofKind[(piece & KIND_BITS) * ROWS + y + 2] |= 1 << x;
      if (!(piece & FIXED)) free |= 1 << x;
      if (piece & SPECIAL_BITS) specials |= 1 << x;
    }
    movable[y] = free;
    special[y] = specials;
    rightwards[y] = downwards[y] = 0;
  }
  movable[height] = special[height] = 0;
}

/** Marks the swaps that bring a piece of one kind into a line in row `y`. `at` is that row's place in `ofKind`. */
function markSwaps(at: number, y: number): void {
  const row = ofKind[at];
  const above = ofKind[at - 1];
  const below = ofKind[at + 1];
  const twoLeft = (row << 1) & (row << 2);
  const twoRight = (row >> 1) & (row >> 2);
  const twoAbove = above & ofKind[at - 2];
  const twoBelow = below & ofKind[at + 2];
  const across = twoLeft | twoRight | ((row << 1) & (row >> 1));
  const down = twoAbove | twoBelow | (above & below);
  rightwards[y] |= (row & ((twoRight | down) >> 1)) | ((row >> 1) & (twoLeft | down));
  downwards[y] |= below & (across | twoAbove);
  if (y > 0) downwards[y - 1] |= above & (across | twoBelow);
}

/** The same for blocks of four. Each mask is of the squares that would be the last corner of one. */
function markBlockSwaps(at: number, y: number): void {
  const row = ofKind[at];
  const above = ofKind[at - 1];
  const below = ofKind[at + 1];
  const upLeft = above & ((row & above) << 1);
  const upRight = above & ((row & above) >> 1);
  const downLeft = below & ((row & below) << 1);
  const downRight = below & ((row & below) >> 1);
  rightwards[y] |= (row & ((upRight | downRight) >> 1)) | ((row >> 1) & (upLeft | downLeft));
  downwards[y] |= below & (upLeft | upRight);
  if (y > 0) downwards[y - 1] |= above & (downLeft | downRight);
}

function addSwap({ pieces }: Seen, from: number, to: number, moves: Move[]): void {
  moves.push({ from, to });
  if (combines(pieces[from], pieces[to])) moves.push({ from: to, to: from });
}

/** In the order of their first squares, rightwards before downwards. */
export function listSwaps(state: Seen): Move[] {
  const { width, height, setup } = state;
  const moves: Move[] = [];
  readRows(state);
  for (let kind = 0; kind < setup.kinds.length; kind++) {
    for (let y = 0; y < height; y++) markSwaps(kind * ROWS + y + 2, y);
    if (setup.homing) for (let y = 0; y < height; y++) markBlockSwaps(kind * ROWS + y + 2, y);
  }
  for (let y = 0; y < height; y++) {
    const right = rightwards[y] & movable[y] & (movable[y] >> 1);
    const down = downwards[y] & movable[y] & movable[y + 1];
    // Specials are few, so the swaps beside them are simply tried.
    const tried = special[y] | (special[y] >> 1) | special[y + 1];
    for (let rest = right | down | tried; rest !== 0; rest &= rest - 1) {
      const x = lowestBit(rest);
      const square = y * width + x;
      const isTried = (tried >> x) & 1;
      if (isTried ? isSwapAt(state, x, y, 0) : (right >> x) & 1) addSwap(state, square, square + 1, moves);
      if (isTried ? isSwapAt(state, x, y, 1) : (down >> x) & 1) addSwap(state, square, square + width, moves);
    }
  }
  return moves;
}
