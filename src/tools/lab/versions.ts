// The versions of a game that `baize sim` compares: another folder, or one number over a range.

import { Misuse } from '../../content/diagnostics.ts';
import { placeOf } from '../build/disk.ts';
import type { Experiment } from './experiment.ts';
import { type Run, type Simulation, simulate } from './simulate.ts';
import { Subject } from './subject.ts';
import { editsFor, Numbers } from './tuning/numbers.ts';

export interface Range {
  readonly file: string;
  readonly field: string;
  readonly values: readonly number[];
}

type Versions = [name: string, Simulation][];

function staged(run: Run, stage: string): Run {
  return { ...run, paired: true, progress: (done, total) => run.progress?.(done, total, stage) };
}

export async function overRange(
  subject: Subject,
  experiments: readonly Experiment[],
  run: Run,
  range: Range,
): Promise<Versions> {
  if (subject.folder === undefined) throw new Misuse("Only a game's folder has numbers to vary.");
  const sites = new Numbers(subject.folder).find(range.file, range.field, placeOf(subject.game));
  if (sites.some((site) => site.isList && range.values.some((value) => value > site.value || value < 1))) {
    throw new Misuse('A list can only be shortened. Give values from 1 up to its length.');
  }
  const versions: Versions = [];
  for (const value of range.values) {
    const name = `${range.field} ${value}`;
    const edited = await subject.edited(editsFor(new Map(sites.map((site) => [site, value]))));
    versions.push([name, await simulate(edited, experiments, staged(run, name))]);
  }
  return versions;
}

/** The other game is the one that changes are measured from. It plays whichever of the experiments it has. */
export async function against(
  subject: Subject,
  experiments: readonly Experiment[],
  run: Run,
  other: string,
): Promise<Versions> {
  const before = await Subject.use(other, { workers: subject.workers }, (old) => {
    const has = (experiment: Experiment) =>
      old.outline.measurables.some(({ kind, id }) => kind === experiment.kind && id === experiment.id);
    if (!experiments.some(has)) throw new Misuse('The two games have none of these levels in common.');
    return simulate(old, experiments.filter(has), staged(run, other));
  });
  return [
    [other, before],
    [subject.game, await simulate(subject, experiments, staged(run, subject.game))],
  ];
}
