import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Report } from '../src/content/diagnostics.ts';
import { importFile } from '../src/kits/mahjong/content/import-file.ts';
import { scratch } from './support/folders.ts';
import { importAndWin } from './support/mahjong-import.ts';

const LAYOUT = `kmahjongg-layout-v1.1
w8
h4
d3
# Level 0
12121212
43434343
12121212
43434343
# Level 1
........
.121212.
.434343.
........
# Level 2
........
...12...
...43...
........
`;

const TILES = [0, 2, 4, 6]
  .flatMap((x) => [
    [x, 0, 0],
    [x, 2, 0],
  ])
  .concat([
    [1, 1, 1],
    [3, 1, 1],
    [3, 1, 2],
    [5, 1, 1],
  ])
  .sort();

test('a KMahjongg file is imported into a new game, built, and won by real clicks', async () => {
  const folder = scratch({ 'mound.layout': LAYOUT, 'mound.desktop': '[KMahjonggLayout]\nName=Little Mound\n' });
  await importAndWin(join(folder, 'mound.layout'), 'Little Mound', TILES);
});

test('a board that cannot be played is left out of an import, which fails if none is left', () => {
  const [good, odd] = ['<map name="Good"><row right="1"/></map>', '<map name="Odd"><tile/></map>'];
  const bring = (maps) => {
    const report = new Report();
    const bytes = Buffer.from(`<mahjongg>${maps}</mahjongg>`);
    const names = importFile({ file: 'a.map', name: 'a.map', bytes }, report).map(({ name }) => name);
    return [names, report.diagnostics.map(({ severity }) => severity)];
  };
  expect(bring(good + odd)).toEqual([['Good'], ['warning']]);
  expect(bring(odd)).toEqual([[], ['error']]);
});
