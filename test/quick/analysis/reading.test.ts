import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Fault } from '../../../src/content/diagnostics.ts';
import { cut } from '../../../src/stage/motions.ts';
import { analyseFile } from '../../../src/tools/lab/analysis/analyse.ts';
import { Analysis } from '../../../src/tools/lab/analysis/analysis.ts';
import { Film } from '../../../src/tools/lab/analysis/film.ts';
import { filmstripOf } from '../../../src/tools/lab/analysis/filmstrip.ts';
import { Seeker } from '../../../src/tools/lab/analysis/seeker.ts';
import { parseTrace } from '../../../src/tools/lab/analysis/trace-file.ts';
import { ROOT, scratch } from '../../support/folders.ts';
import { AWAY, tabletopOf, traceOf } from './support.ts';

const text = (
  await traceOf(tabletopOf({ beats: [{ name: 'walk', steps: [{ piece: 'counter', motion: cut(AWAY) }] }] }))
).text();
const lines = text.trimEnd().split('\n');
const fileOf = (content) => join(scratch({ 'a.jsonl': content }), 'a.jsonl');
const summaryOf = (path) => ({ ...analyseFile(path), film: undefined });

function refusalOf(path) {
  try {
    analyseFile(path);
  } catch (thrown) {
    if (thrown instanceof Fault) return `${thrown.place.line ?? '-'}: ${thrown.message}`;
    throw thrown;
  }
}

it('reads what a debug build saved in the first version', () => {
  const path = join(ROOT, 'test/samples/stored/trace-1/trace.jsonl');
  const beats = readFileSync(path, 'utf8').match(/^\{"type":"beat"/gm).length;
  expect(analyseFile(path)).toMatchObject({ beats, findings: [] });
  expect(analyseFile(path).moves).toBeGreaterThan(0);
});

it.each([
  ['a mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['blank lines', `\n${text.replaceAll('\n', '\n \n')}`],
  ['no last newline', text.trimEnd()],
])('reads a file saved with %s', (_, content) => {
  expect(summaryOf(fileOf(content))).toEqual(summaryOf(fileOf(text)));
  expect(summaryOf(fileOf(content)).findings).toHaveLength(1);
});

const crowd = Array.from({ length: 3001 }, (_, piece) => [`${piece}`, ['a', 0, 0, 0, 1, 1, 1, 0]]);

it.each([
  ['', /^-: This is not a trace/],
  ['{"logs": []}', /^1: This is not a trace/],
  ['['.repeat(200_000), /^1: This is not a trace/],
  [text.replace('"version":1', '"version":2'), /^1: This trace has version 2\. Update/],
  [lines[0], /No board is opened/],
  [text.slice(0, -9), new RegExp(`^${lines.length}: This line is cut short`)],
  [text.replace('"unit":1', '"unit":"1"'), /^5: This line's "unit" is missing or wrong/],
  [`${text}{"type":"constructor"}`, /"type" is missing or wrong/],
  [`${lines[0]}\n${lines.at(-1)}`, /^2: This line comes before any board/],
  [`${text}${JSON.stringify({ type: 'frame', time: 0, at: 0, poses: crowd })}`, /at most 3000 pieces/],
])('refuses damaged file %#', (content, message) => expect(refusalOf(fileOf(content))).toMatch(message));

it('refuses a huge file without reading it, a folder and a file that is not there', () => {
  const path = fileOf(text);
  truncateSync(path, 201 * 2 ** 20);
  expect(refusalOf(path)).toMatch(/over 200 MB/);
  expect(refusalOf(scratch())).toMatch(/not a trace/);
  expect(refusalOf(`${path}x`)).toMatch(/no such file/);
});

it('either reads or clearly refuses any damage', async () => {
  const junk = fc.oneof(
    fc.constantFrom('null', '-1', '1e308', '0', '""', '"__proto__"', '[]', '{}', '"<&\\u0000"'),
    fc.json({ maxDepth: 1 }),
  );
  const damage = fc.tuple(
    fc.nat(lines.length - 1),
    fc.constantFrom('drop', 'move', 'value', 'value', 'value', 'cut'),
    fc.nat(999),
    junk,
  );
  let read = 0;
  await fc.assert(
    fc.property(fc.array(damage, { minLength: 1, maxLength: 4 }), (damages) => {
      const damaged = lines.slice();
      for (const [at, how, place, value] of damages) {
        const values = [...damaged[at].matchAll(/(?<=[:,[])(-?[\d.]+|"\w*"(?!:))/g)];
        const { index = 0, 0: old = '' } = values[place % values.length] ?? {};
        if (how === 'value') damaged[at] = damaged[at].slice(0, index) + value + damaged[at].slice(index + old.length);
        else damaged[at] = { drop: '', move: lines[place % lines.length], cut: damaged[at].slice(0, place) }[how];
      }
      const [analysis, film, seeker] = [new Analysis(), new Film(310), new Seeker(1)];
      try {
        parseTrace(damaged.join('\n'), 'a', (line) => [analysis, film, seeker].map(({ take }) => take(line)));
        expect(filmstripOf(analysis.findings.map((finding) => [finding, film.stills]))).not.toMatch(/<&|\0/);
        read++;
      } catch (thrown) {
        if (!(thrown instanceof Fault)) throw thrown;
      }
    }),
    { seed: 9, numRuns: 400 },
  );
  expect(read).toBeGreaterThan(40);
});
