import { expect, test } from 'vitest';
import { arrange, roomForControls } from './control-groups.ts';

const plain = (action) => ({ action, label: action });
const boon = (action, count = 1) => ({ action, label: action, count, group: { key: 'boons' } });
const shapeOf = ({ loose, folders }) => [
  ...loose.map(({ action }) => action),
  ...folders.map(({ controls }) => controls.map(({ action }) => action)),
];

test('controls that fit stay in the bar, without the grouped ones that are used up', () => {
  const controls = [{ ...plain('undo'), count: 0 }, boon('a'), boon('b', 0), boon('c')];
  expect(shapeOf(arrange(controls, 3))).toEqual(['undo', 'a', 'c']);
});

test('a group folds when the bar is too short, unless it has only one control', () => {
  expect(shapeOf(arrange([boon('a'), plain('undo'), boon('b')], 2))).toEqual(['undo', ['a', 'b']]);
  expect(shapeOf(arrange([plain('undo'), plain('hint'), boon('a')], 2))).toEqual(['undo', 'hint', 'a']);
});

test.each([
  [360, 780, 5],
  [780, 360, 6],
  [1440, 900, 6],
])('a window of %i by %i has room for %i', (width, height, room) => {
  expect(roomForControls({ width, height })).toBe(room);
});
