// Turns what a maker asks of `baize sim` into experiments: each thing, under each combination of conditions.

import { Misuse } from '../../content/diagnostics.ts';
import { quote, suggest } from '../../content/names.ts';
import { experimentsFor, faultInOption, targetsOf, withInitialOptions } from './aims.ts';
import type { Conditions, Experiment, Measurable, Seated } from './experiment.ts';
import type { Outline } from './outline.ts';
import type { Subject } from './subject.ts';

interface Wanted {
  /** Ids, or numbers counted from 1. `all` is every level. */
  readonly levels?: readonly string[];
  readonly events?: boolean;
  readonly journey?: boolean;
  /** Whatever the game's aims are for, under their own conditions. */
  readonly aims?: boolean;
  /** Each option's values. `all` is every value. */
  readonly options?: ReadonlyMap<string, readonly string[]>;
  readonly screens?: readonly string[];
  readonly bots?: readonly Seated[];
  readonly opponent?: Seated;
}

export function levelsNamed({ measurables }: Outline, names: readonly string[] = ['all']): Measurable[] {
  const levels = measurables.filter(({ kind }) => kind === 'level');
  const ids = levels.map(({ id }) => id);
  const found = names.flatMap((name) => {
    const level = levels.find(({ id }) => id.toLowerCase() === name.toLowerCase()) ?? levels[Number(name) - 1];
    if (level || name === 'all') return level ?? levels;
    throw new Misuse(`There is no level ${quote(name)}.${suggest(name, ids) || ` Use a number up to ${ids.length}.`}`);
  });
  return [...new Set(found)];
}

function thingsWanted(outline: Outline, { levels, events, journey }: Wanted): Measurable[] {
  const allOf = (wanted: Experiment['kind'], what: string): Measurable[] => {
    const found = outline.measurables.filter(({ kind }) => kind === wanted);
    if (found.length === 0) throw new Misuse(`This game has no ${what}.`);
    return found;
  };
  return [
    ...(levels || !(events || journey) ? levelsNamed(outline, levels) : []),
    ...(events ? allOf('event', 'events with puzzles') : []),
    ...(journey ? allOf('journey', 'journey') : []),
  ];
}

export function optionsWanted(outline: Outline, options: Wanted['options'] = new Map()): Conditions['options'][] {
  let combinations = [withInitialOptions(outline, {})];
  for (const [id, named] of options) {
    const values = new Set(named.flatMap((value) => (value === 'all' && outline.options.get(id)) || value));
    for (const value of values) {
      const fault = faultInOption(outline, id, value);
      if (fault) throw new Misuse(fault);
    }
    combinations = combinations.flatMap((others) => [...values].map((value) => ({ ...others, [id]: value })));
  }
  return combinations;
}

export function plan(subject: Subject, wanted: Wanted): Experiment[] {
  const { screens = ['tall'], bots = [{ bot: 'greedy' }], opponent } = wanted;
  if (wanted.aims) return experimentsFor(targetsOf(subject));
  const things = thingsWanted(subject.outline, wanted);
  return optionsWanted(subject.outline, wanted.options).flatMap((options) =>
    screens.flatMap((screen) =>
      bots.flatMap((seated) =>
        things.map(({ kind, id }) => ({ ...seated, kind, id, options, screen, opponent }) as Experiment),
      ),
    ),
  );
}
