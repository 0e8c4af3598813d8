// Reads an experiment's tally as results.

import { sum } from '../../core/numbers.ts';
import { UNLOCKS } from '../journey/outline.ts';
import { type Target, withAims } from './aims.ts';
import {
  type Experiment,
  type ItemResult,
  type Measurable,
  type Named,
  type Rate,
  type Result,
  STARS,
} from './experiment.ts';
import type { Outline } from './outline.ts';
import { ratioIn, type Tally } from './simulation/tally.ts';
import type { Interval } from './statistics.ts';
import { gainInterval, intervalOf, type Ratio, rateOf, rounded, spreadOf, zForAll } from './statistics.ts';

export const roundedInterval = ([low, high]: Interval): Interval => [rounded(low), rounded(high)];

const rateFrom = (ratio: Ratio): Rate => ({
  rate: rounded(rateOf(ratio)),
  interval: roundedInterval(intervalOf(ratio)),
});

/** With many items, some would seem to matter by luck. So a verdict needs an interval that allows for their number. */
function itemsOf(items: readonly Named<ItemResult['kind']>[], tally: Tally, games: number): ItemResult[] {
  return items.map(({ kind, id, name }) => {
    const uses = ratioIn(tally, `uses ${kind} ${id}`);
    const worth = ratioIn(tally, `worth ${kind} ${id}`);
    const [low, high] = gainInterval(worth, zForAll(items.length));
    const ifUsed = low > 0 ? 'helps' : high < 0 ? 'hurts' : 'unclear';
    return {
      kind,
      id,
      name,
      met: rounded(uses.games / games),
      uses: rounded(rateOf(uses), 2),
      worth: rounded(rateOf(worth)),
      interval: roundedInterval(gainInterval(worth)),
      boards: worth.whole,
      verdict: uses.games === 0 ? 'unmet' : uses.part === 0 ? 'unused' : ifUsed,
    };
  });
}

function seatsOf(experiment: Experiment, tally: Tally): Partial<Result> {
  const seats: Rate[] = [];
  while (tally.ratios.has(`seat ${seats.length}`)) seats.push(rateFrom(ratioIn(tally, `seat ${seats.length}`)));
  return seats.length > 0
    ? { opponent: experiment.opponent?.bot ?? 'greedy', seats, draws: ratioIn(tally, 'draws').part }
    : {};
}

function journeyOf({ currencies, unlocks }: Outline, { histograms }: Tally, games: number): Partial<Result> {
  return {
    boards: spreadOf(histograms.get('boards')),
    earnings: currencies.flatMap(({ id, name }) => {
      const spread = spreadOf(histograms.get(`earned ${id}`));
      return spread ? { id, name, spread } : [];
    }),
    unlocks: unlocks.map(({ kind, id, name }) => {
      const histogram = histograms.get(`unlock ${UNLOCKS[kind]}${id}`);
      return {
        kind,
        id,
        name,
        share: rounded(sum([...(histogram?.values() ?? [])]) / games),
        boards: spreadOf(histogram),
      };
    }),
  };
}

/** The interval counts the unknown deals as lost at its low end, and as won at its high end. */
function winnableOf(tally: Tally): Result['winnable'] {
  const [won, possible] = [ratioIn(tally, 'winnable'), ratioIn(tally, 'perhaps winnable')];
  if (won.games === 0) return undefined;
  const interval = roundedInterval([intervalOf(won)[0], intervalOf(possible)[1]]);
  return { wins: won.part, unknown: possible.part - won.part, interval };
}

function minutesOf(seconds: ReadonlyMap<number, number> = new Map()) {
  const minutes = new Map<number, number>();
  for (const [value, games] of seconds) {
    const key = rounded(value / 60, 1);
    minutes.set(key, (minutes.get(key) ?? 0) + games);
  }
  return spreadOf(minutes);
}

/** What is known of the experiment as a whole. It goes with the experiment's own result, and not with those of its parts. */
function detailsOf(
  outline: Outline,
  experiment: Experiment,
  tally: Tally,
  games: number,
  withItems: boolean,
): Partial<Result> {
  const isJourney = experiment.kind === 'journey';
  const items = outline.items.filter(({ kind }) => (kind === 'item') !== isJourney);
  return {
    unfinished: ratioIn(tally, 'unfinished').part,
    moves: spreadOf(tally.histograms.get('moves')),
    scores: spreadOf(tally.histograms.get('scores')),
    merits: spreadOf(tally.histograms.get('merits')),
    stars: tally.ratios.has('stars 2')
      ? STARS.map((stars) => ({ stars, ...rateFrom(ratioIn(tally, `stars ${stars}`)) }))
      : undefined,
    winnable: winnableOf(tally),
    minutes: minutesOf(tally.histograms.get('seconds')),
    ...(isJourney ? journeyOf(outline, tally, games) : seatsOf(experiment, tally)),
    items: withItems && items.length > 0 ? itemsOf(items, tally, games) : undefined,
  };
}

function measuredBy({ measurables }: Outline, experiment: Experiment): Measurable[] {
  if (experiment.kind === 'journey') return measurables.filter(({ kind }) => kind !== 'level' && kind !== 'event');
  return measurables.filter(({ kind, id }) => kind === experiment.kind && id === experiment.id);
}

export function resultsOf(
  outline: Outline,
  targets: readonly Target[],
  experiment: Experiment,
  tally: Tally,
  withItems: boolean,
) {
  const { bot, careless, overlooks, iterations, options, screen } = experiment;
  return measuredBy(outline, experiment).map(({ kind, id, name }): Result => {
    const ratio = ratioIn(tally, `${kind} ${id}`);
    const rate = rateFrom(ratio);
    const result = {
      id,
      kind,
      name,
      ...{ bot, careless, overlooks, iterations, options, screen },
      games: ratio.whole,
      wins: ratio.part,
      ...rate,
      ...(kind === experiment.kind && detailsOf(outline, experiment, tally, ratio.games, withItems)),
    };
    return withAims(result, targets);
  });
}
