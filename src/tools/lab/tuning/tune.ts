// Searches the numbers that a maker has marked until each aim is met, and then tries the result on fresh seeds.

import { Fault } from '../../../content/diagnostics.ts';
import { placeOf, shown } from '../../build/disk.ts';
import { experimentsFor, isFor, type Target, targetsOf } from '../aims.ts';
import type { Result } from '../experiment.ts';
import type { Aim, Mark } from '../section.ts';
import { type Run, simulate } from '../simulate.ts';
import type { Subject } from '../subject.ts';
import { fitted, NumbersDial } from './dial.ts';
import { judge } from './judge.ts';
import { diffOf, editsFor, Numbers, type Site, type Values } from './numbers.ts';
import { thresholdFor } from './thresholds.ts';

const MOST_ROUNDS = 12;

export interface Tuned {
  changes: Array<{ file: string; field: string; from: number; to: number }>;
  diff: string[];
  /** On seeds that the search did not see. */
  results: Result[];
  values: Values;
}

/** The targets that share some numbers. They are tuned together, by their mean. */
interface Group {
  readonly dial: NumbersDial;
  readonly targets: Target[];
}

const isThreshold = ({ stars }: Aim, { field }: Mark): boolean => stars !== undefined && /^stars\b/.test(field);

/** An aim for stars that marks nothing sets the level's own threshold. */
function marksOf({ tune, stars }: Aim): Mark[] {
  if (tune.length > 0 || !stars) return tune;
  return [{ file: 'content/levels/{level}.jsonc', field: `stars.${stars - 2}`, from: 1, to: 10_000_000, step: 1 }];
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
    return this.numbers.find(
      filled(mark.file),
      filled(mark.field),
      aim.at(aim.tune.includes(mark) ? ['tune', aim.tune.indexOf(mark)] : ['stars']),
    );
  }

  async measure(targets: readonly Target[], stage: string, seed = this.run.seed): Promise<Result[]> {
    const { run } = this;
    const edited = await this.subject.edited(editsFor(this.values));
    const progress = (done: number, total: number) => run.progress?.(done, total, stage);
    return (await simulate(edited, experimentsFor(targets), { ...run, seed, progress })).results;
  }

  /** Sets the thresholds of stars that are off their aims, from one run. */
  async setThresholds(aim: Aim, mark: Mark, targets: readonly Target[], stage: string): Promise<Target[]> {
    const results = await this.measure(targets, stage);
    return targets.filter((target) => {
      const result = results.find((each) => isFor(target, each, each));
      const threshold = result && thresholdFor(result, target.band);
      if (threshold === undefined) return true;
      if (judge([target], results)?.isMet) return false;
      const value = fitted(threshold, mark);
      for (const site of this.sitesOf(aim, mark, target)) this.setThreshold(site, value);
      return Math.abs(value - threshold) >= mark.step;
    });
  }

  /** A third star must need more than a second, so the other of the two gives way. */
  private setThreshold(site: Site, value: number): void {
    const [two, three] = this.numbers.siblingsOf(site);
    const now = (each: Site): number => this.values.get(each) ?? each.value;
    this.values.set(site, site === three ? Math.max(2, value) : value);
    if (!three || now(two) < now(three)) return;
    if (site === two) this.values.set(three, value + 1);
    else this.values.set(two, now(three) - 1);
  }

  /** Turns every dial of one mark at once, on the same seeds each round. Gives the targets that it could not meet. */
  async search(aim: Aim, mark: Mark, targets: readonly Target[], stage: string): Promise<Target[]> {
    const groups = new Map<Site, Group>();
    for (const target of targets) {
      const sites = this.sitesOf(aim, mark, target);
      const group = groups.get(sites[0]) ?? { dial: new NumbersDial(sites, mark, this.values), targets: [] };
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
  if (folder === undefined || !targets.some(({ aim }) => marksOf(aim).length > 0)) {
    const cure = 'In the "lab" section of game.jsonc, give an aim a "tune" list.';
    throw new Fault(placeOf(subject.game), `Nothing ${only ? 'of that id ' : ''}is marked for tuning. ${cure}`);
  }
  const tuner = new Tuner(subject, folder, run);
  // A mistake in the last mark should not wait for the search of the first.
  for (const target of targets) for (const mark of marksOf(target.aim)) tuner.sitesOf(target.aim, mark, target);
  for (const [index, aim] of aims.entries()) {
    let unmet = targets.filter((target) => target.aim === aim);
    const stage = `Aim ${index + 1} of ${aims.length}`;
    for (const mark of marksOf(aim)) {
      unmet = await (isThreshold(aim, mark)
        ? tuner.setThresholds(aim, mark, unmet, stage)
        : tuner.search(aim, mark, unmet, stage));
    }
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
