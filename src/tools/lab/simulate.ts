// Plays experiments on every worker, and compares versions of a game on the same seeds.

import { quote } from '../../content/names.ts';
import { sameConditions, targetsOf } from './aims.ts';
import type { Batch, Experiment, Manner, Result } from './experiment.ts';
import type { LoggedGame } from './replay.ts';
import { resultsOf, roundedInterval } from './results.ts';
import { emptyTally, merge, type Tally } from './simulation/tally.ts';
import { pairedDifference, rounded, type Series } from './statistics.ts';
import type { Progress, Subject } from './subject.ts';

export const MOST_MOVES = 1000;

export interface Run extends Partial<Manner> {
  readonly seed: string;
  readonly games: number;
  readonly progress?: Progress;
}

export interface Simulation {
  readonly results: Result[];
  /** If they were asked for, in the order of the experiments and their seeds. */
  readonly logs: LoggedGame[];
  /** Each result's games one by one, if the run was `paired`. */
  readonly series: Map<Result, Series>;
}

/** Enough for an interval of five points either way, unless games are slow. */
export const usualGames = (experiments: readonly Experiment[]): number =>
  experiments.some(({ kind, bot }) => kind === 'journey' || bot === 'tree') ? 100 : 400;

/** Small enough to keep every worker busy to the end, and large enough that messages cost little. */
function batchSize({ kind, bot }: Experiment, games: number, workers: number): number {
  return Math.min(bot === 'tree' ? 1 : kind === 'journey' ? 5 : 100, Math.ceil(games / (2 * workers)));
}

function* batchesOf(experiments: readonly Experiment[], run: Run, workers: number): Generator<Batch> {
  const { seed, games, mostMoves = MOST_MOVES, items = false, paired = false, record = false } = run;
  for (const experiment of experiments) {
    const size = batchSize(experiment, games, workers);
    for (let from = 0; from < games; from += size) {
      yield { experiment, from, to: Math.min(games, from + size), seed, mostMoves, items, paired, record };
    }
  }
}

function seriesOf({ histograms }: Tally, { kind, id }: Result, games: number): Series {
  const [parts, wholes] = ['parts', 'wholes'].map((name) => histograms.get(`${name} ${kind} ${id}`));
  return Array.from({ length: games }, (_, game) => [parts?.get(game) ?? 0, wholes?.get(game) ?? 0]);
}

export async function simulate(
  subject: Subject,
  experiments: readonly Experiment[],
  run: Run,
  targets = targetsOf(subject),
): Promise<Simulation> {
  const gathered = new Map(
    experiments.map((experiment) => [experiment, { tally: emptyTally(), logs: [] as LoggedGame[] }]),
  );
  let done = 0;
  run.progress?.(done, experiments.length * run.games);
  await subject.perform(
    'play',
    batchesOf(experiments, run, subject.workers),
    (played, { experiment, from, to }) => {
      const { tally, logs } = gathered.get(experiment) ?? played;
      merge(tally, played.tally);
      for (const [index, log] of played.logs.entries()) logs[from + index] = log;
      done += to - from;
      run.progress?.(done, experiments.length * run.games);
    },
    ({ experiment }) => `plays ${quote(experiment.id)} with the ${experiment.bot} bot`,
  );
  const series = new Map<Result, Series>();
  const results = [...gathered].flatMap(([experiment, { tally }]) => {
    const found = resultsOf(subject.outline, targets, experiment, tally, run.items ?? false);
    if (run.paired) for (const result of found) series.set(result, seriesOf(tally, result, run.games));
    return found;
  });
  return { results, series, logs: [...gathered.values()].flatMap(({ logs }) => logs) };
}

/** Names each result's version, and says how it differs from its twin in the first. Twins are put side by side. */
export function compare(versions: ReadonlyArray<readonly [name: string, Simulation]>): Result[] {
  const groups: Array<{ first: Result; series?: Series; results: Result[] }> = [];
  for (const [version, { results, series }] of versions) {
    for (const result of results) {
      const games = series.get(result);
      const group = groups.find(
        ({ first }) => first.kind === result.kind && first.id === result.id && sameConditions(first, result),
      );
      const paired = group?.series && games && pairedDifference(group.series, games);
      const change = paired && { difference: rounded(paired.difference), interval: roundedInterval(paired.interval) };
      if (group) group.results.push({ ...result, version, change });
      else groups.push({ first: result, series: games, results: [{ ...result, version }] });
    }
  }
  return groups.flatMap(({ results }) => results);
}
