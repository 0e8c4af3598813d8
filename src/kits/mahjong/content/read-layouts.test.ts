import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { heaps } from '../../../../test/support/mahjong.ts';
import { Fault } from '../../../content/diagnostics.ts';
import { tidyPlaces } from '../rules/places.ts';
import { makeDrawing, parseDrawing } from './layout-text.ts';
import { readLayouts } from './read-layouts.ts';

const TILES = [
  [0, 0, 0],
  [1, 0, 1],
  [2, 0, 0],
  [4, 1, 0],
];

const kyodaiGrid = Array.from({ length: 3400 }, (_, cell) =>
  Number(TILES.some(([x, y, z]) => cell === 680 * z + 34 * (y + 5) + x + 3)),
).join('');

const MAH = '{"mah":"1.0","boards":[{"name":"Café","map":[[0,[[0,[[0,2]]],[1,[4]]]],[1,[[0,1]]]]}]}';

const FILES = {
  'a.layout':
    'kmahjongg-layout-v1.1\n# name: Café\nw6\nh3\nd2\n1212..\n433212\n....43\n# Level 1\n.12...\n.43...\n......\n',
  'a.lay': `Kyodai 6.0\nCafé by Someone :: Places\n${kyodaiGrid}\n`,
  'a.map': `<!-- <map name="no"/> -->\n<mahjongg>\n<MAP Name="Caf&#233;">\n<row right="1"/>\n<tile y="0.5" x="2"/>
    <layer z="1"><column x="0.5"/></layer>\n</MAP>\n</mahjongg>\n`,
  'a.mah': MAH,
  'link.txt': `example.test/?mah=${encodeURIComponent(Buffer.from(MAH).toString('base64'))}`,
};

const SAVINGS = {
  plainly: (text) => Buffer.from(text),
  'with a mark and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'from a web page': (text) => Buffer.from(text.replaceAll(' ', '\xa0')),
  'with blank lines and spaces': (text) => Buffer.from(`\n${text.replaceAll('\n', ' \n\n')}`),
};

test.each(Object.keys(FILES))('reads %s however it was saved and whatever it is called', (name) => {
  for (const save of Object.values(SAVINGS)) {
    expect(readLayouts(save(FILES[name]), 'OTHER.TXT')).toEqual([{ name: 'Café', tiles: TILES }]);
  }
});

test('falls back on the name of the file', () => {
  const text = FILES['a.layout'].replace('# name: Café', '');
  expect(readLayouts(Buffer.from(text), 'C:\\boards\\Up&Down.LAYOUT')[0].name).toBe('Up&Down');
});

test.each(
  [
    ['', 'f:1: There is no mahjong layout'],
    ['<html></html>', 'f:1: There is no mahjong layout'],
    ['kmahjongg-layout-v2.0\n', 'f:1: Only versions'],
    ['kmahjongg-layout-v1.1\n12\n43', 'f:1: The size is missing'],
    [FILES['a.layout'].replace('433212', '43321'), 'f:7: The grid has 35 characters'],
    [FILES['a.layout'].replace('433212', '43x212'), 'f:7: "x" does not belong'],
    [FILES['a.lay'].slice(0, 2000), 'f:3: The grid has'],
    [FILES['a.map'].replace('</mahjongg>', ''), 'The XML is broken'],
    [FILES['a.map'].replace('x="2"', 'x="two"'), 'f:5: x is "two"'],
    [FILES['a.map'].replace('x="2"', 'x="2.25"'), 'f:5: A tile must lie on a half-tile step'],
    [FILES['a.map'].replace('x="2"', 'x="1"'), 'overlap'],
    ['<map><block right="400" bottom="400"/></map>', 'more than 4000 tiles'],
    ['<map><row right="1e300"/></map>', 'within 1000 steps'],
    ['[{"map":[[0,[[0,[[0,1e9]]]]]]}]', 'within 1000 steps'],
    ['[{"map":\n[[0]]}]', 'f:2: Write [layer, rows]'],
    ['[{"map":[]}]', 'no tiles'],
    ['['.repeat(200_000), 'nested far too deeply'],
    [' '.repeat(9e6), 'over 8 MB'],
  ].map(([text, message]) => ({ text, message })),
)('refuses a bad file: $message', ({ text, message }) => {
  expect(() => readLayouts(Buffer.from(text), 'f')).toThrow(message);
});

test('a damaged file gives tiles or a plain fault, and nothing else', async () => {
  const scraps = fc.constantFrom('', '1', '-', '[', ']', '"', '<', '>', '\n', '9e9', 'null', '{}', '\0', '&', '%');
  const survives = (text, at, cut, scrap) => {
    const where = at % text.length;
    try {
      const [{ tiles }] = readLayouts(Buffer.from(text.slice(0, where) + scrap + text.slice(where + cut)), 'f');
      expect(tiles.flat().every((value) => Number.isInteger(value) && value >= 0)).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(Fault);
    }
  };
  const files = fc.constantFrom(...Object.values(FILES));
  await fc.assert(fc.property(files, fc.nat(), fc.nat(5), scraps, survives), { seed: 5, numRuns: 3000 });
});

test('any places can be drawn and read back', async () => {
  const returns = (tiles) => {
    const places = tidyPlaces(tiles);
    expect(tidyPlaces(parseDrawing(makeDrawing(places), () => expect.unreachable()))).toEqual(places);
  };
  await fc.assert(fc.property(heaps(30, 8, 5), returns), { seed: 6 });
});
