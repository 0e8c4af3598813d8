import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Report } from '../../src/content/diagnostics.ts';
import { importFile } from '../../src/kits/mahjong/content/import-file.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { copyOf, scratch } from '../support/folders.ts';
import { importAndWin } from '../support/mahjong-import.ts';
import { buildPage } from '../support/pages.ts';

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

test('on a phone, two fingers zoom the board, and a board that is given up can be looked back at', async () => {
  // Two tiles lie on each other and two lie apart, all of one kind. Taking the two that lie apart loses.
  const game = copyOf('src/kits/mahjong/template', {
    'content/layouts/trap.jsonc': {
      name: 'Trap',
      layers: [
        ['[]..[]..[]', '[]..[]..[]'],
        ['[]', '[]'],
      ],
    },
    'content/difficulties/relaxed.jsonc': { name: 'Relaxed', order: 0, shuffles: 0, undos: 1 },
    'content/tilesets/one.jsonc': { tiles: { red: { standard: 'red' } } },
  });
  const { page, context, faults } = await openPage(await buildPage(game), PHONE);
  await page.getByRole('button', { name: 'Layouts', exact: true }).tap();
  await page.getByText('Trap', { exact: true }).tap();
  const box = (tile) => page.locator(`[data-target="tile-${tile}"]`).boundingBox();
  const { width } = await box(2);

  const touch = await context.newCDPSession(page);
  async function pinch(...gaps) {
    for (const [index, gap] of gaps.entries()) {
      const touchPoints = [-1, 1].map((side, id) => ({ id, x: 180 + (side * gap) / 2, y: 200 }));
      await touch.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await pinch(80, 100, 130, 160);
  await expect.poll(async () => (await box(2)).width / width).toBeGreaterThan(1.4);
  await pinch(300, 240, 120, 40);
  await expect.poll(async () => (await box(2)).width).toBeCloseTo(width, 0);

  for (const tile of [2, 3]) {
    const { x, y } = await box(tile);
    await page.touchscreen.tap(x + width / 2, y + width / 2);
  }
  await page.getByRole('button', { name: 'Give up' }).tap();
  await page.getByRole('button', { name: 'Look back' }).tap();
  await page.getByText('The crossed pair lost the board.').first().waitFor();
  expect(await page.locator('.target').count()).toBe(4);
  await page.getByRole('button', { name: 'Continue' }).tap();
  await page.getByRole('heading', { name: 'No pairs left' }).waitFor();
  expect(faults).toEqual([]);
});
