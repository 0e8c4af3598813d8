import { expect, it } from 'vitest';
import { put, scratch } from '../../../../test/support/folders.ts';
import { diffOf, editsFor, Numbers, writeNumbers } from './numbers.ts';

const FROM = { file: 'game.jsonc' };
const level = (moves, kinds) => `
// Café: 20 moves, "moves": 20
{
\t"name": "é", /* 20 */ "moves":\t${moves}, // twenty,
\t"kinds": [${kinds}],
}`;

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const SAVED = {
  'UTF-8': (text) => Buffer.from(text),
  'a mark and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'one line after a mark': (text) => Buffer.from(`\ufeff${text.replace(/\/\/.*|\n/g, '')}`),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

function changed(bytes, values) {
  const numbers = new Numbers(scratch({ 'Content/One.JSONC': bytes }));
  return new Map(
    Object.entries(values).map(([field, value]) => [numbers.find('content/one.jsonc', field, FROM)[0], value]),
  );
}

const rewritten = (bytes, values) => Buffer.from([...editsFor(changed(bytes, values)).values()][0]);

it.each(Object.entries(SAVED))('changes only the values in a file saved as %s', (_, save) => {
  const after = rewritten(save(level(20, '"a", "b", "c\\"", "d"')), { moves: 7, kinds: 2 });
  expect(after).toEqual(save(level(7, '"a", "b"')));
});

it('keeps the comments in a list that it shortens', () => {
  const after = rewritten('{ "kinds": [\n"a", // first,\n"b", // second\n"c",\n] }', { kinds: 1 });
  expect(String(after)).toBe('{ "kinds": [\n"a", // first,\n // second\n] }');
});

it('writes nothing if a file was edited after its numbers were read', () => {
  const folder = scratch({ 'a.jsonc': '{ "moves": 20 }', 'b.jsonc': '{ "moves": 20 }' });
  const values = new Map(new Numbers(folder).find('*', 'moves', FROM).map((site) => [site, 22]));
  put(folder, { 'b.jsonc': '// Mine\n{ "moves": 20 }' });
  expect([...editsFor(values).values()].map(String)).toEqual(['{ "moves": 22 }', '{ "moves": 22 }']);
  expect(() => writeNumbers(values)).toThrow('edited during the tuning');
  expect(new Numbers(folder).find('*', 'moves', FROM).map(({ value }) => value)).toEqual([20, 20]);
});

it('shows a unified diff', () => {
  const diff = diffOf(changed('{\n"a": 1,\n"b": [\n"x",\n"y"\n]\n}', { b: 1 }));
  expect(diff.slice(2)).toEqual(['@@ -4,2 +4,1 @@', '-"x",', '-"y"', '+"x"']);
});

it('finds numbers by wildcards, and says when there is none', () => {
  const shop = { name: 'Shop', wares: [{ price: 1 }, { price: 2 }, {}] };
  const numbers = new Numbers(scratch({ 'shops/a.jsonc': shop, 'shops/b.jsonc': shop }));
  expect(numbers.find('shops/*', 'wares.*.price', FROM).map(({ value }) => value)).toEqual([1, 2, 1, 2]);
  expect(numbers.find('shops/b.jsonc', 'wares[1].price', FROM)).toMatchObject([{ field: 'wares[1].price' }]);
  expect(() => numbers.find('shop/a.jsonc', 'x', FROM)).toThrow('Did you mean "shops/a.jsonc"?');
  expect(() => numbers.find('../a.jsonc', 'x', FROM)).toThrow('no file');
  expect(() => numbers.find('shops/a.jsonc', 'rise', FROM)).toThrow('first write it in its file');
  expect(() => numbers.find('shops/a.jsonc', 'name', FROM)).toThrow('neither a number');
});
