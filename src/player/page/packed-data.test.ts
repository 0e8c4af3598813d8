import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { compactData, expandData } from './packed-data.ts';

const text = fc.string({ unit: fc.constantFrom('a', 'b', '.', '1', '%', '%23', '23', '😀', '😁'), maxLength: 6 });
const record = (value) => fc.dictionary(fc.oneof(text, fc.constant('__proto__')), value);

it('gives back any data, after a trip through a file', async () => {
  const language = fc.record({ code: text, lines: record(fc.oneof(text, fc.record({ other: text }))) });
  const data = fc.record({ id: text, languages: fc.array(language), pictures: record(text) });
  const property = fc.property(data, (given) => {
    const read = JSON.parse(Buffer.from(JSON.stringify(compactData(given))).toString());
    expect(JSON.stringify(expandData(read))).toBe(JSON.stringify(given));
  });
  await fc.assert(property, { seed: 1 });
});

it('writes once what neighbours share', () => {
  const { pictures } = compactData({ languages: [], pictures: { 'pets/cat': 'data:a', 'pets/dog': 'data:b' } });
  expect(pictures).toEqual({ names: [0, 'pets/cat', 5, 'dog'], addresses: [0, 'data:a', 5, 'b'] });
});
