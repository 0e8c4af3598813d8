import * as fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { editJsonc, laidOut } from './jsonc-edit.ts';
import { decodeText } from './text.ts';

const LEVEL = `// The first level.
{
\t"name": "Café", // shown in the list
\t"plan": [
\t\t"010", // top
\t\t/* middle */ "111",
\t\t"010" // bottom
\t],
\t"legend": { "n": { "cover": "net" } },
\t"moves": 20
}
`;
const FIELDS = parse(LEVEL);

const patchedText = (text, value) => Buffer.from(editJsonc(Buffer.from(text), value)).toString();

describe('patching a file', () => {
  it('changes a row and a number, and nothing else', () => {
    const value = { ...FIELDS, plan: ['010', '121', '010'], moves: 25 };
    expect(patchedText(LEVEL, value)).toBe(LEVEL.replace('"111"', '"121"').replace('20', '25'));
  });

  it("adds rows and fields in the file's own manner", () => {
    const value = { ...FIELDS, plan: [...FIELDS.plan, '000'], legend: { ...FIELDS.legend, i: { cover: 'ink' } }, a: 1 };
    expect(patchedText(LEVEL, value)).toBe(
      LEVEL.replace('"010" // bottom', '"010", // bottom\n\t\t"000"')
        .replace('"net" }', '"net" }, "i": { "cover": "ink" }')
        .replace('20', '20,\n\t"a": 1'),
    );
  });

  it('takes out the line of what goes, but never a comment', () => {
    expect(patchedText(LEVEL, { ...FIELDS, legend: undefined })).toBe(LEVEL.replace(/\t"legend".*\n/, ''));
    const without = patchedText(LEVEL, { ...FIELDS, plan: undefined });
    for (const comment of ['// top', '/* middle */', '// bottom']) expect(without).toContain(comment);
  });

  it('sets the rows of a new drawing one above another', () => {
    expect(patchedText('{\n  "layers": [],\n}', { layers: [['[][]', '[][]']] })).toBe(
      '{\n  "layers": [\n    [\n      "[][]",\n      "[][]"\n    ]\n  ],\n}',
    );
  });

  const wide = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  it.each([
    ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
    ['a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16', (text) => wide(text.replaceAll('\n', '\r\n'))],
    ['big-endian UTF-16', (text) => wide(text).swap16()],
    ['Windows-1252', (text) => Buffer.from(text.replace('first', '\x93first\x94'), 'latin1')],
    ['no-break spaces', (text) => Buffer.from(text.replaceAll('": ', '":\u00a0').replace('"a":\u00a0', '"a": '))],
  ])('keeps %s', (_, save) => {
    const value = { ...FIELDS, plan: ['020', '111', '010', '000'], a: 1 };
    expect(Buffer.from(editJsonc(save(LEVEL), value))).toEqual(save(patchedText(LEVEL, value)));
  });

  it('spells out what Windows-1252 cannot hold', () => {
    expect(parse(decodeText(editJsonc(Buffer.from(LEVEL, 'latin1'), { ...FIELDS, name: '池' }))).name).toBe('池');
  });

  it('reaches any value from any other, however the file is laid out, and keeps every comment', async () => {
    const key = fc.constantFrom('a', 'b', 'c', 'd');
    const { record } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.nat(3),
        fc.constantFrom('x', '// y', '], z', null),
        tie('list'),
        tie('record'),
      ),
      list: fc.array(tie('value'), { maxLength: 4 }),
      record: fc.dictionary(key, tie('value'), { maxKeys: 3 }),
    }));
    const gaps = fc.array(fc.constantFrom('', '', ' ', '\n  ', '\r\n', ' // #,\n', '/* # ] */'), { minLength: 1 });
    const holds = fc.property(record, record, gaps, fc.boolean(), (before, after, spaces, trails) => {
      const tokens = JSON.stringify(before).match(/"[^"]*"|\w+|./g) ?? [];
      const text = tokens
        .map(
          (token, at) =>
            (trails && /^[\]}]$/.test(token) && !/^[[{]$/.test(tokens[at - 1]) ? ',' : '') +
            spaces[at % spaces.length].replace('#', `#${at}#`) +
            token,
        )
        .join('');
      const result = patchedText(text, after);
      const errors = [];
      expect([parse(result, errors, { allowTrailingComma: true }), errors]).toEqual([after, []]);
      expect(result.match(/#\d+#/g)?.sort()).toEqual(text.match(/#\d+#/g)?.sort());
      expect(JSON.parse(laidOut(after))).toEqual(after);
    });
    await fc.assert(holds, { seed: 9, numRuns: 600 });
  });
});
