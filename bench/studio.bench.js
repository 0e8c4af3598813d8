// How long a maker waits in `baize dev`, by the wall clock: from saving a file until the browser has drawn the new build,
// with a board open. The baseline is the first release's studio in the same run, on its own version of the example.
import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { ensureBrowser } from '../scripts/browser.js';
import { ROOT } from '../scripts/setup.js';
import { median } from './measure.js';
import { releaseFolder } from './release.js';

const [WARM_UP, SAVES] = [2, 5];
/** A maker does not save again at once. */
const THINKING_MS = 1200;

/** For each example: a file, and a change to it that reaches the page. */
const EDITS = {
  match: ['content/levels/01-shallows.jsonc', /(?<="moves": )\d+/, (save) => `${20 + save}`],
  mahjong: ['content/layouts/koi.jsonc', /(?<="name": ")[^"]+/, (save) => `Koi ${save}`],
  cards: ['content/cards/curdle.jsonc', /(?<="copies": )\d+/, (save) => `${9 + save}`],
  tictactoe: ['src/game.ts', /(?<=ms: )\d+/, (save) => `${901 + save}`],
  puzzlescript: ['game.txt', /(?<=^author ).*/im, (save) => `Someone ${save}`],
};

/** In the page: resolves with the time at which the next build has been drawn. */
function nextShown() {
  window.shown = new Promise((resolve) => {
    const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    new MutationObserver(drawn).observe(document.body, { subtree: true, attributeFilter: ['data-shown'] });
  });
}

/** In the page: what the frame on show was built from. */
const shownBuild = () => document.querySelector('iframe[data-shown]').contentDocument.getElementById('game-data').text;

async function timeSaves(page, edit) {
  const board = page.locator('iframe[data-shown]').first().contentFrame().locator('.board');
  await board.waitFor({ state: 'attached' });
  const times = [];
  for (let save = 0; save < WARM_UP + SAVES; save++) {
    await page.evaluate(nextShown);
    const before = await page.evaluate(shownBuild);
    await sleep(THINKING_MS);
    const start = Date.now();
    edit(save);
    times.push((await page.evaluate(() => window.shown)) - start);
    assert(save === 0 || (await page.evaluate(shownBuild)) !== before, 'The change did not reach the page.');
  }
  await board.waitFor({ state: 'attached' });
  return median(times.slice(WARM_UP));
}

async function reloadMs(browser, baize, example) {
  const [file, pattern, textFor] = EDITS[example];
  const game = mkdtempSync(join(tmpdir(), 'baize-bench-'));
  cpSync(join(baize, 'examples', example), game, { recursive: true });
  const text = readFileSync(join(game, file), 'utf8');
  assert.match(text, pattern);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const words = ['dev', game, '--level', '1', '--port', '0', '--no-open'];
  const studio = spawn(process.execPath, [join(baize, 'bin/baize.js'), ...words]);
  try {
    const [said] = await once(studio.stdout, 'data');
    await page.goto(/http:\S+/.exec(said)[0]);
    return await timeSaves(page, (save) => writeFileSync(join(game, file), text.replace(pattern, textFor(save))));
  } finally {
    studio.kill();
    await Promise.all([once(studio, 'exit'), page.close()]);
    rmSync(game, { recursive: true, force: true });
  }
}

/** `studio:match` times one example. */
export default async function (...examples) {
  const browser = await chromium.launch({ executablePath: await ensureBrowser() });
  try {
    const results = [];
    for (const example of examples.length > 0 ? examples : Object.keys(EDITS)) {
      const value = await reloadMs(browser, ROOT, example);
      const baseline = await reloadMs(browser, releaseFolder(), example);
      results.push({ name: `studio.reload.${example}`, value, unit: 'ms', baseline, target: 300 });
    }
    return results;
  } finally {
    await browser.close();
  }
}
