// A hand held as a fan, whose spacing tightens as it grows.
import type { Point } from '../scene.ts';

/** `x` and `y` are the centre of the middle piece. */
export interface Fan extends Point {
  /** The most that there may be between the centres of the outermost pieces. */
  readonly span: number;
  /** The spacing when there is room. */
  readonly widest: number;
  /** Of the arc that the centres lie on. */
  readonly radius: number;
}

export const spacingIn = ({ span, widest }: Fan, count: number): number =>
  Math.min(widest, span / Math.max(1, count - 1));

export function placeInFan(fan: Fan, index: number, count: number): Point & { turn: number } {
  const angle = ((index - (count - 1) / 2) * spacingIn(fan, count)) / fan.radius;
  return {
    x: fan.x + Math.sin(angle) * fan.radius,
    y: fan.y + (1 - Math.cos(angle)) * fan.radius,
    turn: (angle * 180) / Math.PI,
  };
}

/** The point `distance` beyond a piece's centre, towards its top. */
export function above({ x, y, turn }: Point & { turn: number }, distance: number): Point {
  const angle = (turn * Math.PI) / 180;
  return { x: x + Math.sin(angle) * distance, y: y - Math.cos(angle) * distance };
}
