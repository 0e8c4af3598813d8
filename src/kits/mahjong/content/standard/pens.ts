// The few shapes that the standard tiles are drawn with, as SVG paths. A face is 44 by 56 about its centre.
import type { Ink } from '../content.ts';

export const RED = '#c5302b';
export const GREEN = '#14784a';
export const BLUE = '#1d4f9f';
export const BLACK = '#1f2740';
export const IVORY = '#fffaf0';

/** A path from a template, with its numbers to one decimal place. */
export const path = (parts: TemplateStringsArray, ...numbers: number[]): string =>
  String.raw(parts, ...numbers.map((number) => Math.round(number * 10) / 10));

export const disc = (x: number, y: number, radius: number): string =>
  path`M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** A shape, turned about a point by each angle. It is given a function from (along, across) to a point of its path. */
export function around(
  [x, y]: [number, number],
  degrees: number[],
  shape: (at: (along: number, across: number) => string) => string,
): string {
  const copies = degrees.map((turn) => {
    const sin = Math.sin((turn * Math.PI) / 180);
    const cos = Math.cos((turn * Math.PI) / 180);
    return shape((along, across) => path`${x + along * sin + across * cos} ${y - along * cos + across * sin}`);
  });
  return copies.join('');
}

export const evenly = (count: number, first = 0): number[] =>
  Array.from({ length: count }, (_, index) => first + (index * 360) / count);

/** Pointed petals or leaves. */
export const leaves = (centre: [number, number], degrees: number[], length: number, width: number): string =>
  around(
    centre,
    degrees,
    (at) => `M${at(0, 0)}Q${at(length / 2, width)} ${at(length, 0)}Q${at(length / 2, -width)} ${at(0, 0)}`,
  );

export const petals = (centre: [number, number], degrees: number[], length: number, width: number): string =>
  around(centre, degrees, (at) => `M${at(0, 0)}C${at(length * 1.3, width)} ${at(length * 1.3, -width)} ${at(0, 0)}`);

/** How a brush swells and thins: its half-width at the start, the middle and the end. */
const PRESSURES: Record<string, number[]> = { '-': [0.9, 0.5, 1.15], '>': [1.25, 1.05, 0.05], '<': [0.2, 0.9, 1.5] };

/**
 * Brush strokes on a grid of 20 by 20. Each is a sign from `PRESSURES` and then two points, or three for a curve.
 * They are placed with the grid's centre at `y`, and `across` by `down` in size.
 */
export function brush(strokes: string, colour: string, y: number, across: number, down: number, weight: number): Ink[] {
  const outlines = strokes.split(', ').map((stroke) => {
    const numbers = stroke.slice(2).split(' ').map(Number);
    if (numbers.length === 4) numbers.splice(2, 0, (numbers[0] + numbers[2]) / 2, (numbers[1] + numbers[3]) / 2);
    const points = [0, 2, 4].map((at) => [(numbers[at] / 20 - 0.5) * across, y + (numbers[at + 1] / 20 - 0.5) * down]);
    const edge = (index: number, side: number): string => {
      const [from, to] = [points[Math.max(0, index - 1)], points[Math.min(2, index + 1)]];
      const reach = (side * weight * PRESSURES[stroke[0]][index]) / Math.hypot(to[0] - from[0], to[1] - from[1]);
      return path`${points[index][0] - (to[1] - from[1]) * reach} ${points[index][1] + (to[0] - from[0]) * reach}`;
    };
    return `M${edge(0, 1)}Q${edge(1, 1)} ${edge(2, 1)}L${edge(2, -1)}Q${edge(1, -1)} ${edge(0, -1)}z`;
  });
  return [[outlines.join(''), colour]];
}
