// Gathers the steps of one beat by the time at which each should begin.
import type { Step } from '../../../stage/beats.ts';
import type { Motion } from '../../../stage/motions.ts';

export class Script {
  readonly steps: Step[] = [];
  private readonly ends = new Map<string, number>();

  /** A piece that is busy at `time` begins when it is free. Returns when that is. */
  add(time: number, piece: string, motion: Motion, how: Pick<Step, 'enters' | 'leaves' | 'isCleared'> = {}): number {
    const free = this.ends.get(piece) ?? 0;
    const start = Math.max(time, free);
    this.steps.push({ piece, motion, delay: start - free, ...how });
    this.ends.set(piece, start + motion.ms);
    return start;
  }
}
