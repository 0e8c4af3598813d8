import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { Report } from './diagnostics.ts';
import { colour, picture, reference, whole, words } from './fields.ts';
import { parseJsonc } from './jsonc.ts';
import { validate } from './validate.ts';

const schema = z.strictObject({
  name: words().describe('Its name.'),
  moves: whole(1, 99).default(20),
  speed: z.enum(['slow', 'fast']).optional(),
  tint: colour().optional(),
  floor: picture().default('grass'),
  weights: z.record(reference('pieces'), z.number()).optional(),
  faces: z
    .array(z.object({ id: z.string(), name: words() }))
    .min(1)
    .optional(),
  where: z
    .union([z.enum(['row', 'column']), z.strictObject({ around: whole(1, 3), mark: picture().optional() })])
    .optional(),
  goal: z
    .discriminatedUnion('type', [
      z.strictObject({ type: z.literal('score'), score: z.int() }),
      z.strictObject({ type: z.literal('collect'), piece: reference('pieces') }),
    ])
    .optional(),
});

function check(value) {
  const report = new Report();
  const marked = [];
  const resolve = (mark, text, place, names) => {
    marked.push(`${mark.is} ${text} at ${place.field}`);
    return mark.is === 'words' ? names.join('.') : text;
  };
  const result = validate(schema, parseJsonc(JSON.stringify(value), 'a', report), { report, resolve });
  return { result, marked, faults: report.diagnostics.map(({ field, message }) => `${field}: ${message}`) };
}

it('fills defaults, and gives keys for words, by id in a list', () => {
  const { result, faults } = check({ $schema: 'x', name: 'One', faces: [{ id: 'cat', name: 'Cat' }] });
  expect(faults).toEqual([]);
  expect(result).toEqual({ name: 'name', moves: 20, floor: 'grass', faces: [{ id: 'cat', name: 'faces.cat.name' }] });
});

it('finds every marked field, even in a file with faults', () => {
  const value = {
    name: 'One',
    moves: 0,
    weights: { cat: 1 },
    where: { around: 9, mark: 'x' },
    goal: { type: 'collect', piece: 'dog' },
  };
  expect(check(value).marked).toEqual([
    'words One at name',
    'reference cat at weights.cat',
    'picture x at where.mark',
    'reference dog at goal.piece',
    'picture grass at floor',
  ]);
});

it.each([
  [{ name: undefined }, 'name: This field is missing. Add it, with text in "double quotes".'],
  [{ name: undefined, nmae: 'x' }, 'nmae: There is no field "nmae" here. Did you mean "name"?'],
  [{ moves: '5' }, 'moves: This should be a number, but it is the text "5". Remove the quotes.'],
  [{ moves: 1.5 }, 'moves: This should be a whole number, but it is 1.5.'],
  [{ moves: 100 }, 'moves: This should be at most 99, but it is 100.'],
  [{ speed: 'fsat' }, 'speed: This should be "slow" or "fast", but it is the text "fsat". Did you mean "fast"?'],
  [{ tint: 'red' }, 'tint: Write a colour as # and six hex digits, such as "#2a7d52".'],
  [{ faces: [] }, 'faces: This should have at least 1 item, but it has 0.'],
  [{ faces: [{ id: 'a', name: 'A', size: 1 }] }, 'faces[0].size: There is no field "size" here. Remove it.'],
  [
    { where: 'colum' },
    'where: This should be "row", "column" or fields in { }, but it is the text "colum". Did you mean "column"?',
  ],
  [{ where: { around: 4 } }, 'where.around: This should be at most 3, but it is 4.'],
  [{ where: { arond: 1 } }, 'where.arond: There is no field "arond" here. Did you mean "around"?'],
  [
    { goal: { type: 'scor' } },
    'goal.type: This should be "score" or "collect", but it is the text "scor". Did you mean "score"?',
  ],
])('says what is wrong with %j', (fields, message) => {
  expect(check({ name: 'One', ...fields }).faults).toEqual([message]);
});

it('gives a value or a fault for any JSON', async () => {
  const fields = fc.dictionary(
    fc.constantFrom(...Object.keys(schema.shape), 'constructor'),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const property = fc.property(fc.oneof(fields, fc.jsonValue()), (value) => {
    const { result, faults } = check(value);
    return result !== undefined || faults.length > 0;
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
