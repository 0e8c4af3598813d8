import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { Report } from './diagnostics.ts';
import { decodeText, positionsIn, warnOfEncoding } from './text.ts';

const TEXT = '{ "name": "Café “noir” €" }\n// end\n';
const wide = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16LE', wide(`\ufeff${TEXT}`)],
  ['UTF-16BE', wide(`\ufeff${TEXT}`).swap16()],
  ['UTF-16LE with no mark', wide(TEXT)],
  ['UTF-16BE with no mark', wide(TEXT).swap16()],
  ['Windows-1252', Buffer.from('{ "name": "Caf\xe9 \x93noir\x94 \x80" }\n// end\n', 'latin1')],
])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

const titled = (title) => `{"game.title":"${title}"}`;

function warnings(bytes) {
  const report = new Report();
  warnOfEncoding({ file: 'a', bytes }, report);
  return report.diagnostics.map(({ line, column, message }) => `${line}:${column} ${message}`);
}

const WESTERN = 'città più|Niño|naïve|Œuvre|£5 – ½|it’s|óþýður|Blåbær på øya|Crème brûlée à la mère|Größe|ÉTÉ|à|ação';

it.each(WESTERN.split('|'))('reads %s in Windows-1252, and warns of it', (title) => {
  for (const text of [title, titled(title), `{\n  "name": "${title}",\n  "moves": 20\n}\n`]) {
    const bytes = iconv.encode(text, 'windows-1252');
    expect([decodeText(bytes), warnings(bytes)]).toEqual([text, [expect.stringContaining('read as Windows-1252')]]);
  }
});

it.each([
  ['Привет, мир, это игра', 'Windows-1251'],
  ['Příliš žluťoučký kůň', 'Windows-1250'],
  ['これはゲームです', 'CP932'],
])('reads %s, which is plainly %s', (title, encoding) => {
  const bytes = iconv.encode(titled(title), encoding);
  expect([decodeText(bytes), warnings(bytes)]).toEqual([titled(title), [expect.stringContaining(`as ${encoding},`)]]);
});

it('names the likelier encoding of a file that could be either', () => {
  const bytes = iconv.encode(titled('Żółw i jeż'), 'windows-1250');
  expect(warnings(bytes)).toEqual([expect.stringMatching(/^1:16 .*may be Windows-1250.*UTF-8/)]);
});

it('loses only the stray byte of a file in UTF-8, and says where it is', () => {
  const bytes = Buffer.concat([Buffer.from(`${titled('Żółw i jeż')}\n// caf`), Buffer.from([0xe9, 10])]);
  expect(decodeText(bytes)).toBe(`${titled('Żółw i jeż')}\n// caf\ufffd\n`);
  expect(warnings(bytes)).toEqual([expect.stringMatching(/^2:7 This file is UTF-8, but/)]);
});

it('says nothing of Unicode', () => {
  expect([Buffer.from(TEXT), wide(TEXT), wide(`\ufeff${TEXT}`).swap16()].flatMap(warnings)).toEqual([]);
});

it('counts lines and columns from 1', () => {
  const positionOf = positionsIn('ab\n\ncd');
  expect([0, 2, 3, 5].map((offset) => Object.values(positionOf(offset)).join(':'))).toEqual([
    '1:1',
    '1:3',
    '2:1',
    '3:2',
  ]);
});
