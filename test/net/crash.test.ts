// A browser is killed in the middle of a game, with no chance to write anything more, and started again on its profile.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { ensureBrowser } from '../../scripts/browser.js';
import { FLAGS } from '../../src/tools/playtest/browser.ts';
import { scratch } from '../support/folders.ts';
import { eventually, host, joinByCode, mark, press, roomCode } from '../support/online-page.ts';
import { spawnRelay } from '../support/relay.ts';

/** Chromium first writes localStorage to the disk five seconds after a change. */
const FIRST_WRITE_MS = 6000;

async function start(profile: string, address: string) {
  const options = { executablePath: await ensureBrowser(), args: FLAGS, reducedMotion: 'reduce' };
  const context = await chromium.launchPersistentContext(profile, options);
  onTestFinished(() => context.close());
  const [page] = context.pages();
  await page.goto(address);
  async function aim() {
    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    return () => process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  }
  return { page, kill: await aim() };
}

const marksOn = (page) =>
  page
    .locator('[data-target]:not([aria-label$="empty"])')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.target).sort());

it('loses no confirmed move when the browsers of both host and guest are killed', { timeout: 300_000 }, async () => {
  const { http } = await spawnRelay(['examples/tictactoe']);
  const profiles = [scratch(), scratch()];
  const before = await Promise.all(profiles.map((profile) => start(profile, http)));
  let [ana, ben] = before.map(({ page }) => page);
  await host(ana, 'Ana');
  await joinByCode(ben, 'Ben', await roomCode(ana));
  await press(ben, 'I am ready');
  await press(ana, 'Start');
  await mark(ana, 0, [ben]);
  // So that localStorage has an old position to roll back to.
  await sleep(FIRST_WRITE_MS);
  await mark(ben, 4, [ana]);
  await mark(ana, 8, []);
  for (const { kill } of before) kill();

  [ana, ben] = await Promise.all(profiles.map(async (profile) => (await start(profile, http)).page));
  for (const page of [ana, ben]) await press(page, 'Play together');
  await press(ana, 'Carry on hosting');
  await press(ben, "Back to Ana's game");
  await eventually(() => marksOn(ana)).toContain('0');
  expect(await marksOn(ana)).toEqual(['0', '4', '8']);
  await mark(ben, 2, [ana]);
});
