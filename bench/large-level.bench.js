// The memory of a page that shows a PuzzleScript level of a million cells, beside the first release's in the same run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../dist/tools/playtest/browser.js';
import { ensureBrowser } from '../scripts/browser.js';
import { ROOT } from '../scripts/setup.js';
import { releaseFolder } from './release.js';

const SIDE = 1000;
const MOVES = 3;

function sourceOf() {
  const template = readFileSync(join(ROOT, 'src/kits/puzzlescript/template/game.txt'), 'utf8');
  const rows = Array.from({ length: SIDE }, (_, y) => (y === 0 ? 'P' : '.').padEnd(SIDE, '.'));
  return `${template.slice(0, template.search(/^WINCONDITIONS/m))}WINCONDITIONS\nLEVELS\n${rows.join('\n')}\n`;
}

/** After a few moves and a collection: the heap, with typed arrays. */
async function megabytesOf(browser, baize, folder) {
  const html = join(folder, 'page.html');
  execFileSync(process.execPath, [join(baize, 'bin/baize.js'), 'build', join(folder, 'game.txt'), '--out', html]);
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
  page.setDefaultTimeout(600_000);
  await page.goto(pathToFileURL(html).href);
  await page.click('.button.main');
  await page.waitForSelector('.pad');
  for (let count = 0; count < MOVES; count++) await page.keyboard.press(count % 2 ? 'ArrowDown' : 'ArrowRight');
  // Undo is offered only once a move has been played.
  await page.waitForSelector('.control:enabled >> text=Undo');
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await page.close();
  return (usedSize + backingStorageSize) / 1e6;
}

export default async function bench() {
  const folder = mkdtempSync(join(tmpdir(), 'baize-bench-'));
  const browser = await launch(await ensureBrowser());
  try {
    writeFileSync(join(folder, 'game.txt'), sourceOf());
    const value = await megabytesOf(browser, ROOT, folder);
    return [
      { name: 'largeLevel.heap', value, unit: 'MB', baseline: await megabytesOf(browser, releaseFolder(), folder) },
    ];
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
