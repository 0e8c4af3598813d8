// Says how far some results are from their aims, and whether they are safely within them.
import { isFor, rateFor, type Target } from '../aims.ts';
import type { Result } from '../experiment.ts';
import { mean, Z95 } from '../statistics.ts';

const logOdds = (rate: number): number => Math.log((rate + 0.005) / (1.005 - rate));

/** Nothing, if a bot never got this far. */
export function judge(
  targets: readonly Target[],
  results: readonly Result[],
): { miss: number; isMet: boolean } | undefined {
  const pairs = targets.flatMap((target) => {
    const result = results.find((each) => isFor(target, each, each));
    const rate = result?.games ? rateFor(target, result) : undefined;
    return rate ? { ...rate, band: target.band } : [];
  });
  if (pairs.length === 0) return undefined;
  const rate = mean(pairs.map((pair) => pair.rate));
  const [least, most] = [0, 1].map((side) => mean(pairs.map(({ band }) => band[side])));
  // A rate at the edge of its aim is as likely outside it on other seeds. No rate can fall off 0 or 1.
  const error = mean(pairs.map(({ interval }) => interval[1] - interval[0])) / (2 * Z95 * Math.sqrt(pairs.length));
  const margin = Math.min(2 * error, (most - least) / 3);
  const isMet = (least === 0 || rate >= least + margin) && (most === 1 || rate <= most - margin);
  return { miss: logOdds(rate) - logOdds((least + most) / 2), isMet };
}
