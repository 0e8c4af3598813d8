// The motions of a match board. Lengths are in pixels.
import { clamp } from '../../../core/numbers.ts';
import { easeIn, easeInOut, easeOut, overshoot } from '../../../stage/easing.ts';
import { between, type Motion, motion } from '../../../stage/motions.ts';
import type { Point, Pose } from '../../../stage/scene.ts';
import type { Piece } from '../rules/piece.ts';
import { fillsSquare, LAYERS } from './grid.ts';

/** Up from 0 to 1 and back. */
const hump = (t: number): number => Math.sin(t * Math.PI);
/** How far `t` is through the part of the time from `start` to `end`. */
const during = (t: number, start: number, end: number): number => clamp((t - start) / (end - start), 0, 1);

/** Passes `over` its partner, growing, or under it, shrinking. */
export const pass = (to: Pose, over: boolean): Motion =>
  motion('pass', 170, to, (from, end, t) => {
    const now = between(from, end, easeInOut(t));
    return {
      ...now,
      scale: now.scale * (1 + hump(t) ** 2 * (over ? 0.16 : -0.16)),
      layer: over ? LAYERS.lifted + 0.75 : from.layer,
    };
  });

/** How much a piece swells: one that fills its square has less room. */
const swellOf = (piece: Piece): number => (fillsSquare(piece) ? 0.1 : 0.26);

/** Swells, and is gone. */
export const pop = (piece: Piece): Motion =>
  motion('pop', 200, { scale: 0, alpha: 0 }, (from, _, t) => {
    const shrunk = easeIn(during(t, 0.35, 1));
    const scale = from.scale * (1 + swellOf(piece) * easeOut(during(t, 0, 0.35))) * (1 - shrunk);
    return { ...from, scale, alpha: from.alpha * (1 - shrunk ** 2) };
  });

/** Is drawn into the special that it helps to make. */
export const merge = ({ x, y }: Point): Motion =>
  motion('merge', 170, { x, y, scale: 0.5, alpha: 0 }, (from, end, t) => ({
    ...between(from, end, easeIn(t)),
    alpha: from.alpha * (1 - during(t, 0.75, 1)),
  }));

export const spring = (to: Pose): Motion =>
  motion('spring', 240, to, (from, end, t) => between(from, end, overshoot(t)));

/** Springs up only a little too far, since a quick player may take hold of it meanwhile. */
export const sprout = (to: Pose): Motion =>
  motion('sprout', 300, to, (from, end, t) => between(from, end, 1 + 2 * (t - 1) ** 3 + (t - 1) ** 2));

/** Becomes something else, with a jolt. A cover fills its square, so it flinches where a bare piece swells. */
export const turnInto = (to: Pose, piece: Piece, hasCover: boolean): Motion =>
  motion('turn into', 220, to, (from, end, t) => {
    const now = between(from, end, easeOut(t));
    return {
      ...now,
      scale: now.scale * (1 + (hasCover ? -0.2 : swellOf(piece)) * hump(t)),
      turn: now.turn + 7 * Math.sin(2 * Math.PI * t),
    };
  });

const LANDING = 110;

/** How a piece that has fallen `squares` squares is squashed, `t` of the way through its landing. */
function landed(end: Pose, squares: number, unit: number, t: number): Pose {
  const squash = Math.min(0.16, 0.07 + 0.025 * squares) * hump(t);
  return { ...end, y: end.y + 0.45 * unit * squash, scale: 1 - squash, stretch: (1 + 0.6 * squash) / (1 - squash) };
}

/**
 * Falls `squares` squares and lands with a squash. Every piece gathers speed alike, so none overtakes another. A new piece
 * fades in as it nears `top`, the centre of its column's first square.
 */
export function drop(to: Pose, squares: number, unit: number, top = -Infinity): Motion {
  const falling = 135 * Math.sqrt(squares);
  return motion('drop', falling + LANDING, to, (from, end, t) => {
    const ms = t * (falling + LANDING);
    if (ms < falling) {
      const now = between(from, end, easeIn(ms / falling));
      return { ...now, alpha: from.alpha > 0 ? now.alpha : clamp(1 + (now.y - top) / (0.8 * unit), 0, 1) };
    }
    return landed(end, squares, unit, (ms - falling) / LANDING);
  });
}

/** A point on a piece's way, when it is there, and whether it is then out of sight, within a portal or a spawner. */
export interface Waypoint extends Point {
  readonly time: number;
  readonly isHidden?: boolean;
}

/** The size of a piece as it goes out of sight. */
export const HIDDEN_SCALE = 0.45;

function along(way: readonly Waypoint[], time: number): Pick<Pose, 'x' | 'y' | 'alpha' | 'scale'> {
  const next = way.findIndex((point) => point.time > time);
  const [from, to] = next < 1 ? [way[way.length - 1], way[way.length - 1]] : [way[next - 1], way[next]];
  const share = from === to ? 0 : during(time, from.time, to.time);
  const mix = (start: number, end: number): number => start + (end - start) * share;
  const alpha = mix(from.isHidden ? 0 : 1, to.isHidden ? 0 : 1);
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), alpha, scale: HIDDEN_SCALE + (1 - HIDDEN_SCALE) * alpha };
}

/** A piece may set off while it is still on the move, so it joins its way from wherever it is, `done` from 0 to 1. */
function joining(from: Pose, way: readonly Waypoint[], time: number, done: number): Pose {
  const [start, now] = [along(way, 0), along(way, time)];
  const part = (name: keyof typeof now): number => now[name] + (from[name] - start[name]) * (1 - done);
  return {
    ...from,
    x: part('x'),
    y: part('y'),
    alpha: clamp(part('alpha'), 0, 1),
    scale: Math.max(0, part('scale')),
    turn: from.turn * (1 - done),
    stretch: 1 + (from.stretch - 1) * (1 - done),
  };
}

