// Pictures load after the title, so a quick player can reach a face before its picture.
import { expect, test } from 'vitest';
import { openPage, PHONE } from '../support/browser.ts';
import { buildPage } from '../support/pages.ts';

const path = await buildPage('examples/match');
const PATIENT = { timeout: 30_000, interval: 200 };

/** In the page: no picture for a canvas loads until `release()`. */
function holdPictures() {
  const Real = Image;
  window.held = [];
  window.Image = class {
    constructor() {
      // biome-ignore lint/correctness/noConstructorReturn: a canvas takes only a real image.
      return Object.defineProperty(new Real(), 'src', {
        set(address) {
          window.held.push([this, address]);
        },
      });
    }
  };
  window.release = () => {
    window.Image = Real;
    for (const [image, address] of window.held) image.setAttribute('src', address);
  };
}

async function opened(buttons, selector, isHeld) {
  const { page, context, faults } = await openPage(path, { ...PHONE, reducedMotion: 'reduce' });
  if (isHeld) await context.addInitScript(holdPictures).then(() => page.reload());
  for (const name of buttons) await page.getByRole('button', { name }).first().click();
  await page.waitForSelector(selector);
  const drawn = () => page.$$eval(selector, (all) => all.map((canvas) => canvas.toDataURL()).join());
  const seen = [];
  const isSettled = async () => seen.unshift(await drawn()) > 1 && seen[0] === seen[1];
  await expect.poll(isSettled, { ...PATIENT, interval: 700 }).toBe(true);
  return { page, faults, drawn };
}

test.each([
  ['a board', ['Free play', /Shallows/], '.canvas'],
  ['a sheet', ['How to play'], '.picture canvas'],
])('%s that is opened before its pictures have loaded is drawn again when they have', async (_, buttons, selector) => {
  const usual = await opened(buttons, selector, false);
  const { page, faults, drawn } = await opened(buttons, selector, true);
  const isAsUsual = async () => (await drawn()) === (await usual.drawn());
  await expect.poll(isAsUsual, PATIENT).toBe(false);
  await page.evaluate(() => window.release());
  await expect.poll(isAsUsual, PATIENT).toBe(true);
  expect(faults).toEqual([]);
  for (const each of [page, usual.page]) await each.context().close();
});
