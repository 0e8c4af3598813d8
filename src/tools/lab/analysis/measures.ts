// Measures of poses: how far two differ, and how deeply two pieces overlap.
import type { Pose, Size } from '../../../stage/scene.ts';
import { faceChange } from '../../trace/stage-lines.ts';
import { LIMITS } from './findings.ts';

export const figure = (value: number): string => String(Number(value.toPrecision(3)));

export const distance = (a: Pose, b: Pose): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const angle = (a: Pose, b: Pose): number => Math.abs(((((a.turn - b.turn) % 360) + 540) % 360) - 180);

/** Of its height or its width, as a share of its size at scale 1, or of its size now if that is larger. */
export function growth(a: Pose, b: Pose): number {
  const share = (one: number, other: number) => Math.abs(one - other) / Math.max(1, Math.min(one, other));
  return Math.max(share(a.scale, b.scale), share(a.scale * a.stretch, b.scale * b.stretch));
}

/** A value that is not a number is past any limit. */
const isPast = (value: number, limit: number): boolean => !(value <= limit + 1e-9);

/** How two poses differ in place, turn or scale by more than the limits, if they do. */
function shiftBetween(a: Pose, b: Pose): string | undefined {
  if (isPast(distance(a, b), LIMITS.place)) return `${figure(distance(a, b))} px`;
  if (isPast(angle(a, b), LIMITS.turn)) return `${figure(angle(a, b))} degrees`;
  return isPast(growth(a, b), LIMITS.scale) ? `${figure(100 * growth(a, b))}% of scale` : undefined;
}

export function differenceBetween(a: Pose, b: Pose): string | undefined {
  const shift = shiftBetween(a, b);
  if (shift) return shift;
  if (isPast(faceChange(a, b), LIMITS.face)) return `a face, from "${a.face}" to "${b.face}"`;
  const fade = Math.abs(a.alpha - b.alpha);
  return isPast(fade, LIMITS.opacity) ? `${figure(100 * fade)}% of opacity` : undefined;
}

/** A piece's solid part as it lies, with its sides in pixels. */
export interface Solid extends Size {
  readonly pose: Pose;
}

/** How far one must move to be clear of the other: the least of their overlaps along the four sides' directions. */
export function overlapOf(a: Solid, b: Solid): number {
  let least = Math.min(a.width, a.height, b.width, b.height);
  for (const degrees of [a.pose.turn, a.pose.turn + 90, b.pose.turn, b.pose.turn + 90]) {
    const along = (degrees * Math.PI) / 180;
    const reach = ({ width, height, pose }: Solid): number => {
      const between = along - (pose.turn * Math.PI) / 180;
      return (width * Math.abs(Math.cos(between)) + height * Math.abs(Math.sin(between))) / 2;
    };
    const apart = Math.abs((a.pose.x - b.pose.x) * Math.cos(along) + (a.pose.y - b.pose.y) * Math.sin(along));
    least = Math.min(least, reach(a) + reach(b) - apart);
  }
  return least;
}
