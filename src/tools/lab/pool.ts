// Threads that each hold a copy of one bundle of the game and the lab. The main thread stays free to show progress.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { GameData } from '../../player/game-data.ts';
import { BUNDLE_NAME } from '../build/run.ts';
import type { Input, Output, Tasks } from './tasks.ts';

/** A worker's whole program. It is text, so that it runs alike from source and once built. */
const WORKER = `
  const { parentPort, workerData } = require('node:worker_threads');
  const { getHeapStatistics, setFlagsFromString } = require('node:v8');
  const used = (heap = getHeapStatistics()) => (heap.used_heap_size + heap.external_memory) / 2 ** 20;
  const exceeds = (megabytes) => {
    if (used() < megabytes) return false;
    setFlagsFromString('--expose-gc');
    require('node:vm').runInNewContext('gc')();
    return used() > 0.9 * megabytes;
  };
  const bundle = { exports: {} };
  require('node:vm').compileFunction(workerData, ['module', 'require'], { filename: '${BUNDLE_NAME}' })(bundle, require);
  const { make, tasks } = bundle.exports.default;
  let loaded;
  parentPort.on('message', async ({ data, name, input }) => {
    if (data) loaded = { data, tabletop: make(data), exceeds };
    parentPort.postMessage(await tasks[name](loaded, input));
  });`;

export interface Limits {
  readonly workers: number;
  /** What each worker may use. */
  readonly megabytes?: number;
}

/** What the game's code threw, with the input that it was working on. */
export class Crash<Given> extends Error {
  constructor(
    readonly thrown: unknown,
    readonly input: Given,
  ) {
    super('The game threw an error.');
  }
}

export class Pool {
  private readonly threads: { worker: Worker; data?: GameData }[] = [];

  constructor(
    readonly script: string,
    readonly limits: Limits,
  ) {}

  /** Inputs are drawn only as workers come free, and outputs are handed over in whatever order they finish. */
  async run<Name extends keyof Tasks>(
    data: GameData,
    name: Name,
    inputs: Iterable<Input<Name>>,
    take: (output: Output<Name>, input: Input<Name>) => void,
  ): Promise<void> {
    const waiting = inputs[Symbol.iterator]();
    const work = async (index: number) => {
      for (let next = waiting.next(); !next.done; next = waiting.next()) {
        this.threads[index] ??= { worker: this.start() };
        const thread = this.threads[index];
        const input = next.value;
        thread.worker.postMessage({ data: thread.data === data ? undefined : data, name, input });
        thread.data = data;
        const [output] = await once(thread.worker, 'message').catch((thrown) => {
          throw new Crash(thrown, input);
        });
        take(output, input);
      }
    };
    await Promise.all(Array.from({ length: this.limits.workers }, (_, index) => work(index)));
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.splice(0).map(({ worker }) => worker.terminate()));
  }

  private start(): Worker {
    const { megabytes } = this.limits;
    // A search stops itself at its budget. The rest is room for its garbage, and for a table that doubles.
    const resourceLimits = megabytes ? { maxOldGenerationSizeMb: 2 * megabytes + 256 } : {};
    const worker = new Worker(WORKER, {
      eval: true,
      execArgv: [],
      workerData: this.script,
      resourceLimits,
      stdout: true,
    });
    // Whatever a game prints must not get into the results.
    worker.stdout.on('data', (text) => process.stderr.write(text));
    return worker;
  }
}
