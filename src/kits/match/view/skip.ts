// Cuts short a cascade that is too long to watch, or too big to plan between two frames, and goes to its end.
import type { Beat, Step } from '../../../stage/beats.ts';
import { glide, vanish } from '../../../stage/motions.ts';
import { lengthOf } from '../../../stage/pace.ts';
import { type Scene, samePose } from '../../../stage/scene.ts';
import type { Seen } from '../rules/state.ts';
import { Flourishes } from './flourishes.ts';
import type { Grid } from './grid.ts';
import { WHITE } from './paint.ts';

/** Milliseconds before any hurrying. A player who has won already is kept waiting less. */
const LONGEST = { cascade: 13_000, finale: 6500 };
const MOST_STEPS = 2000;

const isExclusive = ({ exclusive = true }: Beat<Seen>): boolean => exclusive;

export const durationOf = (beats: readonly Beat<Seen>[]): number =>
  beats.filter(isExclusive).reduce((sum, { steps }) => sum + lengthOf(steps), 0);

/** `finale` is the place among the beats at which a finale began, if one has. */
export const isEnough = (beats: readonly Beat<Seen>[], finale = beats.length): boolean =>
  beats.reduce((sum, { steps }) => sum + steps.length, 0) > MOST_STEPS ||
  durationOf(beats) > LONGEST.cascade ||
  durationOf(beats.slice(finale)) > LONGEST.finale;

/** A ring spreads from the middle. Behind it, pieces that were yet to be cleared go, and the last ones take their places. */
export function planSkip(grid: Grid, key: number, shown: readonly Beat<Seen>[], from: Scene, to: Scene): Beat<Seen>[] {
  const { view, centre } = grid;
  const standing = new Map(from.pieces);
  for (const { steps } of shown.filter(isExclusive)) {
    for (const { piece, motion, enters, leaves } of steps) {
      const pose = standing.get(piece) ?? enters;
      if (leaves) standing.delete(piece);
      else if (pose) standing.set(piece, motion.at(pose, 1));
    }
  }
  const side = Math.max(view.width, view.height);
  const pace = 500 / side;
  const steps: Step[] = [];
  standing.forEach((pose, piece) => {
    if (to.pieces.has(piece)) return;
    steps.push({ piece, motion: vanish({ scale: 0.3 }), delay: pace * grid.apart(centre, pose), leaves: true });
  });
  to.pieces.forEach((rest, piece) => {
    const pose = standing.get(piece);
    if (pose && samePose(pose, rest)) return;
    const enters = { ...rest, scale: 0.3, alpha: 0 };
    steps.push({ piece, motion: glide(rest, { ms: 300 }), delay: 150 + pace * grid.apart(centre, rest), enters });
  });
  const lights = new Flourishes(grid, key, 'skip');
  lights.ring(0, centre, WHITE, Math.min(1.5 * side, 14));
  return [...lights.beats(), { name: 'skip', event: key, steps, view, cues: [{ sound: 'prism' }] }];
}
