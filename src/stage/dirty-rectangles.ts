// The parts of a canvas that need painting again, kept as a few rectangles of whole pixels.

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Every rectangle costs a pass over the pieces, so past this many they become one. */
const MOST_RECTANGLES = 16;

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const union = (a: Bounds, b: Bounds): Bounds => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** Adds to a list of rectangles in place, keeping them from overlapping. */
export function addDamage(damage: Bounds[], bounds: Bounds): void {
  const touched = damage.findIndex((other) => overlap(other, bounds));
  if (touched >= 0) addDamage(damage, union(damage.splice(touched, 1)[0], bounds));
  else if (damage.push(bounds) > MOST_RECTANGLES) damage.push(damage.splice(0).reduce(union));
}
