// The shared player's own screens, used as a player would use them: New game, Options, progress as a file, and where
// a result and other notices lie.
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { DEVICES } from '../../src/tools/playtest/browser.ts';
import { RemoteProbe } from '../../src/tools/playtest/remote-probe.ts';
import { buildForAccess } from '../support/access.ts';
import { openPage } from '../support/browser.ts';

const SLOW = { timeout: 180_000 };

async function open(example: string) {
  const { path } = await buildForAccess(`examples/${example}`);
  const { page, context, faults } = await openPage(path, DEVICES.small);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const probe = await RemoteProbe.of(page);
  const press = async (name: string) => {
    await probe.settle();
    await page.getByRole('button', { name, exact: true }).last().click();
  };
  return { page, probe, press };
}

it('keeps a game through Options and New game until told, and carries it in a file', SLOW, async () => {
  const { page, probe, press } = await open('tictactoe');
  // The title then has no room for the choices.
  await probe.set('size', 'largest');
  await press('Play');
  await page.locator('.target').first().waitFor();
  await probe.hold();
  await probe.move();
  const position = await probe.position();
  await probe.send('screen', 'title');

  await press('Options');
  await page.locator('.sheet .choice-values [aria-pressed="false"]').first().click();
  await press('Back');
  await press('New game');
  await page.getByText('This will be lost').waitFor();
  await press('Close');
  await press('Continue');
  await expect.poll(() => probe.position()).toBe(position);

  await probe.send('screen', 'title');
  await probe.send('sheet', 'saves');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save as a file')]);
  const buffer = readFileSync(await download.path());
  await probe.send('erase');
  await probe.send('sheet', 'saves');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a file')]);
  await chooser.setFiles({ name: download.suggestedFilename(), mimeType: 'text/plain', buffer });
  await press('Continue');
  await expect.poll(() => probe.position()).toBe(position);
});

it('gives relics, a banner, a tip and a result places of their own', SLOW, async () => {
  const { page, probe } = await open('mahjong');
  await probe.set('size', 'largest');
  const shown = {
    'journey-stuck-laden': ['.charm', '.warning', '.bubble'],
    'journey-briefing-laden': ['.briefing'],
    'board-toast': ['.toast'],
    'tutorial-1': ['.coach-card'],
    'journey-result-lost-laden': ['[data-notice="result"]'],
  };
  const screens = await probe.screens(true);
  for (const [screen, selectors] of Object.entries(shown)) {
    expect(screens).toContain(screen);
    await probe.show(screen);
    for (const selector of selectors) expect(await page.locator(selector).count(), selector).toBeGreaterThan(0);
    expect(await probe.blemishes(), screen).toEqual([]);
  }

  await probe.show('board');
  const cursorOf = (selector: string) => page.$eval(selector, (target) => getComputedStyle(target).cursor);
  expect([await cursorOf('.target.blocked'), await cursorOf('.target:not(.blocked)')]).toEqual(['default', 'pointer']);
});
