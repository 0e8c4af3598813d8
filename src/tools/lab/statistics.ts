// The lab's arithmetic. Every interval is at 95% unless it is given another `z`.
import { sum } from '../../core/numbers.ts';

export type Interval = [low: number, high: number];

/**
 * Sums over games, each of which adds a `part` of a `whole`: one win of one try, or nine boards won of twelve. They are
 * whole numbers, so the order in which workers finish cannot change them.
 */
export interface Ratio {
  games: number;
  part: number;
  whole: number;
  partPart: number;
  partWhole: number;
  wholeWhole: number;
}

export const Z95 = 1.959964;

export const emptyRatio = (): Ratio => ({ games: 0, part: 0, whole: 0, partPart: 0, partWhole: 0, wholeWhole: 0 });

export const mean = (values: readonly number[]): number => sum(values) / values.length;
export const rateOf = ({ part, whole }: Ratio): number => (whole > 0 ? part / whole : 0);
export const rounded = (value: number, places = 4): number => Number(value.toFixed(places)) + 0;

/** Wilson's score interval, which holds up at rates near 0 and 1. */
export function wilson(rate: number, tries: number): Interval {
  if (tries <= 0) return [0, 1];
  const pull = (Z95 * Z95) / tries;
  const half = Math.sqrt(pull * rate * (1 - rate) + (pull * pull) / 4);
  return [Math.max(0, (rate + pull / 2 - half) / (1 + pull)), Math.min(1, (rate + pull / 2 + half) / (1 + pull))];
}

/** Student's t for a normal `z`, by the first terms of its series (Abramowitz and Stegun 26.7.5). */
const student = (z: number, freedom: number): number =>
  z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);

/**
 * The variance of a ratio's estimate, taking games, and not the tries within them, as independent. From a few games it
 * is itself a guess, so it is raised until `z` does the work of Student's t.
 */
function varianceOf(ratio: Ratio, z: number): number {
  const { games, whole } = ratio;
  const rate = rateOf(ratio);
  const squares = Math.max(0, ratio.partPart - 2 * rate * ratio.partWhole + rate * rate * ratio.wholeWhole);
  return games < 2 ? Infinity : (squares / whole ** 2) * (games / (games - 1)) * (student(z, games - 1) / z) ** 2;
}

/**
 * The interval of a win rate. The boards of one journey share its luck, so they count for as many independent tries
 * as would give their variance (Kish's effective size), and never for more than there were.
 */
export function intervalOf(ratio: Ratio): Interval {
  const { games, whole } = ratio;
  const rate = rateOf(ratio);
  if (whole === games || games < 2 || rate === 0 || rate === 1) return wilson(rate, games);
  return wilson(rate, Math.min(whole, (rate * (1 - rate)) / varianceOf(ratio, Z95)));
}

/** One imagined disagreement each way (Bonett and Price) keeps a few games from seeming to prove a difference of 0. */
function around(difference: number, variance: number, tries: number, z: number): Interval {
  const half = z * Math.sqrt(variance + 2 / (tries * tries));
  return [Math.max(-1, difference - half), Math.min(1, difference + half)];
}

/** For a ratio whose parts are wins gained less wins lost between twin games. */
export const gainInterval = (ratio: Ratio, z = Z95): Interval =>
  ratio.whole > 0 ? around(rateOf(ratio), varianceOf(ratio, z), ratio.whole, z) : [-1, 1];

/** Each game's part and whole, in the order of the seeds. */
export type Series = ReadonlyArray<readonly [part: number, whole: number]>;

/** The second rate less the first, where the two played the same seeds. Their shared luck cancels. */
export function pairedDifference(first: Series, second: Series): { difference: number; interval: Interval } {
  const [a, b] = [first, second].map((series) => {
    const whole = sum(series.map((game) => game[1]));
    const rate = sum(series.map((game) => game[0])) / whole;
    return { whole, rate, errors: series.map((game) => (game[0] - rate * game[1]) / whole) };
  });
  if (a.whole === 0 || b.whole === 0) return { difference: 0, interval: [-1, 1] };
  const variance = sum(a.errors.map((error, game) => (b.errors[game] - error) ** 2));
  return { difference: b.rate - a.rate, interval: around(b.rate - a.rate, variance, Math.min(a.whole, b.whole), Z95) };
}

/** The `z` at which so many intervals all hold together 95% of the time: Bonferroni, by Abramowitz and Stegun 26.2.23. */
export function zForAll(count: number): number {
  const t = Math.sqrt(-2 * Math.log(0.025 / Math.max(1, count)));
  return t - (2.515517 + 0.802853 * t + 0.010328 * t * t) / (1 + 1.432788 * t + 0.189269 * t * t + 0.001308 * t ** 3);
}

export interface Spread {
  mean: number;
  least: number;
  /** A tenth of games are below `low`, and a tenth above `high`. */
  low: number;
  median: number;
  high: number;
  most: number;
  /** Each value, with how many games had it. */
  counts: Array<[value: number, games: number]>;
}

export function spreadOf(histogram: ReadonlyMap<number, number> | undefined): Spread | undefined {
  if (!histogram?.size) return undefined;
  const counts = [...histogram].sort((a, b) => a[0] - b[0]);
  const total = sum([...histogram.values()]);
  const at = (tenths: number): number => {
    let below = 0;
    for (const [value, games] of counts) {
      below += games;
      if (below * 10 >= tenths * total) return value;
    }
    return counts[0][0];
  };
  const average = rounded(sum(counts.map(([value, games]) => value * games)) / total, 2);
  return { mean: average, least: at(0), low: at(1), median: at(5), high: at(9), most: at(10), counts };
}
