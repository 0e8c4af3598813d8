// How a board stands: its goals and its outcome.
import type { Outcome } from '../../../core/rules.ts';
import type { Task } from './setup.ts';
import { COLLECTED, FLOOR_WORKED, type Seen, SPECIALS_FIRED, SPECIALS_MADE } from './state.ts';
import { FINALE, fired, gone, made, onBoard, tallyOf } from './tallies.ts';

function doneOf(state: Seen, { verb, of }: Task): number {
  if (verb === 'make') return of === 0 ? state.counts[SPECIALS_MADE] : tallyOf(state, made(of));
  if (verb === 'fire') return of === 0 ? state.counts[SPECIALS_FIRED] : tallyOf(state, fired(of));
  return tallyOf(state, gone(of));
}

/** How much of a task is still to do. */
export const leftOf = (state: Seen, task: Task): number =>
  task.count === undefined ? tallyOf(state, onBoard(task.of)) : Math.max(0, task.count - doneOf(state, task));

export function isWon(state: Seen): boolean {
  const { setup, floorLeft, score, counts } = state;
  const { goals } = setup;
  if ((goals.floor && floorLeft > 0) || score < goals.score) return false;
  for (const { kind, count } of goals.collect) if (counts[COLLECTED + kind] < count) return false;
  return !goals.tasks || tallyOf(state, FINALE) > 0 || goals.tasks.every((task) => leftOf(state, task) === 0);
}

/** Out of moves with the goals unmet. A board with moves left is never stuck, because it is shuffled. */
export const isStuck = (state: Seen): boolean => state.moves <= 0 && !isWon(state);

export const spareBonus = (state: Seen): number => state.moves * state.setup.points.spareMove;

export const finalScore = (state: Seen): number => state.score + (isWon(state) ? spareBonus(state) : 0);

export function outcome(state: Seen): Outcome | undefined {
  if (!isWon(state)) return state.moves > 0 ? undefined : { winners: [], score: state.score, stars: 0 };
  const score = finalScore(state);
  const merit = state.setup.starsByMoves ? state.moves : undefined;
  return {
    winners: [0],
    score,
    stars: 1 + state.setup.stars.filter((needed) => (merit ?? score) >= needed).length,
    merit,
  };
}

/** How much of the goals is done, from 0 to 1. Each goal counts alike. */
export function progress(state: Seen): number {
  const { setup, floorLeft, score, counts } = state;
  const { goals } = setup;
  const { tasks = [] } = goals;
  let done = 0;
  for (const task of tasks) {
    const left = leftOf(state, task);
    done += left === 0 ? 1 : doneOf(state, task) / (doneOf(state, task) + left);
  }
  if (goals.floor) done += floorLeft === 0 ? 1 : counts[FLOOR_WORKED] / (counts[FLOOR_WORKED] + floorLeft);
  if (goals.score > 0) done += Math.min(1, score / goals.score);
  for (const { kind, count } of goals.collect) done += Math.min(1, counts[COLLECTED + kind] / count);
  return done / Math.max(1, tasks.length + goals.collect.length + (goals.floor ? 1 : 0) + (goals.score > 0 ? 1 : 0));
}
