// The studio's PuzzleScript editor as a maker uses it, in Chromium.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { checkGame } from '../../src/tools/build/build.ts';
import { serve } from '../../src/tools/studio/server.ts';
import { browser, DESKTOP } from '../support/browser.ts';
import { copyOf, ROOT, scratch } from '../support/folders.ts';

const TEMPLATE = 'src/kits/puzzlescript/template';
const SOURCE = readFileSync(join(ROOT, TEMPLATE, 'game.txt'), 'utf8');
const PATIENCE = { timeout: 60_000 };

async function open(game) {
  const studio = await serve(game, { port: 0 });
  const page = await (await browser()).newPage(DESKTOP);
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  onTestFinished(async () => {
    await page.close();
    await studio.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${studio.address}#source`);
  /** Clicks a square of the first level, which is 7 by 5. */
  async function paint(x, y) {
    const sheet = page.getByRole('img', { name: 'Level 1' });
    const { width, height } = await sheet.boundingBox();
    await sheet.click({ position: { x: ((x + 0.5) * width) / 7, y: ((y + 0.5) * height) / 5 } });
  }
  return {
    page,
    paint,
    click: (name) => page.getByRole('button', { name, exact: true }).last().click(),
    see: (text) => page.getByText(text).first().waitFor(),
  };
}

it('mends, tries, paints and saves a lone file that did not build', async () => {
  const whole = SOURCE.replaceAll('\n', '\r\n');
  const file = join(scratch({ 'fish.txt': whole.slice(0, whole.indexOf('no Fish')) }), 'fish.txt');
  const { page, click, see, paint } = await open(file);
  await see('The game has no levels');
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('no Fi');
  await page.locator('.cm-line[data-fault]', { hasText: 'no Fi' }).waitFor();
  await page.getByRole('option', { name: 'Fish' }).click();
  await page.keyboard.insertText(SOURCE.split('no Fish')[1]);

  await see('Can be won in 3 steps');
  await click('Watch a solution');
  await page.getByRole('status').getByText('Won').waitFor();
  await page.getByRole('button', { name: /late \[ Fish Hole/ }).click();
  await page.locator('.cm-activeLine.fired', { hasText: 'late [ Fish Hole ]' }).waitFor();

  await click('Paint');
  await click('Add Tree');
  await paint(5, 2);
  await see('Impossible');
  await page.keyboard.press('Control+z');
  await see('Can be won in 3 steps');
  await click('Add Player');
  await paint(5, 2);
  await page.keyboard.press('Control+s');
  const saved = whole.replace('o = Hole', '$&\r\na = Hole and Player').replace('#Pf..o#', '#Pf..a#');
  await expect.poll(() => readFileSync(file, 'utf8'), PATIENCE).toBe(saved);
});

it('keeps the stand and its presets when their level is painted', async () => {
  const game = copyOf(TEMPLATE);
  const { page, click, see, paint } = await open(game);
  const board = page.locator('iframe[data-shown]').first().contentFrame();
  await click('Stand');
  await page.getByLabel('Level').selectOption({ index: 1 });
  await page.getByLabel('Level').selectOption({ index: 0 });
  await click('Capture');
  await page.getByLabel('Name').fill('First');
  await click('Save preset');
  const preset = page.getByRole('button', { name: /^first/ });
  await preset.waitFor();
  const before = await page.locator('iframe[data-shown]').first().getAttribute('data-shown');

  await click('Source');
  await click('Paint');
  await paint(5, 1);
  await page.keyboard.press('Control+s');
  await see('Saved');
  await click('Stand');
  await page.locator(`iframe[data-shown]:not([data-shown="${before}"])`).waitFor();
  await board.locator('canvas').first().waitFor();
  expect(await page.locator('.notice.bad').allTextContents()).toEqual([]);
  await page.getByLabel('Level').selectOption({ index: 2 });
  await preset.click();
  await expect.poll(() => page.getByLabel('Level').locator('option:checked').textContent(), PATIENCE).toBe('Level 1');
  expect(await page.locator('.notice.bad').allTextContents()).toEqual([]);
  expect(readFileSync(join(game, 'game.txt'), 'utf8')).toContain('#....##\n#Pf..o#');
  expect(await checkGame(game)).toEqual([]);
});
