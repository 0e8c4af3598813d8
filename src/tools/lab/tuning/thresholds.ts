// Sets the thresholds of stars. They do not change how a board is played, so one run of it shows where each should lie.
import { sum } from '../../../core/numbers.ts';
import type { Result } from '../experiment.ts';
import type { Interval } from '../statistics.ts';

/** Two figures are enough for a number that players see, unless a narrow aim needs a third. */
const FIGURES = [2, 3];

/** The threshold that the middle of a band of wins would reach, as round as the band allows. Nothing, if none was won. */
export function thresholdFor({ merits }: Result, [least, most]: Interval): number | undefined {
  if (!merits) return undefined;
  const wins = sum(merits.counts.map(([, games]) => games));
  const missOf = (threshold: number): number =>
    Math.abs(sum(merits.counts.map(([value, games]) => (value >= threshold ? games : 0))) / wins - (least + most) / 2);
  const best = FIGURES.map((figures) =>
    merits.counts
      .map(([value]) => Math.max(1, Number(value.toPrecision(figures))))
      .reduce((one, other) => (missOf(other) < missOf(one) ? other : one)),
  );
  return best.find((threshold) => missOf(threshold) <= (most - least) / 8) ?? best[best.length - 1];
}
