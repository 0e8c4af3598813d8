import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { byName, ID, idFrom, nearest, suggest } from './names.ts';

it('finds the name that was meant, and none that is far', () => {
  expect(['titel', 'TITLE', 'tagine', 'colour', 'x'].map((name) => nearest(name, ['id', 'title', 'tagline']))).toEqual([
    'title',
    'title',
    'tagline',
    undefined,
    undefined,
  ]);
  expect(suggest('colour', ['id', 'title'])).toBe(' Use "id" or "title".');
});

it('makes a valid id of any name', async () => {
  expect(['Café Noir!', '../../etc', 'Черепаха', '龍 2', '???'].map((name) => idFrom(name))).toEqual([
    'cafe-noir',
    'etc',
    'черепаха',
    '龍-2',
    'game',
  ]);
  await fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 200 }), (name) => ID.test(idFrom(name))),
    { seed: 1 },
  );
});

it('orders numbers in names by their value', () => {
  expect(['b10', 'B2', 'a', 'b1'].sort(byName)).toEqual(['a', 'b1', 'B2', 'b10']);
});
