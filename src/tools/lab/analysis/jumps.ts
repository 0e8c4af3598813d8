// Finds breaks in a pose, pieces that come or go at once, and motions that lurch or never change their speed.
import type { Pose } from '../../../stage/scene.ts';
import { LIMITS } from './findings.ts';
import { angle, differenceBetween, distance, figure, growth } from './measures.ts';
import type { Detector, Flag, LineOf, Stepping, Viewer } from './viewer.ts';

const WHEN = { start: 'as its motion begins', end: 'as its motion ends', within: 'in the middle of its motion' };

/** A piece that appears or vanishes over an identical one makes no visible jump, so it is not a fault. */
function hasTwin(viewer: Viewer, piece: string, pose: Pose): boolean {
  const isTwin = (other?: Pose) => other !== undefined && differenceBetween(pose, other) === undefined;
  return [...viewer.poses.keys(), ...viewer.replaced.keys()].some(
    (other) => other !== piece && (isTwin(viewer.poses.get(other)) || isTwin(viewer.poseBefore(other))),
  );
}

function judge(
  viewer: Viewer,
  flag: Flag,
  piece: string,
  [before, after]: Array<Pose | undefined>,
  when: string,
): void {
  if (!viewer.shows(before) && !viewer.shows(after)) return;
  if (before && after) {
    const difference = differenceBetween(before, after);
    if (!difference) return;
    const { beat, after: earlier } = viewer.steps.get(piece) ?? {};
    const isGap = when === WHEN.start && earlier && earlier !== beat && earlier.plan === beat?.plan;
    if (isGap) flag('gap', `begins ${difference} away from where the beat "${earlier.name}" left it`, { piece });
    else flag('jump', `jumps by ${difference} ${when}`, { piece });
    return;
  }
  const shown = before ?? after;
  if (!shown || hasTwin(viewer, piece, shown)) return;
  const kind = before ? 'vanishes' : 'appears';
  flag(kind, `${kind} at once, at ${figure(100 * shown.alpha)}% opacity`, { piece });
}

export const breaks: Detector = (viewer, flag) => (line) => {
  if (line.type !== 'frame' || viewer.board.cuts) return;
  for (const { piece, before, after, edge } of viewer.breaks) judge(viewer, flag, piece, [before, after], WHEN[edge]);
  if (viewer.frames === 1) return;
  for (const [piece, pose] of line.poses) {
    if (!viewer.isStepping(piece)) judge(viewer, flag, piece, [viewer.poseBefore(piece), pose], 'with no motion');
  }
};

const MEASURES = [
  { of: distance, least: LIMITS.place, unit: ' px', times: 1 },
  { of: angle, least: LIMITS.turn, unit: ' degrees', times: 1 },
  { of: growth, least: LIMITS.scale, unit: '% of scale', times: 100 },
];

/** What a piece did in one frame, by each measure. */
interface Stride {
  readonly sizes: number[];
  readonly ms: number;
  readonly isSeen: boolean;
  /** A break in a pose has a finding of its own, so it is not also counted here. */
  readonly isBroken: boolean;
  readonly before?: number[];
}

export const lurches: Detector = (viewer, flag) => {
  let last = new Map<string, Stride>();
  let msBefore = 0;
  const check = (
    piece: string,
    { sizes, ms, isSeen, isBroken, before }: Stride,
    next: number[] | undefined,
    msNext: number,
  ) => {
    if (!isSeen || isBroken || Math.max(ms, msBefore, msNext) > LIMITS.frameMs) return;
    for (let index = 0; index < MEASURES.length; index++) {
      const { least, unit, times } = MEASURES[index];
      // Frames differ in length, so it is speeds that are compared.
      const beside = ms * Math.max(before ? before[index] / msBefore : 0, next ? next[index] / msNext : 0);
      if (sizes[index] <= least || sizes[index] <= LIMITS.step * beside + 1e-9) continue;
      flag(
        'jump',
        `moves ${figure(sizes[index] * times)}${unit} in one frame, and at most ${figure(beside * times)} in those beside it`,
        { piece },
      );
      return;
    }
  };
  let msLast = 0;
  return (line) => {
    const ms = viewer.at - viewer.earlier;
    if (viewer.board.cuts || (line.type !== 'rest' && (line.type !== 'frame' || !(ms > 0)))) return;
    const now = new Map<string, Stride>();
    for (const [piece, pose] of line.type === 'frame' ? line.poses : []) {
      const old = viewer.replaced.get(piece);
      if (!old || !pose) continue;
      const sizes = [distance(old, pose), angle(old, pose), growth(old, pose)];
      const isBroken = !viewer.isStepping(piece) || viewer.breaks.some((each) => isJumpOf(piece, each));
      const isSeen = old.alpha > LIMITS.opacity && pose.alpha > LIMITS.opacity;
      now.set(piece, { sizes, ms, isSeen, isBroken, before: last.get(piece)?.sizes });
    }
    for (const [piece, stride] of last) {
      // A piece that has left the board has no next frame to be compared with.
      if (viewer.poses.has(piece)) check(piece, stride, now.get(piece)?.sizes, ms);
    }
    [last, msBefore, msLast] = [now, msLast, ms];
  };
};

const isJumpOf = (piece: string, { before, after, ...line }: LineOf<'break'>): boolean =>
  line.piece === piece && !(before && after && differenceBetween(before, after) === undefined);

interface Pace {
  readonly step: Stepping;
  frames: number;
  gone: number;
  slowest: number;
  fastest: number;
}

/** Only a motion that is seen to its end is judged, since the middle of any looks steady. */
export const steadiness: Detector = (viewer, flag) => {
  const paces = new Map<string, Pace>();
  const conclude = (piece: string, { step, frames, gone, slowest, fastest }: Pace): void => {
    const { distance: least, frames: fewest, variation } = LIMITS.linear;
    if (frames < fewest || gone <= least || fastest - slowest >= variation * fastest) return;
    flag('linear', `keeps one speed for ${figure(step.line.ms)} ms`, { piece, beat: step.beat });
  };
  return (line) => {
    if (line.type !== 'frame' || viewer.board.cuts || !(viewer.at > viewer.earlier)) return;
    for (const [piece, pace] of paces) {
      const { at, ms } = pace.step.line;
      const latest = viewer.steps.get(piece);
      if (latest === pace.step && at + ms > viewer.at) continue;
      if (latest === pace.step || (latest?.line.at ?? 0) >= at + ms - 1e-3) conclude(piece, pace);
      paces.delete(piece);
    }
    for (const [piece, pose] of line.poses) {
      const [step, old] = [viewer.steps.get(piece), viewer.replaced.get(piece)];
      if (!step || !pose || !old || step.line.at > viewer.earlier || step.line.at + step.line.ms <= viewer.at) continue;
      const pace = paces.get(piece) ?? { step, frames: 0, gone: 0, slowest: Infinity, fastest: 0 };
      const gone = distance(old, pose) + angle(old, pose) + 100 * Math.abs(old.scale - pose.scale);
      const speed = gone / (viewer.at - viewer.earlier);
      if (pace.frames++ === 0) paces.set(piece, pace);
      if (pose.alpha > LIMITS.opacity) pace.gone += gone;
      pace.slowest = Math.min(pace.slowest, speed);
      pace.fastest = Math.max(pace.fastest, speed);
    }
  };
};
