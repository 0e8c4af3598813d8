// Whole card games in a browser, played from what the page says and with nothing but a mouse, a finger or keys.

import { statSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { DESKTOP, openPage, PHONE } from '../support/browser.ts';
import { FULL } from '../support/folders.ts';
import { buildPage } from '../support/pages.ts';
import { untilSeen } from '../support/seen.ts';

const example = await buildPage('examples/cards');

const READY = '.target[aria-label^="Ready"]:not([data-target=held])';
const AIM = '.target[aria-label^="Aim at"]';
const ASKS_FOR_SEVERAL = '[data-action=confirm]:disabled, .turn-panel.awaited strong:text-matches("[0-9] cards")';
/** Among bots, a person with no answer has this pressed for them. */
const ONLY_PASSES = '[data-action=decline].first:text-is("Pass")';

/** `play` plays the first card that is ready. */
type Way = { play(page: Page): Promise<void>; press(page: Page, button: string): Promise<void> };

async function middleOf(page: Page, selector: string): Promise<[number, number] | undefined> {
  const box = (await page.locator(selector).count()) > 0 && (await page.locator(selector).first().boundingBox());
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : undefined;
}

const held = (page: Page) => page.waitForSelector('[data-target=held]');

const mouse: Way = {
  async play(page) {
    const [x, y] = await middleOf(page, READY);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await held(page);
    await page.mouse.move(...((await middleOf(page, AIM)) ?? (await middleOf(page, '[data-target="zone:0"]'))), {
      steps: 4,
    });
    await page.mouse.up();
  },
  press: (page, button) => page.click(button),
};

const touch: Way = {
  async play(page) {
    await untilSeen(page);
    await page.touchscreen.tap(...(await middleOf(page, READY)));
    await held(page);
    await page.touchscreen.tap(...((await middleOf(page, AIM)) ?? (await middleOf(page, '[data-target=held]'))));
  },
  press: (page, button) => page.tap(button),
};

async function reach(page: Page, selector: string, key: string): Promise<void> {
  await untilSeen(page);
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${selector}.`);
}

const keyboard: Way = {
  async play(page) {
    await reach(page, READY, 'PageUp');
    await page.keyboard.press('Enter');
    await held(page);
    if (await middleOf(page, AIM)) await reach(page, AIM, 'PageUp');
    await page.keyboard.press('Enter');
  },
  async press(page, button) {
    if (button.includes('decline')) return page.keyboard.press('p');
    await reach(page, button, button.includes('.target') ? 'PageUp' : 'Tab');
    await page.keyboard.press('Enter');
  },
};

const pixelsPainted = (page: Page) =>
  page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('canvas.canvas');
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  });

const frames = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function playOut(page: Page, way: Way, people: number) {
  const done = { cards: 0, handovers: 0 };
  for (;;) {
    await page.waitForSelector('.sheet, .handover, .turn-panel.awaited', { timeout: 120_000 });
    if (await page.isVisible('.sheet')) return done;
    if (people > 1) expect(await page.locator('.turn-clock').count()).toBe(0);
    if (await page.isVisible('.handover')) {
      await frames(page);
      expect([await pixelsPainted(page), await page.locator('.target').count()]).toEqual([false, 0]);
      await way.press(page, '.handover .main');
      done.handovers++;
    } else if (await page.isVisible('.turn-drawer')) {
      await way.press(page, '.turn-drawer button');
    } else if (await page.isVisible('[data-action=confirm]:enabled')) {
      await way.press(page, '[data-action=confirm]');
    } else if (await page.isVisible(ASKS_FOR_SEVERAL)) {
      await way.press(page, `${READY}[aria-pressed=false]`);
    } else if (await middleOf(page, READY)) {
      await way.play(page);
      done.cards++;
    } else if (people > 1 || !(await page.isVisible(ONLY_PASSES))) {
      await way.press(page, '[data-action=decline]');
    }
    await frames(page);
  }
}

it('the example builds to under 600 kB', () => expect(statSync(example).size).toBeLessThan(600_000));

const SAMPLE = [
  ['mouse', 'bots', mouse, DESKTOP, 1],
  ['touch', 'one device', touch, PHONE, 2],
  ['keyboard', 'one device', keyboard, DESKTOP, 2],
];
const OTHERS = [
  ['touch', 'bots', touch, PHONE, 1],
  ['keyboard', 'bots', keyboard, DESKTOP, 1],
  ['mouse', 'one device', mouse, DESKTOP, 2],
];
const WAYS = SAMPLE.concat(FULL ? OTHERS : []);

it.concurrent.for(WAYS)(
  'a whole game by %s, with %s',
  { timeout: 600_000 },
  async ([, , way, device, people], { expect }) => {
    const { page, context, faults } = await openPage(example, { ...device, reducedMotion: 'reduce' });
    for (const [option, value] of [2, people].entries()) {
      await page.locator('.choice').nth(option).getByText(`${value}`, { exact: true }).click();
    }
    await way.press(page, '.button.main');
    await untilSeen(page);
    const { cards, handovers } = await playOut(page, way, people);
    expect(await page.textContent('.sheet h2')).toMatch(/win/);
    expect(cards).toBeGreaterThan(3);
    expect(handovers > 3).toBe(people > 1);
    expect(faults).toEqual([]);
    await context.close();
  },
);
