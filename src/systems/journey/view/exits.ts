// The motions with which a look can make cleared pieces leave.
import type { Beat } from '../../../stage/beats.ts';
import { easeIn, easeOut } from '../../../stage/easing.ts';
import type { Motion } from '../../../stage/motions.ts';
import type { Pose } from '../../../stage/scene.ts';
import type { Look } from '../rules/book.ts';

type Exit = NonNullable<Look['leave']>;

/** In CSS pixels. */
const DRIFT = 22;

/** What each changes of a piece as it fades, when `t` of the time has passed. */
const WAYS: Record<Exit, (from: Pose, t: number) => Partial<Pose>> = {
  fade: () => ({}),
  shrink: ({ scale }, t) => ({ scale: scale * (1 - t) }),
  burst: ({ scale }, t) => ({ scale: scale * (1 + 0.6 * easeOut(t)) }),
  spin: ({ scale, turn }, t) => ({ scale: scale * (1 - t), turn: turn + 200 * t }),
  flip: ({ stretch }, t) => ({ stretch: stretch * (1 - t) }),
  rise: ({ y }, t) => ({ y: y - DRIFT * easeOut(t) }),
  drop: ({ y, turn }, t) => ({ y: y + DRIFT * easeIn(t), turn: turn + 25 * t }),
};

function leaving(exit: Exit, ms: number): Motion {
  const at = (from: Pose, t: number): Pose => ({
    ...from,
    ...WAYS[exit](from, t),
    alpha: from.alpha * (1 - easeIn(t)),
  });
  return { name: exit, ms, at };
}

/** Each takes as long as the motion that it replaces, so that the rest of the plan still fits. */
export const withExit = (beats: Beat<unknown>[], exit: Exit | undefined): Beat<unknown>[] =>
  exit
    ? beats.map((beat) => ({
        ...beat,
        steps: beat.steps.map((step) => (step.isCleared ? { ...step, motion: leaving(exit, step.motion.ms) } : step)),
      }))
    : beats;
