import { expect, test } from 'vitest';
import { Random } from '../random.ts';
import { canAct, NO_AIM, needsAim, runEffect } from './effect.ts';

// A world of lamps, which shows that the language knows nothing of any kit.
const vocabulary = {
  verbs: {
    light: {
      fits: (lamps, spot) => !lamps[spot],
      act: (lamps, spots) => spots.map((spot) => lamps.fill(true, spot, spot + 1)),
    },
    add: { act: (lamps) => lamps.push(false) },
  },
  places: { here: { aimed: true, spots: (_, aim) => [aim] }, all: { spots: (lamps) => [...lamps.keys()] } },
};

function after(effect, aim = NO_AIM, seed = 'lamps') {
  const lamps = [true, false, false, false, false, false];
  runEffect(vocabulary, lamps, effect, aim, Random.seeded(seed));
  return lamps.map(Number).join('');
}

test('an effect acts on its place, or on the whole world', () => {
  expect(after({ verb: 'light', where: 'here' }, 2)).toBe('101000');
  expect(after({ verb: 'light', where: 'all' })).toBe('111111');
  expect(after({ verb: 'add' })).toBe('1000000');
});

test('a count or a share draws fairly from the spots that fit', () => {
  const drawn = Array.from({ length: 200 }, (_, seed) =>
    after({ verb: 'light', where: 'all', count: 2 }, NO_AIM, `${seed}`),
  );
  expect(new Set(drawn).size).toBe(10);
  expect(after({ verb: 'light', where: 'all', percent: 1 }).replaceAll('0', '')).toBe('11');
  expect(after({ verb: 'light', where: 'all', count: 99 })).toBe('111111');
});

test('it can be asked whether effects need an aim, and whether they would act', () => {
  expect(needsAim(vocabulary, [{ verb: 'add' }, { verb: 'light', where: 'here' }])).toBe(true);
  expect(needsAim(vocabulary, [{ verb: 'light', where: 'all' }])).toBe(false);
  expect([0, 1].map((aim) => canAct(vocabulary, [true, false], { verb: 'light', where: 'here' }, aim))).toEqual([
    false,
    true,
  ]);
});

test('an unknown name is an error, even one that every object has', () => {
  expect(() => after({ verb: 'constructor' })).toThrow('no verb called "constructor"');
});
