// Clocks say how long each frame is. All of a game's time comes from one, so a test can step a game exactly.

export interface Clock {
  /** The length of the next frame, in milliseconds. */
  tick(): number;
  /** Whether the lengths already follow real time. `run()` paces any other clock to keep up with it. */
  readonly isWall?: boolean;
}

function frameLength(ms: number): number {
  if (!(ms > 0 && ms < Infinity)) throw new RangeError(`A frame must last more than 0 milliseconds, not ${ms}.`);
  return ms;
}

/** Real time. A gap longer than `longest`, as when the page was hidden, counts as that long. */
export class WallClock implements Clock {
  readonly isWall = true;
  private last?: number;

  constructor(private readonly longest = 100) {}

  tick(): number {
    const now = performance.now();
    const ms = Math.min(now - (this.last ?? now), this.longest);
    this.last = now;
    return ms;
  }
}

/** Frames of the given lengths in turn, starting over after the last. */
export class ScriptedClock implements Clock {
  private readonly lengths: number[];
  private frames = 0;

  constructor(lengths: readonly number[]) {
    if (lengths.length === 0) throw new RangeError('A scripted clock needs the length of at least one frame.');
    this.lengths = lengths.map(frameLength);
  }

  tick(): number {
    return this.lengths[this.frames++ % this.lengths.length];
  }
}

/** Every frame the same length. */
export class ConstantClock extends ScriptedClock {
  constructor(ms: number) {
    super([ms]);
  }
}
