// What a game offers the lab's tab: its levels, its options, and the numbers in its files that could be tuned.

import { relative } from 'node:path';
import type { Path } from '../../content/kit.ts';
import { titleFrom } from '../../content/names.ts';
import { shapeOf } from '../../content/walk.ts';
import { isRecord } from '../../core/data.ts';
import { unlessThrown } from '../../core/thrown.ts';
import { shown } from '../build/disk.ts';
import type { Outline } from '../lab/outline.ts';
import { levelsNamed } from '../lab/plan.ts';
import { AIMED_AT, labSystem } from '../lab/section.ts';
import { presets } from '../presets/kind.ts';
import type { Builder } from './builder.ts';
import type { ContentFiles } from './content-files.ts';
import { formSchemaOf } from './forms.ts';
import { Refusal } from './http.ts';
import type { DraftLab } from './lab.ts';
import { type FormSchema, SETTINGS, type Survey, type Tunable } from './protocol.ts';

/** Fields whose numbers make no game harder. */
const NOT_TUNED = ['format', 'order', 'stars', labSystem.name];
const MOST_TUNABLES = 2000;

/** The kind of content that has a file for each level. */
export function levelFilesOf(builder: Builder, outline: Outline): ContentFiles | undefined {
  const all = builder.allFiles();
  const levels = levelsNamed(outline);
  const holdsLevels = (files: ContentFiles) => {
    const ids = new Set(files.list().map(({ id }) => id));
    return levels.every(({ id }) => ids.has(id));
  };
  return all.find(({ kind }) => kind.name === builder.kit?.editor?.kind) ?? all.find(holdsLevels);
}

/** Each whole number in a value, with a range round it that its schema allows. */
function* rangesIn(value: unknown, schema: FormSchema = {}, path: Path = []): Generator<[string, number, number]> {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) {
    const { minimum = 0, maximum = Infinity } = schema;
    const [from, to] = [Math.max(minimum, Math.floor(value / 3)), Math.min(maximum, Math.max(10, 3 * value))];
    if (from < to) yield [path.join('.'), from, to];
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* rangesIn(item, schema.items || undefined, [...path, index]);
  } else if (isRecord(value)) {
    for (const [name, inner] of Object.entries(value))
      if (!NOT_TUNED.includes(name)) yield* rangesIn(inner, schema.properties?.[name], [...path, name]);
  }
}

/** A list for each file. One that cannot be read is passed over. */
function tunablesIn(files: ContentFiles): Array<{ id: string; tunables: Tunable[] }> {
  const schema = formSchemaOf(files.kind);
  return files.list().flatMap(({ id, name }) => {
    const sheet = unlessThrown(() => files.read(id));
    if (!sheet) return [];
    const file = shown(relative(files.game, sheet.file));
    const owner = files.kind.name === SETTINGS ? "The game's settings" : `${titleFrom(files.kind.one)}: ${name}`;
    const tunables = [...rangesIn(sheet.fields, schema)].map(([field, from, to]) => ({ owner, file, field, from, to }));
    return { id, tunables };
  });
}

/** The numbers that every level has, so that each level can be tuned by its own. */
function sharedBy(levels: ContentFiles): Tunable[] {
  const lists = tunablesIn(levels);
  const fields = Map.groupBy(
    lists.flatMap(({ tunables }) => tunables),
    ({ field }) => field,
  );
  return [...fields]
    .filter(([, all]) => all.length === lists.length)
    .map(([field, all]) => ({
      owner: `Each ${levels.kind.one}'s own`,
      file: `content/${levels.kind.name}/{level}.jsonc`,
      field,
      from: Math.min(...all.map(({ from }) => from)),
      to: Math.max(...all.map(({ to }) => to)),
    }));
}

export async function surveyOf(builder: Builder, lab: DraftLab): Promise<Survey> {
  const { good } = builder;
  if (!good || good.kit.bare) throw new Refusal(422, 'The lab needs a game that builds, and has rules.');
  const outline = await lab.outlineOf(good);
  const levels = levelFilesOf(builder, outline);
  const settingsFirst = builder
    .allFiles()
    .toSorted((a, b) => +(b.kind.name === SETTINGS) - +(a.kind.name === SETTINGS));
  const singles = settingsFirst.flatMap((files) => (files.kind === presets ? [] : tunablesIn(files)));
  const subjects = Object.keys(AIMED_AT) as Survey['subjects'];
  return {
    levels: levelsNamed(outline).map(({ id, name }, at) => ({ id: outline.areLevelsHashed ? `${at + 1}` : id, name })),
    options: outline.offered,
    subjects: subjects.filter((subject) => outline.measurables.some(({ kind }) => kind === AIMED_AT[subject])),
    tunables: [...(levels ? sharedBy(levels) : []), ...singles.flatMap(({ tunables }) => tunables)].slice(
      0,
      MOST_TUNABLES,
    ),
    isPuzzle: outline.isPuzzle,
    hasSeats: outline.hasSeats,
    curve: builder.folder === undefined ? undefined : good.kit.generator?.curve,
    hasThresholds: levels !== undefined && 'stars' in shapeOf(levels.kind.schema),
  };
}
