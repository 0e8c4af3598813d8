// Fits habits to decisions by penalised maximum likelihood, and scores habits on decisions that they have not seen.

import { sum } from '../../../core/numbers.ts';
import { mean, rounded } from '../statistics.ts';
import { type Decision, slipsAmong } from './features.ts';
import { dot, minimise, type Objective } from './minimise.ts';
import { chancesOf, type Habits, weigh } from './model.ts';

/** The spreads of the normal priors: on the weight of a feature of usual size, and on the log-odds of each manner. */
const WEIGHT_SPREAD = 10;
const MANNER_SPREAD = 4;
/** A few slips and a little looking ahead, as log-odds against weighing. */
const FIRST_MANNERS = [-2, -2];

/** The chance of a move for one who slips, and for one who looks ahead. */
function fixedChances({ features, foreseen }: Decision): (move: number) => number[] {
  const lists = [slipsAmong(features), foreseen];
  return (move) => lists.map((list) => (list.includes(move) ? 1 / list.length : 0));
}

/** Moves with the same features, such as a boon's many aims, are one row with a count. The chosen move's comes first. */
function rowsOf({ features, chosen }: Decision, sizes: ReadonlyMap<string, number>) {
  const rows = new Map<string, { values: number[]; count: number }>();
  for (const move of [features[chosen], ...features.filter((_, index) => index !== chosen)]) {
    const key = JSON.stringify(move);
    const row = rows.get(key) ?? { values: [...sizes].map(([name, size]) => (move[name] ?? 0) / size), count: 0 };
    rows.set(key, { ...row, count: row.count + 1 });
  }
  return [...rows.values()];
}

/** How much each feature differs between the moves of one decision. One that never does can tell nothing. */
function sizesOf(decisions: readonly Decision[]): Map<string, number> {
  const ranges = new Map<string, number[]>();
  for (const { features } of decisions) {
    for (const name of new Set(features.flatMap(Object.keys))) {
      const values = features.map((move) => move[name] ?? 0);
      const range = Math.max(...values) - Math.min(...values);
      if (range > 0)
        ranges
          .set(name, ranges.get(name) ?? [])
          .get(name)
          ?.push(range);
    }
  }
  return new Map([...ranges.keys()].sort().map((name) => [name, mean(ranges.get(name) ?? [])]));
}

/** A point is the log-odds of slipping and of looking ahead, and then the weights. */
function objectiveFor(decisions: readonly Decision[], sizes: ReadonlyMap<string, number>): Objective {
  const cases = decisions.map((decision) => ({
    rows: rowsOf(decision, sizes),
    fixed: fixedChances(decision)(decision.chosen),
  }));
  return (point) => {
    const weights = point.slice(2);
    const manners = chancesOf([point[0], point[1], 0]);
    const slope = point.map((value, index) => value / (index < 2 ? MANNER_SPREAD : WEIGHT_SPREAD) ** 2);
    let value = dot(slope, point) / 2;
    for (const { rows, fixed } of cases) {
      const chances = chancesOf(rows.map(({ values, count }) => dot(values, weights) + Math.log(count)));
      const parts = [manners[0] * fixed[0], manners[1] * fixed[1], (manners[2] * chances[0]) / rows[0].count];
      const likelihood = sum(parts);
      value -= Math.log(likelihood);
      for (const manner of [0, 1]) slope[manner] -= parts[manner] / likelihood - manners[manner];
      for (let move = 0; move < rows.length; move++) {
        const pull = (parts[2] / likelihood) * (Number(move === 0) - chances[move]);
        const { values } = rows[move];
        for (let column = 0; column < weights.length; column++) slope[2 + column] -= pull * values[column];
      }
    }
    return { value, slope };
  };
}

export function fitHabits(decisions: readonly Decision[]): Habits {
  const sizes = sizesOf(decisions);
  const point = minimise(objectiveFor(decisions, sizes), [...FIRST_MANNERS, ...[...sizes].map(() => 0)]);
  const canLook = decisions.some(({ foreseen }) => foreseen.length > 0);
  const [slips, lookAhead] = chancesOf([point[0], canLook ? point[1] : -Infinity, 0]).map((share) => rounded(share));
  const weights = [...sizes].map(([name, size], column) => [name, rounded(point[2 + column] / size, 3)]);
  return { slips, lookAhead, weights: Object.fromEntries(weights) };
}

export interface Score {
  decisions: number;
  /** The geometric mean of the chance that the habits give to the move that was made, and the same for a blind guess. */
  chance: number;
  blind: number;
  /** How often their likeliest move was the one made. */
  agreement: number;
}

export function scoreHabits(habits: Habits, decisions: readonly Decision[]): Score {
  const manners = [habits.slips, habits.lookAhead, 1 - habits.slips - habits.lookAhead];
  const scores = decisions.map((decision) => {
    const { features, chosen } = decision;
    const fixed = fixedChances(decision);
    const chances = weigh(habits, features).map((chance, move) => dot(manners, [...fixed(move), chance]));
    const most = Math.max(...chances);
    const likeliest = chances.filter((chance) => chance === most);
    const agreement = chances[chosen] === likeliest[0] ? 1 / likeliest.length : 0;
    return { chance: Math.log(chances[chosen]), blind: -Math.log(features.length), agreement };
  });
  const meanOf = (key: keyof (typeof scores)[number]) => mean(scores.map((score) => score[key]));
  return {
    decisions: decisions.length,
    chance: rounded(Math.exp(meanOf('chance'))),
    blind: rounded(Math.exp(meanOf('blind'))),
    agreement: rounded(meanOf('agreement')),
  };
}
