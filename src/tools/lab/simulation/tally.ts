// What games add up to. A tally holds only sums of whole numbers, so it stays small, and tallies merge in any order.
import { emptyRatio, type Ratio } from '../statistics.ts';

export interface Tally {
  readonly ratios: Map<string, Ratio>;
  readonly histograms: Map<string, Map<number, number>>;
}

export const emptyTally = (): Tally => ({ ratios: new Map(), histograms: new Map() });

export const ratioIn = ({ ratios }: Tally, name: string): Ratio => ratios.get(name) ?? emptyRatio();

function addSums({ ratios }: Tally, name: string, sums: Ratio): void {
  const ratio = ratios.get(name) ?? emptyRatio();
  for (const key of Object.keys(sums) as (keyof Ratio)[]) ratio[key] += sums[key];
  ratios.set(name, ratio);
}

/** Adds one game's share. Call it at most once a game for each name. */
export function addRatio(tally: Tally, name: string, part: number, whole = 1): void {
  addSums(tally, name, { games: 1, part, whole, partPart: part ** 2, partWhole: part * whole, wholeWhole: whole ** 2 });
}

export function addValue({ histograms }: Tally, name: string, value: number, times = 1): void {
  const histogram = histograms.get(name) ?? new Map<number, number>();
  histograms.set(name, histogram.set(value, (histogram.get(value) ?? 0) + times));
}

export function merge(into: Tally, { ratios, histograms }: Tally): void {
  for (const [name, ratio] of ratios) addSums(into, name, ratio);
  for (const [name, histogram] of histograms)
    for (const [value, times] of histogram) addValue(into, name, value, times);
}

/** The parts and wholes of one game, gathered as it goes. */
export class Shares extends Map<string, [part: number, whole: number]> {
  add(name: string, part: number, whole = 1): void {
    const [parts, wholes] = this.get(name) ?? [0, 0];
    this.set(name, [parts + part, wholes + whole]);
  }
}
