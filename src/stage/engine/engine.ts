// The engine owns the frame, the clock, input actions and the diagnostics overlay, and knows nothing of any one game.
import type { DeepReadonly } from '../../core/data.ts';
import { type Clock, WallClock } from './clocks.ts';
import { Diagnostics } from './diagnostics.ts';
import { gamepadReader } from './gamepad.ts';
import { Input } from './input.ts';
import { listenToKeys } from './keyboard.ts';
import type { Lent } from './lent.ts';

/** What a game may use while it initialises and updates. */
export interface EngineApi<S = unknown> {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** Canvas pixels to a CSS pixel. */
  readonly pixelRatio: number;
  /** Milliseconds since the start, by the engine's clock. */
  readonly time: number;
  readonly input: Pick<Input, 'bind' | 'actions' | 'pressed' | 'isDown'>;
  readonly diagnostics: { watch(name: string, read: (state: S) => unknown): void };
}

/** Where to draw. The context is scaled to CSS pixels, and is not cleared between frames. */
export interface Frame {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly time: number;
}

/** A game with state `S` and debug surface `D`. */
export interface Game<S, D = unknown> {
  /** Returns the pair `[state, debug]`. A game with no surface returns `[state, null]`. */
  initialize(api: EngineApi<NoInfer<S>>): readonly [S, D] | Promise<readonly [S, D]>;
  /** Returns the next state, and leaves this one as it is. */
  update(state: Lent<NoInfer<S>>, api: EngineApi<NoInfer<S>>, seconds: number): S;
  /** Called after every update, if the engine has a canvas. */
  render(state: DeepReadonly<NoInfer<S>>, frame: Frame): void;
}

/** Makes the next state from one that it may only read. */
export type Transition<S> = (state: DeepReadonly<S>) => S | DeepReadonly<S>;

interface EngineOptions<S, D> {
  game: Game<S, D>;
  width: number;
  height: number;
  /** Default: a `WallClock`. */
  clock?: Clock;
  canvas?: HTMLCanvasElement;
  /** @internal Called by `run()` for each picture on the screen, with the function that makes it. */
  around?(follow: () => void): void;
}

/** After a pause, `run()` catches up by no more than this. */
const LONGEST_CATCH_UP = 250;
const OVERLAY = 'engine.overlay';

export class Engine<S, D = unknown> {
  readonly input = new Input();
  readonly diagnostics = new Diagnostics<S>();
  /** How many frames have run. */
  frames = 0;
  private readonly api: { -readonly [Key in keyof EngineApi<S>]: EngineApi<S>[Key] };
  private readonly clock: Clock;
  private readonly listeners = new Set<(state: DeepReadonly<S>) => void>();
  private started?: { state: S; debug: D };
  private readGamepads?: () => void;
  private starting?: Promise<void>;
  private running?: { done: Promise<void>; stop(): void };

  constructor(private readonly options: EngineOptions<S, D>) {
    this.clock = options.clock ?? new WallClock();
    this.api = { width: 0, height: 0, pixelRatio: 1, time: 0, input: this.input, diagnostics: this.diagnostics };
    this.input.bind(OVERLAY, ['Backquote']);
    this.resize(options.width, options.height);
  }

  get state(): DeepReadonly<S> {
    return this.ready().state as DeepReadonly<S>;
  }

  /** The very object that the game's `initialize` returned. */
  get debug(): D {
    return this.ready().debug;
  }

  /** Milliseconds since the start, by the engine's clock. */
  get time(): number {
    return this.api.time;
  }

  /** Starts the game, once however often it is called. */
  initialize(): Promise<void> {
    this.starting ??= new Promise<unknown>((resolve) => resolve(this.options.game.initialize(this.api))).then(
      (pair) => {
        if (!Array.isArray(pair) || pair.length !== 2) {
          throw new TypeError(
            'initialize must return the pair [state, debug], or [state, null] with no debug surface.',
          );
        }
        this.started = { state: pair[0], debug: pair[1] };
      },
    );
    return this.starting;
  }

