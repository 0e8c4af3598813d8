import { expect, it } from 'vitest';
import { Random } from '../../core/random.ts';
import { addRatio, emptyTally, ratioIn } from './simulation/tally.ts';
import { intervalOf, pairedDifference, spreadOf, wilson, zForAll } from './statistics.ts';

const random = Random.seeded('statistics');
const times = (count, make) => Array.from({ length: count }, make);
const coverage = (truth, interval) =>
  times(1000, interval).filter(([low, high]) => low <= truth && truth <= high).length / 1000;

function ratioOf(games) {
  const tally = emptyTally();
  for (const [part, whole] of games) addRatio(tally, 'wins', part, whole);
  return ratioIn(tally, 'wins');
}

it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("gives Wilson's interval for %d of %d", (wins, games, low, high) => {
  const interval = intervalOf(ratioOf(times(games, (_, game) => [Number(game < wins), 1])));
  expect(interval).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

it('keeps its 95% when the boards of a journey share their luck, where counting them singly would not', () => {
  const journeys = () =>
    times(60, () => {
      const skill = random.pick([45, 95]);
      return [times(12, () => random.chance(skill, 100)).filter(Boolean).length, 12];
    });
  expect(coverage(0.7, () => intervalOf(ratioOf(journeys())))).toBeCloseTo(0.95, 1.3);
  expect(coverage(0.7, () => wilson(ratioOf(journeys()).part / 720, 720))).toBeLessThan(0.8);
});

it('covers a paired difference, with an interval far narrower than either rate has', () => {
  const twins = () => {
    const lucks = times(300, () => random.below(100));
    return pairedDifference(...[60, 65].map((bar) => lucks.map((luck) => [Number(luck < bar), 1]))).interval;
  };
  expect(coverage(0.05, twins)).toBeGreaterThan(0.93);
  const [low, high] = twins();
  expect(high - low).toBeLessThan(0.07);
});

it('does not take a few games that agree for proof of no difference', () => {
  const same = times(10, () => [1, 1]);
  expect(pairedDifference(same, same).interval[1]).toBeGreaterThan(0.25);
});

it('widens for many comparisons', () => {
  expect([1, 5, 25].map(zForAll)).toEqual([1.96, 2.576, 3.09].map((z) => expect.closeTo(z, 2)));
});

it('reads a spread from a histogram', () => {
  const histogram = new Map(times(100, (_, index) => [100 - index, 2]));
  expect(spreadOf(histogram)).toMatchObject({ least: 1, low: 10, median: 50, high: 90, most: 100, mean: 50.5 });
});
