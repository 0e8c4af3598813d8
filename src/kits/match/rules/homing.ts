// Where a homing special flies: to the square whose clearing does most for the goals.
import type { Draws } from '../../../core/random.ts';
import { leftOf } from './goals.ts';
import { itemPaths } from './items.ts';
import { coverOf, isPiece, kindOf } from './piece.ts';
import { COLLECTED, type Seen } from './state.ts';
import { isStruck } from './wave.ts';

/** What each reason for striking a square is worth. Any piece at all is worth 1. */
const WORTH = { goalCover: 16, underItem: 8, floor: 8, cover: 4, goalKind: 2 };

function worthOf(state: Seen, square: number, underItems: readonly number[]): number {
  const { goals, covers } = state.setup;
  const piece = state.pieces[square];
  const cover = coverOf(piece);
  if (!isPiece(piece) || isStruck(state, square)) return 0;
  if (cover > 0 && !covers[cover - 1].brokenBy.includes('blast')) return 0;
  let worth = 1;
  if (goals.floor && state.floor[square] > 0) worth += WORTH.floor;
  if (underItems.includes(square)) worth += WORTH.underItem;
  if (cover > 0) {
    const isGoal = goals.tasks?.some((task) => task.verb === 'break' && task.of === cover && leftOf(state, task) > 0);
    return worth + (isGoal ? WORTH.goalCover : WORTH.cover);
  }
  const isWanted = goals.collect.some(
    ({ kind, count }) => kind === kindOf(piece) && state.counts[COLLECTED + kind] < count,
  );
  return worth + (isWanted ? WORTH.goalKind : 0);
}

/** Chance chooses among the best. With nothing left to strike, it stays where it is. */
export function targetOf(state: Seen, random: Draws, from: number): number {
  const underItems = itemPaths(state).reduce<number[]>((all, { squares }) => all.concat(squares), []);
  let best: number[] = [from];
  let most = 0;
  for (let square = 0; square < state.pieces.length; square++) {
    const worth = worthOf(state, square, underItems);
    if (worth > most) best = [];
    if (worth > 0 && worth >= most) best.push(square);
    most = Math.max(most, worth);
  }
  return random.pick(best);
}
