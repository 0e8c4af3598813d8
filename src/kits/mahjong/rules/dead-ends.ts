// Looking all the way ahead from a position, special tiles and all: for hints, dead ends and the pair that lost a board.

import { freeTiles, groupOf, isLock, isStuck, keysOf, tilesLeft, twinsOf, WILD, wildsOf } from './free-tiles.ts';
import type { Lock } from './pile.ts';
import type { Pair } from './places.ts';
import { shapeOf } from './shape.ts';
import { type Solution, solveShape } from './solve.ts';
import type { Position, State } from './state.ts';

/** The most work for one question, as tiles times solver passes. Rules may not read a clock, so work is counted. */
const WORK = 2_000_000;

function locksOf(position: Position, left: readonly number[]): Lock[] {
  const locks: Lock[] = [];
  left.forEach((tile, index) => {
    const mark = position.marks[tile];
    if (!mark || !isLock(mark)) return;
    const keys = keysOf(position, tile).map((key) => left.indexOf(key));
    locks.push({ tile: index, keys, pairs: mark.type === 'rubble' ? mark.pairs : Infinity });
  });
  return locks;
}

/** The two wild tiles go together or with two tiles of one group, so each group is tried as theirs in turn. */
export function solvePosition(position: Position, work = WORK): Solution {
  const left = tilesLeft(position);
  const shape = shapeOf(position.places).part(left);
  const locks = locksOf(position, left);
  const groups = left.map((tile) => groupOf(position, tile));
  const tame = Array.from(new Set(groups)).filter((group) => group !== WILD);
  const guises = groups.includes(WILD) && tame.length > 0 ? tame : [WILD];
  const budget = (passes: number): boolean => passes * left.length * guises.length < work;
  let verdict: 'impossible' | 'unknown' = 'impossible';
  for (const guise of guises) {
    const labels = groups.map((group) => (group === WILD ? guise : group));
    const solution = solveShape(shape, labels, budget, locks);
    if (solution.verdict === 'unknown') verdict = 'unknown';
    if (solution.verdict !== 'clearable') continue;
    const pairs = solution.pairs.map(([a, b]): Pair => [left[Math.min(a, b)], left[Math.max(a, b)]]);
    return { verdict: 'clearable', pairs };
  }
  return { verdict };
}

/** The pairs of a way to clear the board, if one is found. */
export function wayFrom(position: Position): Pair[] | undefined {
  const solution = solvePosition(position);
  return solution.verdict === 'clearable' ? solution.pairs : undefined;
}

/** Whether all of a tile's twins are free. Unless there are wild tiles, any pair of them can then do no harm. */
export const areAllFree = (position: Position, tile: number): boolean =>
  twinsOf(position, tile).every((twin) => freeTiles(position).includes(twin));

export const isDoomed = (position: Position): boolean =>
  isStuck(position) || solvePosition(position).verdict === 'impossible';

/** A pair that would have won, in place of the losing one. It shares a tile with that pair if it can, to show the mistake. */
export function betterThan(before: Position, slip: Pair): Pair | null {
  const way = wayFrom(before) ?? [];
  const isFree = (tile: number): boolean => freeTiles(before).includes(tile);
  return way.find((pair) => pair.every(isFree) && pair.some((tile) => slip.includes(tile))) ?? way[0] ?? null;
}

/** Notes whether the pair just taken from `before` has led to a dead end. */
export function watchPair(state: State, before: Position, pair: Pair): void {
  if (state.watch === 'off' || state.doomed) return;
  const isHarmless = wildsOf(before).length === 0 && areAllFree(before, pair[0]);
  state.doomed = isHarmless ? isStuck(state) : isDoomed(state);
  if (state.doomed) state.slip = { ...before, pair: [pair[0], pair[1]], better: betterThan(before, pair) };
}

/** Looks for a dead end afresh, after a shuffle or an effect has changed the position. */
export function watchAfresh(state: State): void {
  state.doomed = state.watch !== 'off' && isDoomed(state);
  if (!state.doomed) state.slip = null;
}
