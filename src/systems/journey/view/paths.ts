// The geometry of the paths on a map. A way is one cubic curve: its two ends, with two handles between.
import type { Point } from '../../../stage/scene.ts';
import { distance } from '../../../stage/scene.ts';

export type Way = readonly [Point, Point, Point, Point];

const along = (from: Point, to: Point, share: number, start = from): Point => ({
  x: start.x + (to.x - from.x) * share,
  y: start.y + (to.y - from.y) * share,
});

export const straightWay = (from: Point, to: Point): Way => [from, along(from, to, 1 / 3), along(from, to, 2 / 3), to];

/** It leaves and arrives upright. Two that do not swap sides between the same rows cannot cross. */
export function risingWay(from: Point, to: Point): Way {
  const y = (from.y + to.y) / 2;
  return [from, { x: from.x, y }, { x: to.x, y }, to];
}

/** One way from each point to the next, with no corner where two meet. */
export function waysThrough(points: readonly Point[]): Way[] {
  return points.slice(1).map((to, index): Way => {
    const from = points[index];
    const [before, after] = [points[index - 1] ?? from, points[index + 2] ?? to];
    return [from, along(before, to, 1 / 5, from), along(after, from, 1 / 5, to), to];
  });
}

export function pathOf(ways: readonly Way[]): string {
  const write = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;
  return ways.map(([from, ...rest]) => `M${write(from)}C${rest.map(write).join(' ')}`).join('');
}

/** The distance between the two nearest points. */
export function leastGap(points: readonly Point[]): number {
  let least = Infinity;
  points.forEach((a, index) => {
    for (const b of points.slice(0, index)) least = Math.min(least, distance(a, b));
  });
  return least;
}
