// What a solver needs of a game: when two positions are the same, and roughly how far one is from a win.
import type { Board } from './runtime/board.ts';
import { columnOf, lowestBit, rowOf } from './runtime/snapshot.ts';
import type { State } from './state.ts';

/** How many steps one unmet cell of a win condition counts for, besides the way to it. */
const UNMET = 4;
/** With more cells than this, they are only counted. */
const MOST_MEASURED = 40;
/** A call takes only so many arguments. */
const CHUNK = 8192;

/** The place that a restart leads to is left out: it was reached before, so it opens no new way. */
export function keyOf({ entry, board, message, again, won, draws, movements }: State): string {
  const words = board.edit?.changes ?? board.words;
  const flags = Number(message !== undefined) + 2 * Number(again) + 4 * Number(won);
  const codes = [flags, entry, draws >>> 16, draws & 0xffff, movements.length];
  for (const movement of movements) codes.push(movement >>> 16, movement & 0xffff);
  for (let at = 0; at < words.length; at += 3) {
    codes.push(words[at], words[at + 1], words[at + 2] >>> 16, words[at + 2] & 0xffff);
  }
  if (codes.length <= CHUNK) return String.fromCharCode.apply(null, codes);
  let key = '';
  for (let at = 0; at < codes.length; at += CHUNK) key += String.fromCharCode(...codes.slice(at, at + CHUNK));
  return key;
}

/** Which of the 32 cells from `at` hold an object of each set. */
function meeting(board: Board, sets: readonly number[][], at: number): number {
  let met = -1;
  for (let set = 0; set < sets.length; set++) {
    let bits = 0;
    for (let index = 0; index < sets[set].length; index++) bits |= board.word(sets[set][index], at);
    met &= bits;
  }
  return met;
}

function addCells(cells: number[], at: number, bits: number): void {
  for (let rest = bits; rest !== 0; rest &= rest - 1) cells.push(at + lowestBit(rest));
}

/** The fewest steps from a cell to any of the others, or 0 if there are none. */
function nearest(from: number, others: readonly number[], height: number): number {
  if (others.length === 0 || others.length > MOST_MEASURED) return 0;
  const x = columnOf(from, height);
  const y = rowOf(from, height);
  let least = Infinity;
  for (const cell of others) {
    least = Math.min(least, Math.abs(x - columnOf(cell, height)) + Math.abs(y - rowOf(cell, height)));
  }
  return least;
}

/** The cells that the win conditions still want, how far each is from what it wants, and how far the player is from work. */
export function distanceOf(board: Board): number {
  const { catalogue, player } = board.plan.program;
  const work: number[] = [];
  let distance = 0;
  for (const { quantifier, subjects, places } of catalogue.goals ?? []) {
    const unmet: number[] = [];
    const spare: number[] = [];
    let isMet = false;
    for (let at = 0; at < board.words * 32; at += 32) {
      const subject = meeting(board, subjects, at);
      const place = meeting(board, places, at);
      isMet ||= (subject & place) !== 0;
      addCells(unmet, at, subject & (quantifier === 'no' ? place : ~place));
      if (quantifier !== 'no' && places.length > 0) addCells(spare, at, place & ~subject);
    }
    if (quantifier === 'some' && isMet) continue;
    const steps = unmet.map((cell) => UNMET + nearest(cell, spare, board.height));
    if (quantifier !== 'some') distance += steps.reduce((all, count) => all + count, 0);
    else distance += steps.reduce((least, count) => Math.min(least, count), steps[0] ?? UNMET);
    if (unmet.length === 0) continue;
    for (const cell of unmet) work.push(cell);
    for (const cell of spare) work.push(cell);
  }
  for (let at = 0, players = [player.planes]; at < board.words * 32; at += 32) {
    const cells = meeting(board, players, at);
    if (cells !== 0) return distance + nearest(at + lowestBit(cells), work, board.height);
  }
  return distance;
}
