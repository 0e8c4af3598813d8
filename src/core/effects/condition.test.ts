import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { speaker } from '../../player/words.ts';
import { holds, progressOf, wordsOf } from './condition.ts';

const facts = (values) => (key) => values[key] ?? 0;

it('has progress that is complete exactly when the condition holds', async () => {
  const bound = fc.option(fc.nat(4), { nil: undefined });
  const { condition } = fc.letrec((tie) => ({
    condition: fc.oneof(
      { maxDepth: 3 },
      fc.record({ fact: fc.constantFrom('a', 'b'), atLeast: bound, atMost: bound }),
      fc.record({ all: fc.array(tie('condition'), { minLength: 1, maxLength: 3 }) }),
      fc.record({ any: fc.array(tie('condition'), { minLength: 1, maxLength: 3 }) }),
      fc.record({ not: tie('condition') }),
    ),
  }));
  await fc.assert(
    fc.property(condition, fc.record({ a: fc.nat(5), b: fc.nat(5) }), (each, values) => {
      const { have, need } = progressOf(each, facts(values));
      expect(have === need).toBe(holds(each, facts(values)));
    }),
    { seed: 6, numRuns: 1000 },
  );
});

it('counts 7 of 9', () => {
  const stars = { fact: 'stars', atLeast: 9 };
  const purse = { fact: 'purse', of: 'coins', atLeast: 100 };
  const now = facts({ stars: 7, 'purse.coins': 120 });
  expect(progressOf(stars, now)).toEqual({ have: 7, need: 9 });
  expect(progressOf({ all: [stars, purse] }, now)).toEqual({ have: 1, need: 2 });
  expect(progressOf({ any: [{ fact: 'wins' }, stars] }, now)).toEqual({ have: 7, need: 9 });
});

it('puts a condition in words, turning each "not" into its opposite', () => {
  const lines = {
    'facts.boonsUsed.none': 'use no boons',
    'facts.purse.atMost': 'hold at most {count} {of}',
    'conditions.best': '{goal} on one board',
    'conditions.all': '{first} and {second}',
  };
  const condition = { not: { any: [{ fact: 'best.boonsUsed' }, { fact: 'purse', of: 'coins', atLeast: 10 }] } };
  const say = speaker({ plurals: '', lines });
  expect(say(wordsOf(condition, ({ of }) => ({ text: of })))).toBe(
    'use no boons on one board and hold at most 9 coins',
  );
});
