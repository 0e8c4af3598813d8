// The dictionary's motions for flat things that are held, dealt and turned over. Place, turn and scale flow together.
import { clamp } from '../../core/numbers.ts';
import { easeInOut } from '../easing.ts';
import { between, type Motion, motion, twirled } from '../motions.ts';
import type { Pose } from '../scene.ts';
import { onCurve } from '../scene.ts';
import { above } from './fan.ts';

const share = (t: number, from: number, to: number): number => clamp((t - from) / (to - from), 0, 1);

/** Part of the way through turning over. The face changes when it is edge on. */
function turning(from: Pose, to: Pose, t: number): Pick<Pose, 'stretch' | 'face' | 'blend'> {
  const { face, blend, stretch } = t < 0.5 ? from : to;
  return { face, blend, stretch: stretch * Math.abs(Math.cos(easeInOut(t) * Math.PI)) };
}

export interface Flight {
  ms?: number;
  /**
   * Whether it turns over on the way, rather than fading to its new face. It then keeps its layer until it is edge on,
   * so it can slide out from under another, and rise or sink, without passing through anything.
   */
  flips?: boolean;
  /** The least layer that it flies on. */
  layer?: number;
}

/** In the air. One that comes out of nothing, or goes into it, is solid for all but that end of its flight. */
function aloft(from: Pose, to: Pose, t: number, { flips, layer = 0 }: Flight, turned = share(t, 0, 0.8)): Pose {
  const fading = to.alpha < from.alpha ? share(t, 0.8, 1) : share(t, 0, 0.2);
  const pose = { ...between(from, to, easeInOut(t)), alpha: from.alpha + (to.alpha - from.alpha) * fading };
  if (!flips) return { ...pose, layer: Math.max(pose.layer, layer) };
  return { ...pose, ...turning(from, to, turned), layer: turned < 0.5 ? from.layer : Math.max(to.layer, layer) };
}

/** `bend` bows its way as `arc` does, `swell` is added to its scale at the top, and `lean` to its turn. */
type Style = Record<'ms' | 'bend' | 'swell' | 'lean', number>;

const flight =
  (name: string, usual: Style) =>
  (to: Pose, manner: Flight & Partial<Style> = {}): Motion => {
    const { ms = usual.ms, bend = usual.bend, swell = usual.swell, lean = usual.lean } = manner;
    return motion(name, ms, to, (from, end, t) => {
      const pose = aloft(from, end, t, manner);
      const height = Math.sin(easeInOut(t) * Math.PI);
      const side = end.x < from.x ? -1 : 1;
      return {
        ...pose,
        x: pose.x + (end.y - from.y) * bend * height * side,
        y: pose.y - (end.x - from.x) * bend * height * side,
        turn: pose.turn + lean * height * side,
        scale: pose.scale + swell * height,
      };
    });
  };

export const deal = flight('deal', { ms: 380, bend: 0.06, swell: 0.05, lean: 24 });
export const draw = flight('draw', { ms: 440, bend: 0.12, swell: 0.12, lean: 10 });
export const play = flight('play', { ms: 420, bend: 0.1, swell: 0.16, lean: 5 });
export const pairUp = flight('pair up', { ms: 380, bend: -0.14, swell: 0.12, lean: 8 });
export const goToSlot = flight('go to slot', { ms: 520, bend: 0.18, swell: 0.22, lean: -6 });
export const discard = flight('discard', { ms: 400, bend: 0.14, swell: 0.08, lean: 16 });
export const gather = flight('gather', { ms: 460, bend: 0.16, swell: 0.1, lean: 12 });
export const steal = flight('steal', { ms: 680, bend: -0.22, swell: 0.4, lean: -14 });
export const giveBack = flight('return', { ms: 560, bend: 0.3, swell: 0.34, lean: 18 });
export const reveal = flight('reveal', { ms: 440, bend: 0.05, swell: 0, lean: 0 });
export const slide = flight('slide', { ms: 280, bend: 0.03, swell: 0.04, lean: 0 });

interface FanEntry extends Flight {
  /** How far above its place it is clear of its neighbours. */
  clearance: number;
  /** The last place has no neighbour to go under. */
  isLast?: boolean;
}

/** Comes over the fan from the side, and dives under the right-hand neighbour. */
export function enterFan(to: Pose, manner: FanEntry): Motion {
  const { ms = 640, clearance, isLast } = manner;
  if (isLast) return motion('enter fan', ms * 0.75, to, (from, end, t) => aloft(from, end, t, manner));
  const over = 0.68;
  return motion('enter fan', ms, to, (from, end, t) => {
    const along = easeInOut(t);
    const gate = above(end, clearance);
    if (along >= over) return { ...end, ...onCurve([gate, end], share(along, over, 1)) };
    // This far above the gate, the curve arrives at the speed of the dive.
    const crest = above(end, clearance * (1 + over / (3 * (1 - over))));
    const side = { x: gate.x + (from.x < gate.x ? -1 : 1) * clearance * 0.6, y: crest.y };
    const pose = aloft(from, end, along / over, manner, share(t, 0, 0.6));
    return { ...pose, ...onCurve([from, side, crest, gate], along / over) };
  });
}

/** Makes room, or closes a gap. It keeps its layer until it is there. */
export const shift = (to: Pose, { ms = 260 } = {}): Motion =>
  motion('shift', ms, to, (from, end, t) => ({ ...between(from, end, easeInOut(t)), layer: from.layer }));

/** Answers a finger. Begun afresh in every frame of a drag, it follows smoothly on the speed that it has gathered. */
export const lift = (to: Pose, { ms = 170 } = {}): Motion =>
  twirled(
    motion('lift', ms, to, (from, end, t) => {
      // It turns the short way round.
      const turn = end.turn - 360 * Math.round((end.turn - from.turn) / 360);
      return between(from, { ...end, turn }, easeInOut(t));
    }),
  );

/** Turns over where it lies. */
export const flip = (face: string, { ms = 420 } = {}): Motion =>
  motion('flip', ms, { face }, (from, end, t) => ({
    ...from,
    ...turning(from, end, t),
    scale: from.scale * (1 + 0.12 * Math.sin(t * Math.PI) ** 2),
  }));

/** Turns over as it shifts to a new pose. */
export const turnOver = (to: Pose, { ms = 340 } = {}): Motion =>
  motion('turn over', ms, to, (from, end, t) => ({ ...between(from, end, easeInOut(t)), ...turning(from, end, t) }));

/** A pile is shuffled. */
export const riffle = ({ ms = 480, by = 9 } = {}): Motion =>
  motion('riffle', ms, {}, (from, _end, t) => ({
    ...from,
    turn: from.turn + by * Math.sin(t * Math.PI * 6) * Math.sin(t * Math.PI),
  }));

/** Hops `by` pixels and waggles. */
export const celebrate = ({ ms = 1100, by = 14 } = {}): Motion =>
  motion('celebrate', ms, {}, (from, _end, t) => {
    const hop = Math.sin(t * Math.PI * 2) ** 2;
    const turn = from.turn + 9 * hop * Math.sin(t * Math.PI * 2);
    return { ...from, y: from.y - by * hop, turn, scale: from.scale * (1 + 0.16 * hop) };
  });
