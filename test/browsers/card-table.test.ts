// What only a browser can show of the card table: the mouse, the drawer, and the panel's words on a small screen.
import { expect, it } from 'vitest';
import { DESKTOP, openPage, PHONE } from '../support/browser.ts';
import { buildPage } from '../support/pages.ts';

const [hearts, cards] = [await buildPage('examples/hearts'), await buildPage('examples/cards')];
const CALM = { reducedMotion: 'reduce' } as const;
const READY = '.target[aria-label^="Ready"]:not([data-target=held])';

it('plays Hearts by keyboard, and keeps its history and scores in a drawer', { timeout: 240_000 }, async () => {
  const { page, context, faults } = await openPage(hearts, { ...DESKTOP, ...CALM });
  await page.click('.button.main');
  await page.waitForSelector('.turn-panel.awaited');
  for (const card of [0, 1, 2]) await page.locator(READY).nth(card).press('Enter');
  await page.click('[data-action=confirm]');
  await page.waitForSelector('.turn-panel.awaited >> text=/Your (turn|lead)/');
  await page.keyboard.press('l');
  await page.waitForSelector('.turn-drawer');
  expect(await page.textContent('.turn-drawer')).toMatch(/You.*Olive.*Total.*You get the .* of .*You pass the/);
  await page.keyboard.press('Escape');
  await page.waitForSelector('.turn-drawer', { state: 'detached' });
  expect([await page.isVisible('.sheet'), faults]).toEqual([false, []]);
  await context.close();
});

it('has the whole prompt and its button on a small phone on its side, with six players', {
  timeout: 240_000,
}, async () => {
  const { page, context } = await openPage(cards, { ...PHONE, ...CALM, viewport: { width: 568, height: 320 } });
  await page.getByRole('button', { name: 'Options' }).click();
  await page.locator('.choice').first().getByText('6', { exact: true }).click();
  await page.click('.sheet .button.main');
  await page.click('.title .button.main');
  await page.waitForSelector('.turn-panel.awaited .turn-button');
  const panel = await page.locator('.turn-panel').boundingBox();
  for (const part of ['strong', '.turn-button']) {
    const { x, y, width, height } = await page.locator(`.turn-panel ${part}`).last().boundingBox();
    expect([x >= panel.x, y >= panel.y, x + width <= 568, y + height <= 320]).toEqual([true, true, true, true]);
  }
  await context.close();
});

it('keeps the way on out of reach as the device is first covered', { timeout: 240_000 }, async () => {
  const { page, context } = await openPage(cards, { ...PHONE, ...CALM });
  await page.locator('.choice').nth(1).getByText('2', { exact: true }).click();
  await page.evaluate(() => {
    // What a finger would hit at the very moment that the cover appears.
    new MutationObserver((_, observer) => {
      const button = document.querySelector('.handover .main');
      if (!button) return;
      const { x, y, bottom } = button.getBoundingClientRect();
      const isHit = button.contains(document.elementFromPoint(x + 30, y + 20));
      document.body.dataset.atFirst = JSON.stringify({ isHit, isOverHand: bottom > 0.7 * window.innerHeight });
      observer.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.click('.button.main');
  await page.click('.handover .main');
  await page.waitForSelector('.turn-panel');
  expect(JSON.parse(await page.getAttribute('body', 'data-at-first'))).toEqual({ isHit: false, isOverHand: false });
  await context.close();
});
