// How a board stands: its goals and its outcome.
import type { Outcome } from '../../../core/rules.ts';
import { COLLECTED, FLOOR_WORKED, type Seen } from './state.ts';

export function isWon({ setup: { goals }, floorLeft, score, counts }: Seen): boolean {
  if ((goals.floor && floorLeft > 0) || score < goals.score) return false;
  for (const { kind, count } of goals.collect) if (counts[COLLECTED + kind] < count) return false;
  return true;
}

/** Out of moves with the goals unmet. A board with moves left is never stuck, because it is shuffled. */
export const isStuck = (state: Seen): boolean => state.moves <= 0 && !isWon(state);

export const spareBonus = (state: Seen): number => state.moves * state.setup.points.spareMove;

export const finalScore = (state: Seen): number => state.score + (isWon(state) ? spareBonus(state) : 0);

export function outcome(state: Seen): Outcome | undefined {
  if (!isWon(state)) return state.moves > 0 ? undefined : { winners: [], score: state.score, stars: 0 };
  const score = finalScore(state);
  return { winners: [0], score, stars: 1 + state.setup.stars.filter((needed) => score >= needed).length };
}

/** How much of the goals is done, from 0 to 1. Each goal counts alike. */
export function progress({ setup: { goals }, floorLeft, score, counts }: Seen): number {
  let done = 0;
  if (goals.floor) done += floorLeft === 0 ? 1 : counts[FLOOR_WORKED] / (counts[FLOOR_WORKED] + floorLeft);
  if (goals.score > 0) done += Math.min(1, score / goals.score);
  for (const { kind, count } of goals.collect) done += Math.min(1, counts[COLLECTED + kind] / count);
  return done / Math.max(1, goals.collect.length + (goals.floor ? 1 : 0) + (goals.score > 0 ? 1 : 0));
}
