// What a player should be able to read at a glance: who has won, what was left to do, and whole words.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildGame } from '../../src/tools/build/build.ts';
import { DEVICES } from '../../src/tools/playtest/browser.ts';
import { PROBE, RemoteProbe } from '../../src/tools/playtest/remote-probe.ts';
import { openPage } from '../support/browser.ts';
import { ROOT, scratch } from '../support/folders.ts';

const SLOW = { timeout: 300_000 };

async function open(game) {
  const out = join(scratch(), 'game.html');
  await buildGame(join(ROOT, game), { out, extras: [PROBE] });
  const { page, context } = await openPage(out, DEVICES.small);
  return { page, context, probe: await RemoteProbe.of(page) };
}

it("heads a result with the winner's face, and shines only for the player", SLOW, async () => {
  const { page, context, probe } = await open('examples/tictactoe');
  const crestOf = async (screen) => {
    await probe.show(screen);
    const face = await page.$eval('.crest canvas', (canvas) => canvas.toDataURL());
    return { face, rays: await page.locator('.crest .rays').count() };
  };
  const [won, lost] = [await crestOf('result-won'), await crestOf('result-lost')];
  expect([won.rays, lost.rays, won.face === lost.face]).toEqual([1, 0, false]);
  await context.close();
});

it("keeps a gauge's word whole on the smallest phone, and names the goal that was missed", SLOW, async () => {
  const { page, context, probe } = await open('src/kits/match/template');
  await probe.show('result-lost');
  const linesOf = (label) => {
    const range = document.createRange();
    range.selectNodeContents(label);
    return [label.textContent, range.getClientRects().length];
  };
  expect(await page.$eval('.bar .gauge-label', linesOf)).toEqual(['Moves', 1]);
  expect(await page.textContent('.result .gauge-label')).toBe('Floor left');
  await context.close();
});
