import { expect, test } from 'vitest';
import { onCurve } from '../../../stage/scene.ts';
import { leastGap, pathOf, risingWay, waysThrough } from './paths.ts';
import { sizeOfMap } from './route-map.tsx';

const POINTS = [
  { x: 0, y: 100 },
  { x: 80, y: 60 },
  { x: 10, y: 0 },
];

test('ways pass through every point, with no corner where two meet', () => {
  const [first, second] = waysThrough(POINTS);
  expect([onCurve(first, 0), onCurve(first, 1), onCurve(second, 1)]).toEqual(POINTS);
  expect([first[3].x - first[2].x, first[3].y - first[2].y]).toEqual([second[1].x - 80, second[1].y - 60]);
  expect(waysThrough(POINTS.slice(0, 1))).toEqual([]);
});

test('a rising way is written as one curve', () => {
  expect(pathOf([risingWay(POINTS[0], POINTS[1])])).toBe('M0 100C0 80 80 80 80 60');
});

test('the least gap is between the nearest two', () => {
  expect(leastGap([...POINTS, { x: 3, y: 104 }])).toBe(5);
  expect(leastGap([POINTS[0]])).toBe(Infinity);
});

test.each([
  ['fills the width of a phone', [10, 90], 360],
  ['outgrows it to keep close stops apart', [10, 20], 760],
  ['stays finite when two stops are at one place', [10, 10], 1800],
])('a map %s', (_, across, width) => {
  const route = { height: 200, chambers: [], stops: across.map((x) => ({ at: [x, 50] })) };
  expect(sizeOfMap(route, { width: 360, height: 780 })).toEqual({ width, height: width * 2 });
});
