// What a page takes from its device and its settings: colours, motion, size, notches and the Back button.
import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { parseCode } from '../../src/player/saves/code.ts';
import { layoutFaults, setInsets } from '../support/access.ts';
import { browser, openPage, PHONE } from '../support/browser.ts';
import { Listener } from '../support/listener.ts';
import { buildPage, partsOfPage } from '../support/pages.ts';

let lamps: string;
beforeAll(async () => {
  lamps = await buildPage('src/kits/blank/template');
});
afterEach(async () => Promise.all((await browser()).contexts().map((context) => context.close())));

async function press(page, ...names) {
  for (const name of names) await page.getByRole('button', { name }).last().click();
}

const shows = (page, selector: string) => page.waitForSelector(selector, { state: 'attached' });
const tokenOf = (page, name: string, selector = 'body') =>
  page.$eval(selector, (element, name) => getComputedStyle(element).getPropertyValue(`--${name}`), name);

test('colours follow the device as it changes, until the player chooses', async () => {
  const { page } = await openPage(lamps, { ...PHONE, colorScheme: 'dark' });
  await shows(page, '[data-colours="dark"] .title');
  await page.emulateMedia({ contrast: 'more' });
  await shows(page, '[data-colours="contrast-dark"]');
  await page.emulateMedia({ colorScheme: 'light', contrast: null, forcedColors: 'active' });
  await shows(page, '[data-colours="contrast-light"]');
  await press(page, 'Settings', 'Original');
  await shows(page, '[data-colours="game"]');
  await page.reload();
  await shows(page, '[data-colours="game"] .title');
});

test('the board is painted again in a new mode, on a table that it was drawn for', async () => {
  const { page } = await openPage(lamps, PHONE);
  await press(page, /^(Play|Levels)$/, '5 by 5', 'Menu', 'Settings');
  const picture = () => page.$eval('.canvas', (canvas) => canvas.toDataURL());
  const before = await picture();
  await press(page, 'Black on white');
  await expect.poll(picture).not.toBe(before);
  expect([await tokenOf(page, 'table'), await tokenOf(page, 'table', '.mat')]).toEqual(['#fff', '#000000']);
});

test.each([
  ['reduce', false],
  ['no-preference', true],
])('with a device whose wish for motion is %s, a sheet is animated: %s', async (reducedMotion, isAnimated) => {
  const { page } = await openPage(lamps, { ...PHONE, reducedMotion });
  await press(page, 'Settings');
  await shows(page, '.sheet');
  expect(await page.$eval('.sheet', (sheet) => getComputedStyle(sheet).animationName !== 'none')).toBe(isAnimated);
});

test("a finger finds its piece with the largest controls, inside a wrapper's notches or the browser's", async () => {
  const { page, context } = await openPage(lamps, PHONE);
  await press(page, 'Settings', 'Largest', 'Close', /^(Play|Levels)$/, '5 by 5');
  await setInsets(page, [90, 0, 0, 0]);
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 30, bottom: 40, left: 20 } });
  await page.evaluate(() => window.dispatchEvent(new Event('resize')));
  expect(await page.locator('.canvas').boundingBox()).toEqual({ x: 20, y: 90, width: 340, height: 650 });
  await expect.poll(() => layoutFaults(page, 50, [90, 0, 40, 20])).toEqual([]);
  const corner = page.locator('[data-target="24"]');
  const before = await corner.getAttribute('aria-label');
  await corner.tap({ position: { x: 8, y: 8 } });
  await expect.poll(() => corner.getAttribute('aria-label')).not.toBe(before);
  await expect.poll(() => page.locator('[role="log"] p').count(), { timeout: 15_000 }).toBe(3);
});

test('Back closes one thing at a time, and leaves from the title', async () => {
  const { page } = await openPage(lamps, PHONE);
  const back = () => page.evaluate(() => history.back());
  const isAtStart = () => expect.poll(() => page.evaluate(() => history.state)).toBe(null);
  await press(page, /^(Play|Levels)$/, '5 by 5', 'Menu', 'Settings', 'Credits');
  for (const name of ['Credits', 'Settings', '5 by 5']) {
    await page.getByRole('dialog', { name }).waitFor();
    await back();
  }
  await page.waitForSelector('.sheet', { state: 'detached' });
  await shows(page, '.board');
  await back();
  await shows(page, '.title');
  await isAtStart();
  // What is closed by its own button leaves nothing behind for Back to stumble on.
  await press(page, 'Settings', 'Close');
  await isAtStart();
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('the focus goes into a sheet, stays there, and comes back to what opened it', async () => {
  const player = new Listener((await openPage(lamps)).page);
  await player.choose(/^Settings$/);
  await player.choose(/^Credits$/);
  expect([await player.seek(/^Play$/, 'Tab'), await player.dialog()]).toEqual([false, 'Credits']);
  await player.press('Escape');
  await player.press('Escape');
  expect([await player.focused(), await player.dialog()]).toEqual(['Settings', undefined]);
});

test("a device's settings stay out of its save code", async () => {
  const { page } = await openPage(lamps, PHONE);
  const code = async () => {
    await press(page, 'Your progress');
    const text = await page.locator('textarea').first().inputValue();
    await press(page, 'Close');
    return text;
  };
  await press(page, 'Settings');
  const before = await code();
  await press(page, 'Less', 'Largest', 'White on black');
  await shows(page, '[data-colours="contrast-dark"] .motion-less');
  expect(await code()).toBe(before);
  expect(parseCode(before, partsOfPage(readFileSync(lamps, 'utf8')).data)).toHaveProperty('profile');
});
