// Holds results to a maker's aims.

import { Fault } from '../../content/diagnostics.ts';
import { quote, suggest } from '../../content/names.ts';
import { sameData } from '../../core/data.ts';
import { clamp } from '../../core/numbers.ts';
import { JOURNEY } from '../../systems/journey/view/mode-id.ts';
import type { Conditions, Experiment, Kind, Measurable, Rate, Result, Verdict } from './experiment.ts';
import type { Outline } from './outline.ts';
import { AIMED_AT, type Aim } from './section.ts';
import { type Interval, rounded } from './statistics.ts';

/** One level, stop or journey, with the aim that it is held to. */
export interface Target {
  readonly aim: Aim;
  readonly of: Measurable;
  readonly conditions: Conditions;
  /** With this it is for the wins that earn so many stars, and not for wins. */
  readonly stars?: 2 | 3;
  /** As shares of 1. */
  readonly band: Interval;
}

/** What is wrong with giving an option this value, if anything. */
export function faultInOption({ options }: Outline, id: string, value: string): string | undefined {
  const values = options.get(id);
  if (!values) return `This game has no option ${quote(id)}.${suggest(id, options.keys())}`;
  return values.includes(value)
    ? undefined
    : `The option ${quote(id)} has no ${quote(value)}.${suggest(value, values)}`;
}

export const withInitialOptions = ({ options }: Outline, chosen: Conditions['options']): Conditions['options'] => ({
  ...Object.fromEntries([...options].map(([id, [initial]]) => [id, initial])),
  ...chosen,
});

const essenceOf = ({ bot, careless = 0, overlooks = 0, options, screen }: Conditions) => ({
  bot,
  failings: bot === 'greedy' ? [careless, overlooks] : [],
  options,
  screen,
});

export const sameConditions = (a: Conditions, b: Conditions): boolean => sameData(essenceOf(a), essenceOf(b));

/** Whether a result or a measurable is the one that a target is about. */
export const isFor = (target: Target, { kind, id }: { kind: Kind; id: string }, conditions: Conditions): boolean =>
  target.of.kind === kind && target.of.id === id && sameConditions(target.conditions, conditions);

function thingsFor(outline: Outline, aim: Aim): Measurable[] {
  const all = outline.measurables.filter(({ kind }) => kind === AIMED_AT[aim.for]);
  if (all.length === 0) throw new Fault(aim.at(['for']), `This game has no ${aim.for}. Change this aim, or remove it.`);
  const ids = all.map(({ id }) => id);
  const named = aim.only?.map((id, index) => {
    const found = ids.includes(id) ? id : aim.for === 'levels' && ids[Number(id) - 1];
    if (found) return found;
    throw new Fault(aim.at(['only', index]), `There is no ${quote(id)} among the ${aim.for}.${suggest(id, ids)}`);
  });
  return all.filter(({ id }) => named?.includes(id) ?? true);
}

function targetsOfAim(outline: Outline, aim: Aim): Target[] {
  const { bot, careless, overlooks, screen, percent, last = percent, swing = [0], stars } = aim;
  for (const [id, value] of Object.entries(aim.options)) {
    const fault = faultInOption(outline, id, value);
    if (fault) throw new Fault(aim.at(['options', id]), fault);
  }
  const conditions = { bot, careless, overlooks, screen, options: withInitialOptions(outline, aim.options) };
  return thingsFor(outline, aim).map((of, index, all) => {
    const along = index / Math.max(1, all.length - 1);
    const [least, most] = [0, 1].map((side) => percent[side] + (last[side] - percent[side]) * along);
    // A band that would swing past 0 or 100 stops there, and keeps its width.
    const shift = clamp(swing[index % swing.length], -least, 100 - most);
    return { aim, of, conditions, stars, band: [rounded((least + shift) / 100), rounded((most + shift) / 100)] };
  });
}

/** In the order of the aims, leaving out any that a later aim replaces. */
export function targetsOf({ outline, aims }: { outline: Outline; aims: readonly Aim[] }): Target[] {
  const all = aims.flatMap((aim) => targetsOfAim(outline, aim));
  return all.filter(
    (target) =>
      all.findLast((other) => other.stars === target.stars && isFor(other, target.of, target.conditions)) === target,
  );
}

/** The fewest experiments that measure all of these. */
export function experimentsFor(targets: readonly Target[]): Experiment[] {
  const experiments = targets.map(({ of: { kind, id }, conditions }): Experiment => {
    return kind === 'level' || kind === 'event'
      ? { ...conditions, kind, id }
      : { ...conditions, kind: 'journey', id: JOURNEY };
  });
  return [
    ...new Map(
      experiments.map((experiment) => [
        JSON.stringify([experiment.kind, experiment.id, essenceOf(experiment)]),
        experiment,
      ]),
    ).values(),
  ];
}

export function verdictOn({ rate, interval }: Rate, [least, most]: Interval): Verdict {
  if (interval[1] < least) return 'low';
  if (interval[0] > most) return 'high';
  return rate >= least && rate <= most ? 'met' : 'unsure';
}

/** The rate in a result that a target is held against. A level that was never won has none of stars. */
export const rateFor = ({ stars }: Target, result: Result): Rate | undefined =>
  stars ? result.stars?.find((each) => each.stars === stars) : result;

/** A result with the aims that are for it and for its stars, and the verdict on each. */
export function withAims(result: Result, targets: readonly Target[]): Result {
  const judged = <Judged extends Rate>(rate: Judged, stars?: number): Judged => {
    const aim = targets.find((target) => target.stars === stars && isFor(target, result, result))?.band;
    return { ...rate, aim, verdict: aim && verdictOn(rate, aim) };
  };
  return { ...judged(result), stars: result.stars?.map((each) => judged(each, each.stars)) };
}

export const verdictsIn = (result: Result): Verdict[] =>
  [result, ...(result.stars ?? [])].flatMap(({ verdict }) => verdict ?? []);

/** Whether its wins or its stars are surely off their aims. */
export const isOff = (result: Result): boolean =>
  verdictsIn(result).some((verdict) => verdict === 'low' || verdict === 'high');
