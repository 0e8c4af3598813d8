import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatDiagnostic, Report } from './diagnostics.ts';
import { parseJsonc } from './jsonc.ts';

function read(text) {
  const report = new Report();
  const document = parseJsonc(text, 'a', report);
  return { document, faults: report.diagnostics.map(formatDiagnostic) };
}

it('reads comments, trailing commas and pasted spaces', () => {
  const { document, faults } = read('// one\n{\u00a0"a": [1, 2,], /* two */ "b": "x\u00a0y", }');
  expect([document.value, faults]).toEqual([{ a: [1, 2], b: 'x\u00a0y' }, []]);
});

it('places a value, a name, a character of a string, and a field that is not there', () => {
  const { document } = read('{\n  "rows": ["..", "\\u0041\\"x"]\n}');
  expect(document.at(['rows', 1])).toEqual({ file: 'a', line: 2, column: 18, field: 'rows[1]' });
  expect(document.at(['rows', 1], 2).column).toBe(27);
  expect(document.atName(['rows']).column).toBe(3);
  expect(document.at(['rows', 5, 'x'])).toMatchObject({ line: 2, column: 11 });
});

it('reports a missing comma where it belongs, however far off the next field is', () => {
  expect(read('{\n"a": [1] // One.\n\n// Two.\n"b": 2 }').faults).toEqual(['a:2:9: error: A comma is missing here.']);
});

it('reports every missing comma and repeated key, and goes on', () => {
  const { document, faults } = read('{\n"a": 1\n"b": 2\n"a": 3 }');
  expect(document.value).toEqual({ a: 1, b: 2 });
  expect(faults).toEqual([
    'a:2:7: error: A comma is missing here.',
    'a:3:7: error: A comma is missing here.',
    'a:4:1: error: a: "a" is already given on line 2. Keep one of the two.',
  ]);
});

it.each(
  [
    ['', /1:1.*empty/],
    ['{ name: "x" }', /1:3.*double quotes/],
    ['{ "a": “x” }', /1:8.*curly/],
    ['{ "a": "x\n}', /1:8.*no closing/],
    ['{ "a": "x” }', /1:8.*curly/],
    ['{ "a": « x » }', /1:8.*curly/],
    ['{ "a": \'x\' }', /1:8.*not single/],
    ['{ "a": "The "cold" heart" }', /1:14.*inside text/],
    ['{ "a": "x" b: "y" }', /1:12.*field names in "double/],
    ['{ "a" = 1 }', /1:7.*not =/],
    ['{ "a": 1; }', /1:9.*not a semicolon/],
    ['{ "a"：1 }', /1:6.*full-width/],
    ['{ "a": –2 }', /1:8.*plain minus/],
    ['{ "a": True }', /1:8.*small letters/],
    ['{ "a": 3% }', /1:9.*without its %/],
    ['{ "a": 3,5 }', /1:10.*no comma in it/],
    ['{ "a": 1, # hard\n}', /1:11.*begins with \/\//],
    ['{\n+  "a": 1\n}', /2:1.*Remove this mark/],
    ['```json\n{}\n```', /1:1.*Remove this line/],
    ['{\\rtf1\\ansi {}}', /rich text/],
    ['{\n"a": ["x",\n"b": 1 }', /3:1.*inside a list/],
    ['{ "a": 1,\n{ "b": 2 } }', /2:1.*inside \{ \} already/],
    ['{}\n"b": {},', /2:1.*Move it inside/],
    ['{ "a": [1', /never closed/],
    ['{ "a": "C:\\games" }', /backslash/],
    ['{ "__proto__": {} }', /kept for JavaScript/],
    ['['.repeat(100_000), /1:65.*nested over 64/],
    ['{"a":'.repeat(100_000), /nested over 64/],
    [' '.repeat(4_000_001), /4 million/],
  ].map(([text, message]) => ({ text, message })),
)('gives one clear fault: $message', ({ text, message }) => {
  expect(read(text).faults).toEqual([expect.stringMatching(message)]);
});

it('agrees with JSON.parse', async () => {
  const plain = fc.json({ maxDepth: 4 }).filter((text) => !text.includes('__proto__'));
  await fc.assert(
    fc.property(plain, (text) => void expect(read(text).document.value).toEqual(JSON.parse(text))),
    { seed: 1 },
  );
});

it('gives a value or a fault for any text', async () => {
  const piece = fc.constantFrom('{', '}', '[', ']', ',', ':', '"a"', '"', '1', '-', 'x', '\n', '//', '/*', '\\', ' ');
  const property = fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
    const { document, faults } = read(pieces.join(''));
    return document !== undefined || faults.length > 0;
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});
