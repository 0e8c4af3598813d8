// What the bar and the result show: moves, goals, the score with its stars, and boons.
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Control, Gauge } from '../../../player/board.ts';
import { isTooLate } from '../rules/boons.ts';
import { finalScore, leftOf, progress } from '../rules/goals.ts';
import { COLLECTED, type Seen } from '../rules/state.ts';
import { FINALE_MOVES, tallyOf } from '../rules/tallies.ts';
import type { Content } from './content.ts';
import { BOON, type Now } from './input.ts';
import { emblemFace, floorFace, lookFace } from './names.ts';
import { signOf } from './signs.ts';
import { taskLook } from './tasks.ts';

const FEW_MOVES = 3;

const goal = (label: Phrase, face: string | undefined, left: number): Gauge => ({
  label,
  face,
  value: Math.max(0, left),
  state: left <= 0 ? 'done' : undefined,
});

/** Each goal, as how much of it is left. A goal that is alone in the bar has room to be a meter too. */
export function goalGauges(content: Content, view: Seen): Gauge[] {
  const { setup, counts, floorLeft, score } = view;
  const gauges = setup.goals.collect.map(({ kind, count }) => {
    const id = setup.kinds[kind];
    return goal(content.kinds[id].name, lookFace({ kind: id }), count - counts[COLLECTED + kind]);
  });
  for (const task of setup.goals.tasks ?? []) {
    const { words, face } = taskLook(content, setup, task);
    gauges.push(goal(words, face, leftOf(view, task)));
  }
  if (setup.goals.floor) gauges.unshift(goal('match.bar.floor', floorFace(1), floorLeft));
  if (setup.goals.score > 0) gauges.push(goal('match.bar.toScore', undefined, setup.goals.score - score));
  return gauges.length === 1 ? [{ ...gauges[0], fraction: progress(view) }] : gauges;
}

/** A meter with the stars along it, which is full at `full`. */
const meter = ({ setup }: Seen, value: number, full: number): Partial<Gauge> => ({
  fraction: Math.min(1, value / full),
  stars: setup.stars.map((at) => Math.min(1, at / full)),
});

export function gaugesOf(content: Content, view: Seen): Gauge[] {
  const { stars, starsByMoves, moves } = view.setup;
  const score = finalScore(view);
  return [
    {
      label: 'match.bar.moves',
      value: view.moves - tallyOf(view, FINALE_MOVES),
      state: view.moves <= FEW_MOVES ? 'alert' : undefined,
      ...(starsByMoves && meter(view, view.moves, Math.max(moves, stars[1]))),
    },
    ...goalGauges(content, view),
    {
      label: 'match.bar.score',
      value: score,
      ...(!starsByMoves && meter(view, score, stars[stars.length - 1])),
    },
  ];
}

/** What the first star that was missed would have taken. */
export function nextStar({ setup }: Seen, stars: number): Phrase | undefined {
  const count = setup.stars[stars - 1];
  return count === undefined
    ? undefined
    : phrase(`match.nextStar.${setup.starsByMoves ? 'moves' : 'score'}`, { count });
}

export const moodOf = (view: Seen) => ({
  progress: progress(view),
  tension: Math.max(0, 1 - view.moves / (3 * FEW_MOVES)),
});

export const purseGauges = (content: Content, { setup, purse }: Seen): Gauge[] =>
  setup.currencies
    .map((id, index) => ({
      label: content.currencies[id].name,
      face: emblemFace('currencies', id),
      value: purse[index],
    }))
    .filter(({ value }) => value > 0);

/** A booster can be used only before the first move, and then has no button. */
export const boonControls = (content: Content, { view, ui, outcome }: Now): Control[] =>
  view.setup.boons
    .map(({ id, effects }, index) => ({
      action: BOON + id,
      label: phrase(content.boons[id].name),
      icon: signOf(effects),
      face: content.boons[id].picture && emblemFace('boons', id),
      group: 'match.bar.boons',
      count: view.boons[index],
      pressed: ui.aiming === id,
      disabled: view.boons[index] === 0 || view.boonsForbidden || outcome !== undefined,
    }))
    .filter((_, index) => !isTooLate(view, index));
