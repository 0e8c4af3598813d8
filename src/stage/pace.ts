// Hurries beats that would keep a player waiting.
import type { Beat, Step } from './beats.ts';

/** These motions go back and forth, and are never hurried: frames would miss their swings. */
const WAGGLES = ['shake', 'riffle'];

/** Milliseconds until the last of these steps ends. Each must be for a different piece. */
export const lengthOf = (steps: readonly Step[]): number =>
  Math.max(0, ...steps.map(({ delay = 0, motion }) => delay + motion.ms));

/** The same beats, with their motions in `pace` of the time and their delays in `pauses` of it. */
export function paced<View>(beats: Beat<View>[], pace: number, pauses = pace): Beat<View>[] {
  const hurry = ({ delay = 0, motion, ...step }: Step): Step => ({
    ...step,
    delay: delay * pauses,
    motion: WAGGLES.includes(motion.name) ? motion : { ...motion, ms: motion.ms * pace },
  });
  return pace === 1 ? beats : beats.map((beat) => ({ ...beat, steps: beat.steps.map(hurry) }));
}
