// The lab, as the studio uses it: bots on a draft while it is being drawn, and the report on the whole game.

import { availableParallelism } from 'node:os';
import type { Compiled } from '../build/compile.ts';
import type { Batch, Experiment } from '../lab/experiment.ts';
import { plan } from '../lab/plan.ts';
import { reportOf } from '../lab/report/report.ts';
import { MOST_MOVES, simulate } from '../lab/simulate.ts';
import { emptyTally, merge, ratioIn } from '../lab/simulation/tally.ts';
import { intervalOf } from '../lab/statistics.ts';
import { openLab, Subject } from '../lab/subject.ts';
import type { Tasks } from '../lab/tasks.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Builder } from './builder.ts';
import type { ContentFiles } from './content-files.ts';
import { Refusal, type Stream } from './http.ts';
import type { Measured, Measuring, Tried, Trying } from './protocol.ts';

/** The seed and the number of games are those of `baize sim`, so the two agree. */
const SEED = '1';
const GAMES = 400;
/** Few enough that the first rate comes at once, and that a newer draft is not kept waiting. */
const BATCH = 10;
const BOTS = ['greedy', 'random'] as const;

function* batchesOf(experiments: readonly Experiment[], signal: AbortSignal): Generator<Batch> {
  const manner = { seed: SEED, mostMoves: MOST_MOVES, items: false, paired: false, record: false };
  for (let from = 0; from < GAMES; from += BATCH) {
    for (const experiment of experiments) if (!signal.aborted) yield { ...manner, experiment, from, to: from + BATCH };
  }
}

/** Keeps one worker warm between drafts. */
export class DraftLab {
  private warm?: { key: string; sandbox: Sandbox<Tasks> };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly builder: Builder) {}

  async tryDraft(editable: ContentFiles, trying: Trying, stream: Stream<Tried>): Promise<void> {
    const { game, remarks, page } = await this.builder.tryOut(editable, trying);
    stream.send({ remarks, page });
    if (!game) return;
    const playing = this.queue.then(() => this.play(game, trying, stream));
    this.queue = playing.catch(() => this.close());
    await playing;
  }

  async close(): Promise<void> {
    const { warm } = this;
    this.warm = undefined;
    await warm?.sandbox.close();
  }

  private async sandboxFor(game: Compiled): Promise<Sandbox<Tasks>> {
    const { kit, code, data } = game;
    const key = [kit.page, ...(code.systems ?? []).map(({ name }) => name), data.code].join();
    if (this.warm?.key === key) return this.warm.sandbox;
    await this.close();
    this.warm = { key, sandbox: await openLab(game, { workers: 1 }) };
    return this.warm.sandbox;
  }

  private async play(game: Compiled, { id, screen, options }: Trying, stream: Stream<Tried>): Promise<void> {
    if (stream.signal.aborted) return;
    const sandbox = await this.sandboxFor(game);
    const tallies = new Map(
      BOTS.map((bot) => [{ kind: 'level', id, bot, screen, options } as Experiment, emptyTally()]),
    );
    const batches = batchesOf([...tallies.keys()], stream.signal);
    const rates = () =>
      [...tallies].flatMap(([{ bot }, tally]) => {
        const ratio = ratioIn(tally, `level ${id}`);
        return ratio.whole > 0 ? { bot, games: ratio.whole, wins: ratio.part, interval: intervalOf(ratio) } : [];
      });
    await sandbox.askAll(
      game.data,
      'play',
      batches,
      ({ tally }, { experiment }) => {
        merge(tallies.get(experiment) ?? emptyTally(), tally);
        stream.send({ rates: rates() });
      },
      ({ experiment }) => `plays with the ${experiment.bot} bot`,
    );
  }
}

export function measure(game: string, { what, games }: Measuring, stream: Stream<Measured>): Promise<void> {
  // One core is left for the browser.
  return Subject.use(game, { workers: Math.max(1, availableParallelism() - 1) }, async (subject) => {
    const experiments = plan(subject, { aims: what === 'aims', journey: what === 'journey' });
    if (experiments.length === 0)
      throw new Refusal(422, 'This game has no aims. State some in the "lab" section of game.jsonc.');
    const progress = (done: number, total: number): void => {
      stream.signal.throwIfAborted();
      stream.send({ done, total });
    };
    const { results } = await simulate(subject, experiments, { seed: SEED, games, progress });
    stream.send({ report: reportOf(subject.outline.title, { games, seed: SEED }, results) });
  });
}
