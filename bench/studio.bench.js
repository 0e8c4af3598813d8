// How long a maker waits in `baize dev`, by the wall clock: from saving a file until the browser has drawn the new build,
// with a board open. The baseline is the same change seen without the studio: `baize build`, and a reload of its page.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { ensureBrowser } from '../scripts/browser.js';
import { ROOT } from '../scripts/setup.js';
import { median } from './measure.js';

const BAIZE = join(ROOT, 'bin/baize.js');
const [WARM_UP, SAVES] = [2, 7];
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

async function inStudio(page, game, edit) {
  const studio = spawn(process.execPath, [BAIZE, 'dev', game, '--port', '0', '--no-open']);
  try {
    const [said] = await once(studio.stdout, 'data');
    await page.goto(/http:\S+/.exec(said)[0]);
    await page.frameLocator('iframe[data-shown]').locator('button').first().click();
    const times = [];
    for (let save = 0; save < WARM_UP + SAVES; save++) {
      await page.evaluate(nextShown);
      await sleep(THINKING_MS);
      const start = Date.now();
      edit(save);
      times.push((await page.evaluate(() => window.shown)) - start);
    }
    return median(times.slice(WARM_UP));
  } finally {
    studio.kill();
    await once(studio, 'exit');
  }
}

async function byBuilding(page, game, out) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const start = Date.now();
    execFileSync(process.execPath, [BAIZE, 'build', game, '--out', out], { stdio: 'pipe' });
    await page.goto(pathToFileURL(out).href);
    await page.waitForSelector('button');
    times.push(Date.now() - start);
  }
  return median(times);
}

export default async function () {
  const scratch = mkdtempSync(join(tmpdir(), 'baize-bench-'));
  const browser = await chromium.launch({ executablePath: await ensureBrowser() });
  try {
    const results = [];
    for (const [example, [file, pattern, textFor]] of Object.entries(EDITS)) {
      const game = join(scratch, example);
      cpSync(join(ROOT, 'examples', example), game, { recursive: true });
      const text = readFileSync(join(game, file), 'utf8');
      if (!pattern.test(text)) throw new Error(`${file} of ${example} no longer has ${pattern}.`);
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      const value = await inStudio(page, game, (save) =>
        writeFileSync(join(game, file), text.replace(pattern, textFor(save))),
      );
      const baseline = await byBuilding(page, game, join(scratch, 'game.html'));
      results.push({ name: `studio.reload.${example}`, value, unit: 'ms', baseline, target: 300 });
      await page.close();
    }
    return results;
  } finally {
    await browser.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
