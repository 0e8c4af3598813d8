// Searches the numbers that a maker has marked until each aim is met, and then tries the result on fresh seeds.

import { Fault } from '../../../content/diagnostics.ts';
import { placeOf, shown } from '../../build/disk.ts';
import { experimentsFor, isFor, type Target, targetsOf } from '../aims.ts';
import type { Result } from '../experiment.ts';
import type { Aim, Mark } from '../section.ts';
import { type Run, simulate } from '../simulate.ts';
import { mean, Z95 } from '../statistics.ts';
import type { Subject } from '../subject.ts';
import { Dial } from './dial.ts';
import { diffOf, editsFor, Numbers, type Site, type Values } from './numbers.ts';

const MOST_ROUNDS = 12;

interface Tuned {
  changes: Array<{ file: string; field: string; from: number; to: number }>;
  diff: string[];
  /** On seeds that the search did not see. */
  results: Result[];
  values: Values;
}

/** The targets that share some numbers. They are tuned together, by their mean. */
interface Group {
  readonly dial: Dial;
  readonly targets: Target[];
}

const logOdds = (rate: number): number => Math.log((rate + 0.005) / (1.005 - rate));

/** Nothing, if a bot never got this far. */
function judge(targets: readonly Target[], results: readonly Result[]): { miss: number; isMet: boolean } | undefined {
  const pairs = targets.flatMap((target) => {
    const result = results.find((each) => isFor(target, each, each));
    return result?.games ? { ...result, band: target.band } : [];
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

class Tuner {
  readonly values = new Map<Site, number>();
  private readonly numbers: Numbers;

  constructor(
    private readonly subject: Subject,
    folder: string,
    private readonly run: Run,
  ) {
    this.numbers = new Numbers(folder);
  }

  sitesOf(aim: Aim, mark: Mark, { of }: Target): Site[] {
    const filled = (text: string) => text.replaceAll('{id}', of.id).replaceAll('{level}', of.level ?? '{level}');
    return this.numbers.find(filled(mark.file), filled(mark.field), aim.at(['tune', aim.tune.indexOf(mark)]));
  }

  async measure(targets: readonly Target[], stage: string, seed = this.run.seed): Promise<Result[]> {
    const { run } = this;
    const edited = await this.subject.edited(editsFor(this.values));
    const progress = (done: number, total: number) => run.progress?.(done, total, stage);
    return (await simulate(edited, experimentsFor(targets), { ...run, seed, progress })).results;
  }

  /** Turns every dial of one mark at once, on the same seeds each round. Gives the targets that it could not meet. */
  async search(aim: Aim, mark: Mark, targets: readonly Target[], stage: string): Promise<Target[]> {
    const groups = new Map<Site, Group>();
    for (const target of targets) {
      const sites = this.sitesOf(aim, mark, target);
      const group = groups.get(sites[0]) ?? { dial: new Dial(sites, mark, this.values), targets: [] };
      groups.set(sites[0], { ...group, targets: [...group.targets, target] });
    }
    const unmet = new Set(groups.values());
    const open = new Set(unmet);
    for (let round = 1; round <= MOST_ROUNDS && open.size > 0; round++) {
      const results = await this.measure(
        [...open].flatMap((group) => group.targets),
        `${stage}, round ${round}`,
      );
      for (const group of open) {
        const found = judge(group.targets, results);
        if (found?.isMet) unmet.delete(group);
        const goesOn = found ? !found.isMet && group.dial.turn(found.miss) : true;
        if (!goesOn) open.delete(group);
        if (unmet.has(group) && (!goesOn || round === MOST_ROUNDS)) group.dial.settle();
        for (const [site, value] of group.dial.values()) this.values.set(site, value);
      }
    }
    return [...unmet].flatMap((group) => group.targets);
  }
}

/** `only` holds the ids to tune. Default: all. */
export async function tune(subject: Subject, run: Run, only?: readonly string[]): Promise<Tuned> {
  const { folder, aims } = subject;
  const targets = targetsOf(subject).filter(({ of }) => !only || only.some((id) => id === of.id || id === of.level));
  if (folder === undefined || !targets.some(({ aim }) => aim.tune.length > 0)) {
    const cure = 'In the "lab" section of game.jsonc, give an aim a "tune" list.';
    throw new Fault(placeOf(subject.game), `Nothing ${only ? 'of that id ' : ''}is marked for tuning. ${cure}`);
  }
  const tuner = new Tuner(subject, folder, run);
  // A mistake in the last mark should not wait for the search of the first.
  for (const target of targets) for (const mark of target.aim.tune) tuner.sitesOf(target.aim, mark, target);
  for (const [index, aim] of aims.entries()) {
    let unmet = targets.filter((target) => target.aim === aim);
    for (const mark of aim.tune) unmet = await tuner.search(aim, mark, unmet, `Aim ${index + 1} of ${aims.length}`);
  }
  const results = await tuner.measure(targets, 'Fresh seeds', `${run.seed} afresh`);
  const changed = [...tuner.values].filter(([site, value]) => value !== site.value);
  return {
    changes: changed.map(([{ path, field, value }, to]) => ({ file: shown(path), field, from: value, to })),
    diff: diffOf(tuner.values),
    results: results.filter((result) => targets.some((target) => isFor(target, result, result))),
    values: tuner.values,
  };
}
