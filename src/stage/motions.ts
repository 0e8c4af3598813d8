// The dictionary of motions. A motion is a pure function of time that carries on from wherever its piece happens to be,
// so one cannot begin with a jump.
import { clamp } from '../core/numbers.ts';
import { type Easing, easeIn, easeInOut, easeOut } from './easing.ts';
import type { Pose } from './scene.ts';

export interface Motion {
  readonly name: string;
  readonly ms: number;
  /** The pose when `t` of the time has passed, from 0 to 1. At 0 it is `from`. */
  at(from: Pose, t: number): Pose;
}

interface Timing {
  ms?: number;
  ease?: Easing;
}

const mix = (a: number, b: number, amount: number): number => a + (b - a) * amount;

/** Fades from one face to another, carrying on with a fade that was interrupted. */
function faces({ face, blend }: Pose, to: string, amount: number): Pick<Pose, 'face' | 'blend'> {
  if (!blend) return { face, blend: to === face ? undefined : { face: to, amount } };
  if (to === blend.face) return { face, blend: { face: to, amount: mix(blend.amount, 1, amount) } };
  if (to === face) return { face, blend: { face: blend.face, amount: mix(blend.amount, 0, amount) } };
  // Only two faces can show at once, so the old fade is first run to its nearer end.
  const nearer = Math.round(blend.amount);
  if (amount < 0.4) return { face, blend: { face: blend.face, amount: mix(blend.amount, nearer, amount / 0.4) } };
  return { face: nearer ? blend.face : face, blend: { face: to, amount: (amount - 0.4) / 0.6 } };
}

/** The pose `amount` of the way from one to another. A piece on its way travels on the higher of the two layers. */
export function between(from: Pose, to: Pose, amount: number): Pose {
  return {
    x: mix(from.x, to.x, amount),
    y: mix(from.y, to.y, amount),
    turn: mix(from.turn, to.turn, amount),
    scale: Math.max(0, mix(from.scale, to.scale, amount)),
    layer: Math.max(from.layer, to.layer),
    alpha: clamp(mix(from.alpha, to.alpha, amount), 0, 1),
    stretch: mix(from.stretch, to.stretch, amount),
    ...faces(from, to.face, clamp(amount, 0, 1)),
  };
}

/** Makes a motion that begins exactly where the piece is and ends exactly at `to`. The caller gives only the poses between. */
export function motion(
  name: string,
  ms: number,
  to: Partial<Pose>,
  way: (from: Pose, to: Pose, t: number) => Pose,
): Motion {
  // Every frame passes the same starting pose, so the final pose is worked out only once.
  let start: Pose | undefined;
  let end: Pose;
  return {
    name,
    ms,
    at(from, t) {
      if (t <= 0) return from;
      if (from !== start) end = to.face === undefined ? { ...from, ...to } : { ...from, blend: undefined, ...to };
      start = from;
      return t >= 1 ? end : way(from, end, t);
    },
  };
}

/** Goes straight to `to`, which may be part of a pose: the rest stays as it is. */
export const glide = (to: Partial<Pose>, { ms = 180, ease = easeInOut }: Timing = {}): Motion =>
  motion('glide', ms, to, (from, end, t) => between(from, end, ease(t)));

/** Goes along a curve that bows to the left of its way by `bend` of the distance (to the right if negative). */
export const arc = (to: Partial<Pose>, { ms = 320, ease = easeInOut, bend = 0.2 }: Timing & { bend?: number } = {}) =>
  motion('arc', ms, to, (from, end, t) => {
    const along = ease(t);
    const straight = between(from, end, along);
    const bow = 4 * along * (1 - along) * bend;
    return { ...straight, x: straight.x + (end.y - from.y) * bow, y: straight.y - (end.x - from.x) * bow };
  });

