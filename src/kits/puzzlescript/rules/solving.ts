// What a solver needs of a game: when two positions are the same, and roughly how far one is from a win.
import { sum } from '../../../core/numbers.ts';
import type { Plan } from './runtime/plan.ts';
import { cellAt, columnOf, lowestBit, rowOf, type Snapshot } from './runtime/snapshot.ts';
import type { Point, State } from './state.ts';

/** How many steps one unmet cell of a win condition counts for, besides the way to it. */
const UNMET = 4;
/** With more cells than this, they are only counted. */
const MOST_MEASURED = 40;
/** A call takes only so many arguments. */
const CHUNK = 8192;

/** The place that a restart leads to is left out: it was reached before, so it opens no new way. */
export function keyOf({ entry, board: { words }, message, again, won, draws, movements }: State): string {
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

/** The cells that hold an object of each set, as words of bits. */
function meeting({ width, height, words }: Snapshot, sets: readonly number[][]): number[] {
  const length = (cellAt(width, 0, height) >> 5) + 1;
  let met: number[] = new Array(length).fill(-1);
  for (const objects of sets) {
    const bits: number[] = new Array(length).fill(0);
    for (let at = 0; at < words.length; at += 3) {
      if (objects.includes(words[at])) bits[words[at + 1]] |= words[at + 2] & met[words[at + 1]];
    }
    met = bits;
  }
  return met;
}

function pointsOf(cells: readonly number[], height: number): Point[] {
  const points: Point[] = [];
  cells.forEach((word, index) => {
    for (let bits = word; bits !== 0; bits &= bits - 1) {
      const cell = index * 32 + lowestBit(bits);
      points.push({ x: columnOf(cell, height), y: rowOf(cell, height) });
    }
  });
  return points;
}

/** The fewest steps from a point to any of the others, or 0 if there are none. */
function nearest(from: Point, others: readonly Point[]): number {
  let least = others.length > 0 && others.length <= MOST_MEASURED ? Infinity : 0;
  for (let at = 0; at < others.length && least > 0; at++) {
    least = Math.min(least, Math.abs(from.x - others[at].x) + Math.abs(from.y - others[at].y));
  }
  return least;
}

/** The cells that the win conditions still want, how far each is from what it wants, and how far the player is from work. */
export function distanceOf({ program, members }: Plan, { board, won }: State): number {
  if (won || board.width === 0) return 0;
  const points = (cells: number[]) => pointsOf(cells, board.height);
  let distance = 0;
  let work: Point[] = [];
  for (const goal of program.catalogue.goals ?? []) {
    const subjects = meeting(board, goal.subjects);
    const places = meeting(board, goal.places);
    const together = points(subjects.map((bits, at) => bits & places[at]));
    if (goal.quantifier === 'no') {
      distance += UNMET * together.length;
      work = work.concat(together);
    } else if (goal.quantifier === 'all' || together.length === 0) {
      const lone = points(subjects.map((bits, at) => bits & ~places[at]));
      const spare = goal.places.length > 0 ? points(places.map((bits, at) => bits & ~subjects[at])) : [];
      const steps = lone.map((point) => UNMET + nearest(point, spare));
      if (goal.quantifier === 'all') distance += sum(steps);
      else distance += steps.reduce((least, count) => Math.min(least, count), steps[0] ?? UNMET);
      if (lone.length > 0) work = work.concat(lone, spare);
    }
  }
  const players = program.player.planes.reduce<number[]>((all, plane) => all.concat(members[plane]), []);
  const [first] = points(meeting(board, [players]));
  return distance + (first ? nearest(first, work) : 0);
}
