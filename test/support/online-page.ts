// A person at an online page, who does everything by real clicks.

import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { expect } from 'vitest';
import { untilSeen } from './seen.ts';

const PATIENCE_MS = 60_000;

/** Opens a page in a browser profile of its own. `faults` gathers its errors. */
export async function visitor(browser: Browser, address: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 780 },
    reducedMotion: 'reduce',
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  await page.goto(address);
  return { page, context, faults };
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const press = (page: Page, name: string) => button(page, name).click();
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const sees = (page: Page, text: string | RegExp) =>
  page.getByText(text).locator('visible=true').first().waitFor();

export async function enter(page: Page, name: string) {
  await press(page, 'Play together');
  await field(page, 'Your name').fill(name);
}

export async function host(page: Page, name: string) {
  await enter(page, name);
  await press(page, 'Host a game');
  await sees(page, `${name} (you)`);
}

export const roomCode = (page: Page) => page.locator('.online-room strong').innerText();

export async function joinByCode(page: Page, name: string, code: string) {
  await enter(page, name);
  await field(page, 'Room code').fill(code);
  await press(page, 'Join');
}

/** Carries an invite from the host's lobby or menu to a guest who is asked for one, and the reply back. */
export async function carryInvite(hosting: Page, joining: Page) {
  await press(hosting, 'Invite a friend');
  await field(joining, 'Invite').fill(await field(hosting, 'Invite').inputValue());
  await press(joining, 'Join');
  await field(hosting, 'Reply').fill(await field(joining, 'Reply').inputValue());
  await press(hosting, 'Connect');
  await press(hosting, 'Done');
}

export const storedVisits = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(':online:'))
      .map((key) => JSON.parse(localStorage[key])),
  );

/** How many moves the host has saved. */
export const stepAt = async (hosting: Page): Promise<number> => (await storedVisits(hosting))[0].party.round.step;

/** What a screen reader finds of the piles and the hand, whatever card is held up. */
export async function labelsOn(page: Page) {
  const targets = page.locator('.target:not([data-target=held])');
  const labels = await targets.evaluateAll((all) => all.map((target) => target.getAttribute('aria-label')));
  // Slots come and go while a card is aimed.
  return labels.map((label) => label.replace(/^(Aim at|Ready:) /, '')).filter((label) => !/^\w+'s /.test(label));
}

export const isOver = (page: Page) => button(page, 'Play again').isVisible();

/** Takes the next step of a move in the card game, if there is one: aim, confirm, hold up a card, or decline. */
async function tapCards(page: Page): Promise<boolean> {
  const at = await page.evaluate(() => {
    if (!document.querySelector('.turn-panel.awaited') || document.querySelector('.veil')) return undefined;
    const wanted = [
      '[aria-label^="Aim at"]',
      '[data-action=confirm]:enabled',
      '[aria-label^="Ready:"]:not([aria-pressed=true]):not([data-target=held])',
      '[data-action=decline]',
    ];
    const box = wanted
      .map((selector) => document.querySelector(selector))
      .find(Boolean)
      ?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height * 0.6 };
  });
  if (!at) return false;
  await untilSeen(page);
  await page.mouse.click(at.x, at.y);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return true;
}

export async function playCardsUntil(pages: Page[], isDone: () => Promise<boolean>) {
  const read = () => Promise.all(pages.map((page) => page.locator('.turn-panel').allInnerTexts())).then(String);
  let [seen, seenAt] = ['', 0];
  while (!(await isDone())) {
    const shown = await read();
    if (shown !== seen) [seen, seenAt] = [shown, Date.now()];
    if (Date.now() - seenAt > PATIENCE_MS) throw new Error(`The game is stuck at: ${shown}`);
    const tapped = await Promise.all(pages.map(tapCards));
    if (!tapped.includes(true)) await pages[0].waitForTimeout(40);
  }
}

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: PATIENCE_MS, interval: 100 });

/** Reloads a page mid-game. `rejoin` is whatever a person must then do, and the board must be just as it was. */
export async function reloads(page: Page, rejoin = async () => {}) {
  const before = await labelsOn(page);
  expect(before.length).toBeGreaterThan(0);
  await page.reload();
  await rejoin();
  await eventually(() => labelsOn(page)).toEqual(before);
}

export async function handOver(hosting: Page, name: string) {
  await press(hosting, 'Menu');
  await press(hosting, `Options for ${name}`);
  await press(hosting, 'Make them the host');
}

/** In noughts and crosses. */
export const square = (page, at) => page.locator(`[data-target="${at}"]`);

/** Plays a square of noughts and crosses, and waits until every page shows it. */
export async function mark(page, at, others) {
  await sees(page, 'Your move');
  const { x, y, width, height } = await square(page, at).boundingBox();
  await untilSeen(page);
  await page.mouse.click(x + width / 2, y + height / 2);
  for (const each of [page, ...others])
    await eventually(() => square(each, at).getAttribute('aria-label')).not.toMatch(/empty/);
}
