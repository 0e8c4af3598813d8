// The lab's quick work for the studio: bots on a draft while it is being drawn, and the outline of the last build.

import type { Compiled } from '../build/compile.ts';
import type { Batch, Experiment } from '../lab/experiment.ts';
import type { Outline } from '../lab/outline.ts';
import { MOST_MOVES } from '../lab/simulate.ts';
import { emptyTally, merge, ratioIn } from '../lab/simulation/tally.ts';
import { intervalOf } from '../lab/statistics.ts';
import { openLab } from '../lab/subject.ts';
import type { Tasks } from '../lab/tasks.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Builder } from './builder.ts';
import type { ContentFiles } from './content-files.ts';
import type { Stream } from './http.ts';
import type { Tried, Trying } from './protocol.ts';

/** The seed and the number of games are those of `baize sim`, so the two agree. */
export const SEED = '1';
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
    if (game) await this.inTurn(() => this.play(game, trying, stream));
  }

  outlineOf(game: Compiled): Promise<Outline> {
    return this.inTurn(async () => (await this.sandboxFor(game)).ask(game.data, 'outline', undefined, 'starts'));
  }

  private inTurn<Made>(work: () => Promise<Made>): Promise<Made> {
    const working = this.queue.then(work);
    this.queue = working.catch(() => this.close());
    return working;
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
