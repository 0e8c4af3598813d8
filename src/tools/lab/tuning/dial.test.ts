import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { NumbersDial } from './dial.ts';

const site = (value, isList = false) => ({ value, isList });

function turn(dial, missAt) {
  let rounds = 1;
  while (dial.turn(missAt(dial.values().map(([, value]) => value)))) rounds++;
  dial.settle();
  return { rounds, values: dial.values().map(([, value]) => value) };
}

it('finds the nearest setting, whichever way the number works and wherever the aim lies', async () => {
  const cases = [fc.integer({ min: 5, max: 60 }), fc.integer({ min: -10, max: 80 }), fc.constantFrom(1, -1)];
  const property = fc.property(...cases, (start, best, way) => {
    const dial = new NumbersDial([site(start)], { from: 5, to: 60, step: 1 }, new Map());
    const { rounds, values } = turn(dial, ([value]) => way * (value - best - 0.2));
    expect(values).toEqual([Math.min(60, Math.max(5, best))]);
    expect(rounds).toBeLessThanOrEqual(12);
  });
  await fc.assert(property, { seed: 6, numRuns: 500 });
});

it('gets off a plateau where every game is won', () => {
  const dial = new NumbersDial([site(55)], { from: 1, to: 60, step: 1 }, new Map());
  expect(turn(dial, ([moves]) => Math.min(4, moves - 7)).values).toEqual([7]);
});

it('leaves alone a number that makes no difference', () => {
  expect(turn(new NumbersDial([site(13)], { from: 0, to: 50, step: 5 }, new Map()), () => 1).values).toEqual([13]);
});

it('scales several numbers together, in steps and within their range', () => {
  const dial = new NumbersDial([site(20), site(40), site(300)], { from: 5, to: 400, step: 5 }, new Map());
  expect(turn(dial, ([, price]) => price - 80).values).toEqual([40, 80, 400]);
});

it('never lengthens a list', () => {
  expect(
    turn(new NumbersDial([site(5, true)], { from: 3, to: 9, step: 1 }, new Map()), ([length]) => length - 8).values,
  ).toEqual([5]);
});