  /** Replaces the state with what `transition` makes of it, and returns that. */
  apply(transition: (state: Lent<S>) => S | DeepReadonly<S>): DeepReadonly<S>;
  apply(transition: Transition<S>): DeepReadonly<S>;
  apply(transition: (state: S) => S): DeepReadonly<S>;
  apply(transition: (state: never) => unknown): DeepReadonly<S> {
    const started = this.ready();
    const next = transition(started.state as never) as S;
    if (next === undefined && started.state !== undefined) throw new TypeError('The next state was not returned.');
    if (next !== started.state) {
      started.state = next;
      for (const listener of this.listeners) listener(this.state);
    }
    return this.state;
  }

  /** Calls `listener` whenever the state is replaced by another. Returns a function that ends that. */
  subscribe(listener: (state: DeepReadonly<S>) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Runs exactly `frames` frames, without waiting. */
  advance(frames = 1): Promise<void> {
    return new Promise((resolve) => {
      this.ready();
      if (!Number.isInteger(frames) || frames < 0) throw new RangeError(`Cannot advance by ${frames} frames.`);
      for (let left = frames; left > 0; left--) this.frame();
      resolve();
    });
  }

  /** Follows real time, and the keys and gamepads of the canvas's page, until `stop()`. Rejects if the game throws. */
  run(): Promise<void> {
    if (this.running) return this.running.done;
    const page = this.options.canvas?.ownerDocument?.defaultView;
    const stopKeys = page ? listenToKeys(page, this.input) : undefined;
    if (page) this.readGamepads ??= gamepadReader(page);
    const running = { done: Promise.resolve(), stop: () => {} };
    this.running = running;
    running.done = new Promise((resolve, reject) => {
      running.stop = () => {
        stopKeys?.();
        resolve();
      };
      const follow = this.follower();
      const { around = follow } = this.options;
      const loop = (): void => {
        if (this.running !== running) return;
        try {
          this.readGamepads?.();
          around(follow);
          if (page) page.requestAnimationFrame(loop);
          else setTimeout(loop, 1000 / 60);
        } catch (error) {
          reject(error);
          this.stop();
        }
      };
      loop();
    });
    return running.done;
  }

  stop(): void {
    this.running?.stop();
    this.running = undefined;
  }

  resize(width: number, height: number, pixelRatio = this.api.pixelRatio): void {
    Object.assign(this.api, { width, height, pixelRatio });
    const { canvas } = this.options;
    if (!canvas) return;
    // Setting a canvas's size wipes it, even to the size that it has.
    if (canvas.width !== Math.round(width * pixelRatio)) canvas.width = Math.round(width * pixelRatio);
    if (canvas.height !== Math.round(height * pixelRatio)) canvas.height = Math.round(height * pixelRatio);
  }

  private ready(): { state: S; debug: D } {
    if (!this.started) throw new Error('The engine has not started. Call "await engine.initialize()" first.');
    return this.started;
  }

  /** Returns a function that runs the frames that have fallen due since it was last called. */
  private follower(): () => void {
    if (this.clock.isWall) return () => this.frame();
    const wall = new WallClock(LONGEST_CATCH_UP);
    let owed = 0;
    return () => {
      for (owed += wall.tick(); owed > 0 && this.running;) owed -= Math.max(this.frame(), 0.1);
    };
  }

  private frame(): number {
    const { api, input, diagnostics } = this;
    const { game, canvas } = this.options;
    const began = performance.now();
    const ms = this.clock.tick();
    api.time += ms;
    this.frames++;
    input.beginFrame();
    if (input.pressed(OVERLAY)) diagnostics.toggle();
    this.apply((state) => game.update(state, api, ms / 1000));
    const context = canvas?.getContext('2d');
    if (context) {
      const { width, height, pixelRatio, time } = api;
      context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
      game.render(this.state, { context, width, height, pixelRatio, time });
    }
    diagnostics.record(ms, performance.now() - began);
    if (canvas?.ownerDocument) diagnostics.show(canvas.ownerDocument, this.ready().state);
    return ms;
  }
}

export const createEngine = <S, D = unknown>(options: EngineOptions<S, D>): Engine<S, D> => new Engine(options);