/** Gathers speed, lands, and hops `bounce` pixels in the last `settle` milliseconds. */
export const fall = (to: Partial<Pose>, { ms = 360, settle = 110, bounce = 3 } = {}): Motion =>
  motion('fall', ms, to, (from, end, t) => {
    const landing = 1 - Math.min(settle / ms, 0.5);
    if (t < landing) return between(from, end, easeIn(t / landing));
    const hop = (t - landing) / (1 - landing);
    return { ...end, y: end.y - 4 * hop * (1 - hop) * bounce };
  });

/** Shakes its head, `by` pixels each way. Any quicker, and frames would miss its swings. */
export const shake = ({ ms = 320, by = 4 } = {}): Motion =>
  motion('shake', ms, {}, (from, _end, t) => ({
    ...from,
    x: from.x + Math.sin((t * ms) / 25) * Math.sin(t * Math.PI) * by,
  }));

/** Swells by a share of its size and comes back, `times` over. */
export const pulse = ({ ms = 400, by = 0.12, times = 1 } = {}): Motion =>
  motion('pulse', ms, {}, (from, _end, t) => ({
    ...from,
    scale: from.scale * (1 + by * Math.sin(t * Math.PI * times) ** 2),
  }));

/** Fades away, becoming `to` as it goes. Use it in a step that `leaves`. */
export const vanish = (to: Partial<Pose> = {}, { ms = 200, ease = easeOut }: Timing = {}): Motion =>
  motion('vanish', ms, { ...to, alpha: 0 }, (from, end, t) => ({
    ...between(from, end, ease(t)),
    alpha: from.alpha * (1 - easeIn(t)),
  }));

const TWIRL_MS = 170;

/**
 * If the motion changes its piece's layer, the piece twirls and takes the new layer while it is edge on, so that it is
 * never seen to pass through another. It rises at the start and sinks at the end.
 */
export const twirled = (inner: Motion): Motion => ({
  ...inner,
  at(from, t) {
    const [now, { layer }] = [inner.at(from, t), inner.at(from, 1)];
    if (layer === from.layer || t <= 0 || t >= 1) return now;
    const share = Math.min(1, TWIRL_MS / inner.ms);
    const edge = Math.cos(Math.PI * clamp(layer > from.layer ? t / share : 1 - (1 - t) / share, 0, 1));
    // A piece that is already half turned carries on from there.
    const { stretch } = edge > 0 && layer > from.layer ? from : now;
    return { ...now, layer: edge > 0 ? from.layer : layer, stretch: stretch * Math.abs(edge) };
  },
});

const COAST_MS = 260;
/** Long enough to measure a speed over, in milliseconds. */
export const MOMENT = 0.01;

/**
 * Sets off from `caught` at the speed that the piece had since `earlier`, a `MOMENT` before, and lets the difference die
 * away. That is added to the motion's result, since a motion may choose its way by the pose that it starts from.
 */
export function coasting(inner: Motion, earlier: Pose, caught: Pose): Motion {
  const span = Math.min(inner.ms, COAST_MS);
  const [soon, later] = [1, 2].map((count) => inner.at(caught, (count * MOMENT) / inner.ms));
  return {
    ...inner,
    at(from, t) {
      const along = (t * inner.ms) / span;
      if (!(along > 0 && along < 1)) return inner.at(from, t);
      const drift = (span * along * (1 - along) ** 2) / MOMENT;
      const gain = (name: 'x' | 'y' | 'turn' | 'scale' | 'stretch'): number =>
        (from[name] - earlier[name] - later[name] + soon[name]) * drift;
      // A card that is turning over must still pass through zero width, so its stretch is left to the motion.
      const now = inner.at({ ...from, stretch: Math.max(0, from.stretch + gain('stretch')) }, t);
      const scale = Math.max(0, now.scale + gain('scale'));
      return { ...now, x: now.x + gain('x'), y: now.y + gain('y'), turn: now.turn + gain('turn'), scale };
    },
  };
}

/** Is at `to` at once, for games drawn a square at a time. */
export const cut = (to: Partial<Pose>): Motion => motion('cut', 0, to, (_from, end) => end);