/** A stream of pieces gathers speed as a dropped one does, until it is as fast as the eye can follow round a corner. */
const STREAM = { ms: 135, steadyAfter: 1.5 };
const STEADY_MS = STREAM.ms * Math.sqrt(STREAM.steadyAfter);
const MS_A_SQUARE = STEADY_MS / (2 * STREAM.steadyAfter);

/** Follows a way whose times are in squares fallen, from 0, and lands with a squash. */
export function stream(to: Pose, way: readonly Waypoint[], unit: number): Motion {
  const squares = way[way.length - 1].time;
  const falling =
    squares < STREAM.steadyAfter
      ? STREAM.ms * Math.sqrt(squares)
      : STEADY_MS + (squares - STREAM.steadyAfter) * MS_A_SQUARE;
  return motion('stream', falling + LANDING, to, (from, end, t) => {
    const ms = t * (falling + LANDING);
    if (ms >= falling) return landed(end, squares, unit, (ms - falling) / LANDING);
    const time = ms < STEADY_MS ? (ms / STREAM.ms) ** 2 : STREAM.steadyAfter + (ms - STEADY_MS) / MS_A_SQUARE;
    return joining(from, way, time, ms / falling);
  });
}

/** Follows a way whose times run from 0 to 1, as a conveyor starts and stops. */
export const carry = (to: Pose, way: readonly Waypoint[]): Motion =>
  motion('carry', 340, to, (from, _, t) => joining(from, way, (t + easeInOut(t)) / 2, t));

/** Rises, spins along a curve to its target, and dives into it. It enters unseen. */
export const fly = ({ x, y }: Point, bow: number, ms: number): Motion =>
  motion('fly', ms, { x, y, turn: 720, alpha: 0 }, (from, end, t) => {
    const now = between(from, end, easeInOut(t));
    const alpha = Math.min(during(t, 0, 0.1), 1 - during(t, 0.88, 1));
    return { ...now, y: now.y - bow * hump(t) ** 2, scale: now.scale * (1 + 0.5 * hump(t)), alpha };
  });

/** Gathers itself, and drops through an exit to the height `y`. */
export const sink = (y: number): Motion =>
  motion('sink', 420, { y, scale: HIDDEN_SCALE, alpha: 0 }, (from, end, t) => {
    const now = between(from, end, easeIn(during(t, 0.35, 1)));
    return { ...now, scale: now.scale * (1 + 0.1 * hump(during(t, 0, 0.45))) };
  });

/** Is swept round the board's middle to its new square. */
export const swirl = (to: Pose, middle: Point): Motion =>
  motion('swirl', 720, to, (from, end, t) => {
    const now = between(from, end, easeInOut(t));
    const angle = 1.1 * hump(easeInOut(t));
    const near = 1 - 0.25 * hump(t);
    const x = (now.x - middle.x) * near;
    const y = (now.y - middle.y) * near;
    const turned = {
      x: middle.x + x * Math.cos(angle) - y * Math.sin(angle),
      y: middle.y + x * Math.sin(angle) + y * Math.cos(angle),
    };
    return { ...now, ...turned, scale: now.scale * near };
  });

/** Leans twice towards another square, squeezing up as if to get past, so that it never lies over what leans back. */
export const beckon = (towards: Point): Motion =>
  motion('beckon', 1000, {}, (from, _, t) => {
    const lean = hump(2 * t) ** 2;
    const x = from.x + (towards.x - from.x) * 0.12 * lean;
    return { ...from, x, y: from.y + (towards.y - from.y) * 0.12 * lean, scale: from.scale * (1 - 0.22 * lean) };
  });

export const hop = (height: number): Motion =>
  motion('hop', 420, {}, (from, _, t) => ({
    ...from,
    y: from.y - height * hump(t),
    scale: from.scale * (1 + 0.15 * hump(t)),
  }));

/** Is thrown `by` so far, spinning, and sinks by `weight` as it dwindles. It enters unseen. */
export const fling = (from: Point, by: Point, weight: number, ms: number): Motion => {
  const to = { x: from.x + by.x, y: from.y + by.y + weight, turn: by.x < 0 ? -200 : 200, scale: 0.25, alpha: 0 };
  return motion('fling', ms, to, (start, end, t) => ({
    ...between(start, end, t * t),
    x: start.x + by.x * easeOut(t),
    y: start.y + by.y * easeOut(t) + weight * t * t,
    alpha: Math.min(during(t, 0, 0.08), 1 - during(t, 0.7, 1)),
  }));
};

/** Lights up, spreads to `to`, and dies away. It enters unseen. */
export const flare = (to: Partial<Pose>, ms: number): Motion =>
  motion('flare', ms, { ...to, alpha: 0 }, (from, end, t) => ({
    ...between(from, end, easeOut(t)),
    alpha: Math.min(during(t, 0, 0.08), 1 - easeInOut(during(t, 0.35, 1))),
  }));

/** Springs up, drifts to the height `y`, and fades. It enters unseen and small. */
export const popUp = (y: number, ms: number): Motion =>
  motion('pop up', ms, { y, scale: 1, alpha: 0 }, (from, end, t) => ({
    ...between(from, end, easeInOut(t)),
    scale: from.scale + (1 - from.scale) * overshoot(during(t * ms, 0, 220)),
    alpha: Math.min(during(t * ms, 0, 70), 1 - during(t * ms, ms - 220, ms)),
  }));
