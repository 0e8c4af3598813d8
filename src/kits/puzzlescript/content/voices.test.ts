import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL } from '../../../../test/support/folders.ts';
import { synthesise } from '../view/synthesiser.ts';
import { voiceOf, voicesOf } from './voices.ts';

test('any string of digits gives a short sound with no broken sample', async () => {
  const sounds = (seed: string) => {
    const samples = synthesise(voiceOf(seed), () => 0.25);
    return samples.length < 5512 * 8 && samples.every(Number.isFinite);
  };
  await fc.assert(fc.property(fc.stringMatching(/^\d{1,30}$/), sounds), { seed: 1, numRuns: FULL ? 60 : 15 });
  expect(sounds('9'.repeat(400))).toBe(true);
});

test('the last digit of a seed picks the recipe, and the one before it does nothing', () => {
  expect(voiceOf('123406')).toEqual(voiceOf('123496'));
  expect(voiceOf('123406')).not.toEqual(voiceOf('123405'));
  expect(voiceOf('123406')).not.toEqual(voiceOf('123506'));
});

test('every kind of sound in a game gets a voice', () => {
  const moved = (seed: string) => [{ object: 0, movements: [], seed }];
  const made = (seed: string) => [{ objects: [], seed }];
  const sounds = {
    events: { undo: '1' },
    move: moved('2'),
    cantMove: moved('3'),
    create: made('4'),
    destroy: made('5'),
  };
  expect(Object.keys(voicesOf(sounds))).toEqual(['1', '2', '3', '4', '5']);
});
