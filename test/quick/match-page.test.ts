// The match example played to a win in Chromium, knowing only what a screen reader is told.

import { expect, test } from 'vitest';
import { greedyBot } from '../../src/core/bots/greedy.ts';
import { Random } from '../../src/core/random.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { blank, posed, rules } from '../support/match.ts';
import { buildPage } from '../support/pages.ts';
import { untilSeen } from '../support/seen.ts';

const SIDE = 7;
const KINDS = ['Starfish', 'Scallop', 'Goldfish', 'Sea glass', 'Jellyfish'];
const SPECIALS = { 'row beam': 'row', 'column beam': 'column', burst: 'burst', cross: 'diagonals', prism: 'prism' };

async function chooseSwap(page, random) {
  const labels = await page.$$eval('.target', (all) =>
    Object.fromEntries(all.map((one) => [one.dataset.target, one.ariaLabel])),
  );
  const edit = (pose) => {
    for (let square = 0; square < SIDE * SIDE; square++) {
      const at = [square % SIDE, Math.floor(square / SIDE)];
      const parts = labels[square]?.split('.')[0].split(', ');
      pose.setHole(...at, !parts);
      if (!parts) continue;
      pose.setKind(...at, 'abcde'[Math.max(0, KINDS.indexOf(parts[0]))]);
      pose.setSpecial(...at, SPECIALS[parts.find((part) => SPECIALS[part])] ?? null);
      pose.setFloor(...at, parts.at(-1).includes('floor') ? 1 : 0);
    }
  };
  const table = posed(blank(SIDE), edit, { goals: { floor: true, collect: [], score: 0 } });
  return greedyBot(rules, table.state, table.moves(), 0, random);
}

async function centreOf(page, square) {
  await untilSeen(page);
  const { x, y, width, height } = await page.locator(`[data-target="${square}"]`).boundingBox();
  return [x + width / 2, y + height / 2];
}

const tap = async (page, square) => page.touchscreen.tap(...(await centreOf(page, square)));

async function pick(page, square) {
  await page.focus(`[data-target="${square}"]`);
  await page.keyboard.press('Enter');
  await page.waitForSelector(`[data-target="${square}"][aria-pressed="true"]`);
}

const WAYS = [
  async function byTaps(page, { from, to }) {
    await tap(page, from);
    await tap(page, to);
  },
  async function byFinger(page, { from, to }) {
    const session = await page.context().newCDPSession(page);
    const [[x, y], [toX, toY]] = [await centreOf(page, from), await centreOf(page, to)];
    for (const along of [0, 0.25, 0.6, 1]) {
      const touchPoints = [{ x: x + (toX - x) * along, y: y + (toY - y) * along }];
      await session.send('Input.dispatchTouchEvent', { type: along === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  },
  async function byArrows(page, { from, to }) {
    await pick(page, from);
    await page.keyboard.press(
      { 1: 'ArrowRight', [-1]: 'ArrowLeft', [SIDE]: 'ArrowDown', [-SIDE]: 'ArrowUp' }[to - from],
    );
    await page.keyboard.press('Enter');
  },
  async function byMouse(page, { from, to }) {
    await page.mouse.move(...(await centreOf(page, to)));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(page, from)), { steps: 4 });
    await page.mouse.up();
  },
  async function byLetter(page, { from, to }) {
    await pick(page, from);
    await page.keyboard.press({ 1: 'KeyD', [-1]: 'KeyA', [SIDE]: 'KeyS', [-SIDE]: 'KeyW' }[to - from]);
  },
];

test('a level is won by taps, drags and keys, with taps and a turn of the phone in mid-cascade', {
  timeout: 240_000,
}, async () => {
  const { page, faults } = await openPage(await buildPage('examples/match'), PHONE);
  await page.getByRole('button', { name: 'Free play' }).click();
  await page.click('.card');
  await page.waitForSelector('.target');
  const movesShown = page.locator('.bar .gauge-value').first();
  const moves = Number(await movesShown.innerText());
  const random = Random.seeded('player');
  let made = 0;
  while (await page.locator('.target[aria-label*="floor"]').count()) {
    await WAYS[made % WAYS.length](page, await chooseSwap(page, random));
    made++;
    await page.waitForFunction(
      (left) => document.querySelector('.bar .gauge-value').textContent === left,
      `${moves - made}`,
    );
    if (made === 1) await page.touchscreen.tap(...(await centreOf(page, 24))).then(() => page.touchscreen.tap(5, 100));
    if (made === 2) await page.setViewportSize({ width: 780, height: 360 });
    if (made === 2) await page.waitForSelector('.rails', { state: 'attached' });
    else
      await page.waitForFunction(
        (left) => document.querySelector('[aria-live]').textContent.includes(left),
        ` ${moves - made} move`,
      );
    expect(await movesShown.innerText()).toBe(`${moves - made}`);
  }
  expect(made).toBeGreaterThanOrEqual(WAYS.length);
  await page.getByRole('dialog', { name: 'You win!' }).waitFor();
  expect(await page.locator('.result .star.lit').count()).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});
