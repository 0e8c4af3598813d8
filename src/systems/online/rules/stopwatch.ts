// Time as a host or a guest counts it. A device that has slept must not blame others for the silence, or find that every
// deadline has passed, so a jump of its clock counts as three seconds at most, and a step back as none.
import { clamp } from '../../../core/numbers.ts';

const LONGEST_LEAP_MS = 3000;

export class Stopwatch {
  time = 0;
  private last: number;

  constructor(private readonly now: () => number) {
    this.last = now();
  }

  /** Returns the milliseconds that it adds. */
  advance(): number {
    const now = this.now();
    const ms = clamp(now - this.last, 0, LONGEST_LEAP_MS);
    this.last = now;
    this.time += ms;
    return ms;
  }
}
