// Makes new levels from a kit's proposals: each is tuned to its place on the game's curve, given stars, and tried afresh.
import { join, resolve } from 'node:path';
import { Fault, Faults } from '../../../content/diagnostics.ts';
import type { Generator } from '../../../content/generator.ts';
import { find, folded, namesIn, placeOf, shown, statOf } from '../../build/disk.ts';
import { writeFiles } from '../../build/write.ts';
import { experimentsFor, type Target, withAims } from '../aims.ts';
import type { Result } from '../experiment.ts';
import { type Run, simulate } from '../simulate.ts';
import type { Subject } from '../subject.ts';
import { thresholdFor } from '../tuning/thresholds.ts';
import { Candidate } from './candidate.ts';
import { curveFor } from './curve.ts';

const MOST_ROUNDS = 30;
/** A survey plays this share of the games. */
const SURVEY = 0.2;

export interface Generated {
  /** Each file's text, by its path. */
  readonly files: ReadonlyMap<string, string>;
  /** On seeds that the search did not see, with the path of each level's file and what it brings in. */
  readonly results: Array<Result & { file: string; introduces?: string }>;
}

/** Numbers go on from the count of the files there, or from the highest number that one is named with. */
function firstNumberIn(folder: string, { kind }: Generator): number {
  const names = namesIn(folder).map(folded);
  const numbers = names.map((name) => Number(new RegExp(`^(?:${kind.one}-)?(\\d{1,6})\\b`).exec(name)?.[1] ?? 0));
  return Math.max(names.length, ...numbers) + 1;
}

class Workshop {
  constructor(
    private readonly subject: Subject,
    private readonly folder: string,
    private readonly candidates: readonly Candidate[],
    private readonly starTargets: readonly Target[],
    private readonly run: Run,
  ) {}

  pathOf({ target }: Candidate): string {
    return join(this.folder, `${target.of.id}.jsonc`);
  }

  textOf(candidate: Candidate): string {
    const { proposal, setting, isSettled, best, target } = candidate;
    const bands = this.starTargets.filter(({ of }) => of.id === target.of.id);
    const [two, three] = bands.map(({ band }) => (isSettled && best ? thresholdFor(best.result, band) : undefined));
    return proposal.text(setting, two && three ? [two, Math.max(three, two + 1)] : undefined);
  }

  /** The game with these levels in it. A proposal that fails the kit's own checks is replaced. */
  private async gameWith(candidates: readonly Candidate[]): Promise<Subject> {
    const edits = candidates.map((each) => [resolve(this.pathOf(each)), Buffer.from(this.textOf(each))] as const);
    try {
      return await this.subject.edited(new Map(edits));
    } catch (thrown) {
      const errors = thrown instanceof Faults ? thrown.diagnostics.filter(({ severity }) => severity === 'error') : [];
      const faulty = candidates.filter((each) =>
        errors.some(({ file }) => resolve(file) === resolve(this.pathOf(each))),
      );
      if (faulty.length === 0 || faulty.some((each) => each.isSettled || each.discard())) throw thrown;
      return this.gameWith(candidates);
    }
  }

  private async play(game: Subject, candidates: readonly Candidate[], stage: string, changes: Partial<Run>) {
    const progress = (done: number, total: number) => this.run.progress?.(done, total, stage);
    const experiments = experimentsFor(candidates.map(({ target }) => target));
    return (await simulate(game, experiments, { ...this.run, ...changes, progress }, [])).results;
  }

  async tune(): Promise<void> {
    const { games } = this.run;
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      const open = this.candidates.filter(({ isSettled }) => !isSettled);
      if (open.length === 0) return;
      const game = await this.gameWith(open);
      const groups = Map.groupBy(open, ({ isSurveying }) => (isSurveying ? Math.ceil(SURVEY * games) : games));
      for (const [count, group] of groups) {
        const results = await this.play(game, group, `Round ${round}`, { games: count });
        for (const [index, candidate] of group.entries()) candidate.learn(results[index]);
      }
    }
    for (const candidate of this.candidates) candidate.settle();
  }

  async tryAfresh(): Promise<Generated['results']> {
    const { candidates } = this;
    const results = await this.play(await this.gameWith(candidates), candidates, 'Fresh seeds', {
      seed: `${this.run.seed} afresh`,
    });
    return candidates.map((candidate, index) => ({
      ...withAims(results[index], [candidate.target, ...this.starTargets]),
      file: shown(this.pathOf(candidate)),
      introduces: candidate.proposal.introduces,
    }));
  }
}

export async function generate(subject: Subject, count: number, run: Run): Promise<Generated> {
  const { generator } = subject.kit;
  if (!generator || subject.folder === undefined) {
    throw new Fault(
      placeOf(subject.game),
      `The ${subject.kit.name} kit proposes no levels. Write them by hand, with: npx baize add`,
    );
  }
  const { name, one } = generator.kind;
  const folder = find(subject.folder, `content/${name}`) ?? join(subject.folder, 'content', name);
  const first = firstNumberIn(folder, generator);
  const ids = Array.from({ length: count }, (_, index) => `${one}-${String(first + index).padStart(2, '0')}`);
  const { targets, starTargets } = curveFor(subject, generator, ids);
  const { content } = subject.data;
  const candidates = targets.map(
    (target, index) => new Candidate(target, generator, { content, number: first + index, index, count }, run.seed),
  );
  const workshop = new Workshop(subject, folder, candidates, starTargets, run);
  await workshop.tune();
  const results = await workshop.tryAfresh();
  return { results, files: new Map(candidates.map((each) => [workshop.pathOf(each), workshop.textOf(each)])) };
}

export function writeLevels({ files }: Generated): void {
  for (const path of files.keys()) {
    if (statOf(path))
      throw new Fault(placeOf(path), 'This appeared during the work, so nothing was written. Generate again.');
  }
  writeFiles(files);
}
