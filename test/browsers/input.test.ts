// Slips of the finger, a gamepad, and a game in a frame.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { DESKTOP, openPage, PHONE } from '../support/browser.ts';
import { scratch } from '../support/folders.ts';
import { buildPage } from '../support/pages.ts';
import { untilSeen } from '../support/seen.ts';

const SLOW = { timeout: 240_000 };
let marks: string;
beforeAll(async () => {
  marks = await buildPage('examples/tictactoe');
});

async function open(path: string, device) {
  const { page, context, faults } = await openPage(path, device);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

const marked = (page) => page.getByRole('button', { name: /a cross$/ }).count();

it('takes a double tap as one tap, whatever comes under the finger', SLOW, async () => {
  const page = await open(marks, PHONE);
  await page.waitForSelector('.title');
  // Time stands still, so the second tap is as quick as a slip's however busy the computer is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  const doubleTap = async (name: string) => {
    const { x, y, width, height } = await page.getByRole('button', { name, exact: true }).boundingBox();
    for (const wait of [150, 600]) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.clock.runFor(wait);
    }
  };
  await doubleTap('Play');
  expect([await page.locator('.target').count(), await marked(page)]).toEqual([9, 0]);
  await doubleTap('Menu');
  expect(await page.getByRole('dialog').count()).toBe(1);
  await doubleTap('Resume');
  expect([await page.getByRole('dialog').count(), await marked(page)]).toEqual([0, 0]);
});

it.each([
  ['under', -1, 9],
  ['over', 999, 0],
])('heeds a button that has only just come %s another only if it is on top', SLOW, async (_, layer, squares) => {
  const page = await open(marks, PHONE);
  const { x, y, width, height } = await page.getByRole('button', { name: 'Play', exact: true }).boundingBox();
  await untilSeen(page);
  const style = `position:fixed;top:0;left:0;width:100%;height:100%;z-index:${layer}`;
  const html = `<button data-unseen style="${style}"></button>`;
  await page.evaluate((button) => document.body.insertAdjacentHTML('beforeend', button), html);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  await expect.poll(() => page.locator('.target').count()).toBe(squares);
});

it('asks before a hosted game is ended for everyone', SLOW, async () => {
  const page = await open(marks, PHONE);
  const press = (name) => page.getByRole('button', { name }).last().click();
  for (const name of ['Play together', /^Host/]) await press(name);
  await page.getByRole('button', { name: 'Start' }).waitFor();
  const later = await page.context().newPage();
  await page.close({ runBeforeUnload: false });
  await later.goto(pathToFileURL(marks).href);
  const button = (name) => later.getByRole('button', { name }).last();
  for (const name of ['Play together', /^Forget/, 'Cancel', /^Forget/]) await button(name).click();
  await later.getByText('ends for everyone').waitFor();
  await button(/^Forget/).click();
  await later.locator('.online-return').waitFor({ state: 'detached' });
});

it('is played with a gamepad, from the title to the board and the menu', SLOW, async () => {
  const page = await open(marks, DESKTOP);
  await page.waitForSelector('.main:focus');
  await page.evaluate(() => {
    window.pad = { axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const push = async (change) => {
    await untilSeen(page);
    await page.evaluate(async (held) => {
      for (const state of [held, { axes: [0, 0], buttons: [] }]) {
        Object.assign(window.pad, state);
        await new Promise(requestAnimationFrame);
      }
    }, change);
  };
  const button = (index: number) => push({ buttons: { [index]: { pressed: true } } });
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await button(0);
  await button(15);
  await push({ axes: [0.1, 0.9] });
  expect(await focused()).toMatch(/^Row 2, column 1/);
  await button(0);
  await expect.poll(() => marked(page)).toBe(1);
  await button(9);
  await button(13);
  await button(0);
  await page.getByText('This will be lost').waitFor();
  await button(1);
  await button(1);
  await button(5);
  expect([await focused(), await marked(page)]).toEqual([expect.stringMatching(/Menu|Undo|Row/), 1]);
});

it('never scrolls the page that it is embedded in', SLOW, async () => {
  const host = join(scratch(), 'host.html');
  const frame = `<iframe src="${pathToFileURL(marks)}" style="margin-top:500px" width="400" height="900"></iframe>`;
  writeFileSync(host, `<!doctype html><body style="height:4000px">${frame}`);
  const { page, context } = await openPage(host, DESKTOP);
  onTestFinished(() => context.close());
  await page.frameLocator('iframe').locator('.title').waitFor();
  await page.mouse.click(30, 520);
  for (const key of ['ArrowDown', 'ArrowUp', 'ArrowUp', 'End', 'PageDown', 'Numpad2', 'Enter', 'ArrowDown', 'End']) {
    await page.keyboard.press(key, { delay: 60 });
  }
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'IFRAME']);
});
