// Runs a game's code in threads that can be stopped. The main thread stays free, to show progress and to hear Ctrl-C.
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { serialize } from 'node:v8';
import { Tinypool } from 'tinypool';
import { Fault, Faults, Report } from '../../content/diagnostics.ts';
import { quote } from '../../content/names.ts';
import { throughJson } from '../../core/data.ts';
import type { GameData } from '../../player/game-data.ts';
import type { Code } from '../build/bundle.ts';
import { ownFile } from '../build/home.ts';
import { BUNDLE_NAME, bundleForNode, type Traced } from '../build/run.ts';
import type { LoadedGame } from '../driver/driver.ts';
import { NEVER_ENDS } from './time-limit.ts';
import type { Call } from './watchdog.ts';

/** What a sandbox can be asked. Inputs and outputs are copied between threads, so they are plain data. */
export type AnyTasks = Record<string, (loaded: LoadedGame, input: never) => unknown>;
export type Input<Task extends AnyTasks[string]> = Parameters<Task>[1];
export type Output<Task extends AnyTasks[string]> = Awaited<ReturnType<Task>>;

export interface Limits {
  readonly workers: number;
  /** What each worker may use. */
  readonly megabytes?: number;
}

/** How long a task runs before the watchdog looks at it. A look slows the code, so they become rarer. */
const LOOKS_MS = { first: 500, rarest: 8000 };

/** The room for new objects. Left alone, V8 keeps enlarging it through a long run, though a bot's garbage dies at once. */
const YOUNG_MB = 12;

/** In memory that every thread shares, so that it can go with each task at no cost. */
function shared(value: unknown): Uint8Array {
  const bytes = serialize(value);
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

const poolFor = ({ workers, megabytes }: Limits) =>
  new Tinypool({
    filename: pathToFileURL(ownFile('tools/sandbox/worker.js')).href,
    minThreads: 1,
    maxThreads: workers,
    idleTimeout: 60_000,
    execArgv: [],
    useAtomics: false,
    // A search stops itself at its budget. The rest is room for its garbage, and for a table that doubles.
    resourceLimits: megabytes
      ? { maxOldGenerationSizeMb: 2 * megabytes + 256 }
      : { maxYoungGenerationSizeMb: YOUNG_MB },
  });

export class Sandbox<Tasks extends AnyTasks> {
  private readonly program: { script: Uint8Array; filename: string };
  private readonly games = new WeakMap<GameData, { serial: number; data: Uint8Array }>();
  private serial = 0;

  private constructor(
    readonly traced: Traced,
    readonly limits: Limits,
    private readonly pool: Tinypool,
  ) {
    this.program = { script: shared(traced.bundle.script), filename: BUNDLE_NAME };
  }

  /** `main` is the text of a module like `tasksModule`. It is bundled with the game, so it uses nothing of Node's. */
  static async open<Tasks extends AnyTasks>(main: string, code: Code, limits: Limits = { workers: 1 }) {
    const report = new Report();
    // The first thread starts while the code is bundled.
    const pool = poolFor(limits);
    try {
      const traced = await bundleForNode(main, code, report);
      if (!traced) throw new Faults(report.diagnostics);
      return new Sandbox<Tasks>(traced, limits, pool);
    } catch (thrown) {
      await pool.destroy();
      throw thrown;
    }
  }

  /** Runs one task. If the game's code throws or hangs, it rejects with a fault that says what it was `doing`. */
  async ask<Name extends keyof Tasks>(data: GameData, name: Name, input: Input<Tasks[Name]>, doing: string) {
    // Through JSON, so that the code is given exactly what a page is given.
    const game = this.games.get(data) ?? { serial: ++this.serial, data: shared(throughJson(data)) };
    this.games.set(data, game);
    const thread = new Int32Array(new SharedArrayBuffer(4));
    const [done, stuck] = [new AbortController(), new AbortController()];
    if (this.traced.bundle.sources.size > 0) {
      this.untilStuck(thread, done.signal).then(
        (calls) => stuck.abort(this.faultOfHang(calls, doing)),
        () => {},
      );
    }
    try {
      const task = { program: this.program, game, name, input, thread };
      return (await this.pool.run(task, { signal: stuck.signal })) as Output<Tasks[Name]>;
    } catch (thrown) {
      if (stuck.signal.aborted) throw stuck.signal.reason;
      const report = new Report();
      this.traced.blame(thrown, doing, report);
      throw new Faults(report.diagnostics);
    } finally {
      done.abort();
    }
  }

  /** Inputs are drawn only as workers come free, and outputs are handed over in whatever order they finish. */
  async askAll<Name extends keyof Tasks>(
    data: GameData,
    name: Name,
    inputs: Iterable<Input<Tasks[Name]>>,
    take: (output: Output<Tasks[Name]>, input: Input<Tasks[Name]>) => void,
    doing: (input: Input<Tasks[Name]>) => string,
  ): Promise<void> {
    const waiting = Iterator.from(inputs);
    const work = async () => {
      for (const input of waiting) take(await this.ask(data, name, input, doing(input)), input);
    };
    await Promise.all(Array.from({ length: this.limits.workers }, work));
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  /** `thread` comes to hold the id of the thread that has taken the task. Rejects once the task is `done`. */
  private async untilStuck(thread: Int32Array, done: AbortSignal): Promise<Call[]> {
    for (let ms = LOOKS_MS.first; ; ms = Math.min(2 * ms, LOOKS_MS.rarest)) {
      await sleep(ms, undefined, { signal: done });
      const { stuckCalls } = await import('./watchdog.ts');
      const id = Atomics.load(thread, 0);
      const calls = id > 0 ? await stuckCalls(id, this.traced.placeAt.bind(this.traced), BUNDLE_NAME, done) : [];
      if (calls.length > 0) return calls;
    }
  }

  private faultOfHang(calls: readonly Call[], doing: string): Fault {
    const source = [...this.traced.bundle.sources.values()].join();
    // The bundler numbers a function whose name another file has too.
    const names = calls.flatMap(({ name }) => (source.includes(name) ? name : name.replace(/\d+$/, '')) || []);
    const [inner, outer] = [names[0], names.at(-1)];
    const caller = outer && outer !== inner ? `, which ${quote(outer)} calls,` : '';
    const what = inner ? `The function ${quote(inner)}${caller}` : 'This code';
    return new Fault(calls[0].place, `${what} was stopped as the game ${doing}: ${NEVER_ENDS}.`);
  }
}
