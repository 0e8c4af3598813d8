import { expect, it } from 'vitest';
import { decodeText, positionsIn } from './text.ts';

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

it('counts lines and columns from 1', () => {
  const positionOf = positionsIn('ab\n\ncd');
  expect([0, 2, 3, 5].map((offset) => Object.values(positionOf(offset)).join(':'))).toEqual([
    '1:1',
    '1:3',
    '2:1',
    '3:2',
  ]);
});
