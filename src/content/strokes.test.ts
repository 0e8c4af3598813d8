import { expect, it } from 'vitest';
import { floodFrom, pointsBetween, rectangleOf } from './strokes.ts';

it('leaves no gap in a quick drag', () => expect(pointsBetween([0, 0], [3, 0], 1).join(' ')).toBe('1,0 2,0 3,0'));

it('draws a rectangle from any corner', () => expect(rectangleOf([4, 0], [1, 2], 2).join(' ')).toBe('4,0 2,0 4,2 2,2'));

it('fills up to a wall, and not across a corner', () => {
  const rows = ['..#', '.#.'];
  expect(floodFrom([0, 0], ([x, y]) => rows[y]?.[x] === '.').join(' ')).toBe('0,0 1,0 0,1');
});
