// What spares a phone: a still board draws nothing, the canvas has a limit, and fewer effects can be chosen.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildGame } from '../../src/tools/build/build.ts';
import { PROBE, RemoteProbe } from '../../src/tools/playtest/remote-probe.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { ROOT, scratch } from '../support/folders.ts';

const SLOW = { timeout: 300_000 };

async function openBoard(example, device = PHONE) {
  const out = join(scratch(), 'game.html');
  await buildGame(join(ROOT, 'examples', example), { out, extras: [PROBE] });
  const { page, context } = await openPage(out, device);
  const probe = await RemoteProbe.of(page);
  await probe.hold();
  await probe.open((await probe.boards())[0]);
  return { page, context, probe };
}

/** Runs in the page: how many times frames of these lengths draw on any canvas or change any element. */
async function workIn(lengths) {
  let count = 0;
  const { prototype } = CanvasRenderingContext2D;
  const methods = ['drawImage', 'clearRect', 'fillRect', 'fill', 'stroke', 'fillText'].map((name) => [
    name,
    prototype[name],
  ]);
  for (const [name, method] of methods) {
    prototype[name] = function (...values) {
      count++;
      return method.apply(this, values);
    };
  }
  const observer = new MutationObserver((changes) => {
    count += changes.length;
  });
  observer.observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
  for (const ms of lengths) await window.baizeProbe.step(ms);
  observer.disconnect();
  Object.assign(prototype, Object.fromEntries(methods));
  return count;
}

const frames = (count, ms) => Array(count).fill(ms);

it.each(['mahjong', 'match', 'cards', 'puzzlescript', 'tictactoe'])(
  'draws nothing on a still board of %s',
  SLOW,
  async (name) => {
    const { page, context, probe } = await openBoard(name);
    // Time enough to come to rest, and then frames enough to draw the faces that are expected next.
    await expect
      .poll(() => probe.step(1000).then(async () => (await probe.status()).isStill), { timeout: 60_000 })
      .toBe(true);
    await page.evaluate(workIn, frames(150, 0));
    expect(await page.evaluate(workIn, frames(20, 16))).toBe(0);
    // The count does see work, when there is some.
    expect(await page.evaluate(`dispatchEvent(new Event('resize')), (${workIn})([16])`)).toBeGreaterThan(0);
    await context.close();
  },
);

const canvasPixels = (page) =>
  page.evaluate("(({ width, height }) => width * height)(document.querySelector('.canvas'))");

it('keeps the canvas to 5.3 million pixels on a screen of 33 million', SLOW, async () => {
  const { page, context } = await openBoard('tictactoe', {
    viewport: { width: 1920, height: 1080 },
    deviceScaleFactor: 4,
  });
  expect((await canvasPixels(page)) / 5_300_000).toBeCloseTo(1, 2);
  await context.close();
});

it('has fewer effects for a player who chooses them, and remembers', SLOW, async () => {
  const { page, context, probe } = await openBoard('mahjong', { ...PHONE, deviceScaleFactor: 3 });
  const cost = async () => {
    await probe.send('screen', 'title');
    await probe.open((await probe.boards())[0]);
    await probe.step(700);
    return { isStill: (await probe.status()).isStill, sharpness: Math.sqrt((await canvasPixels(page)) / (360 * 780)) };
  };
  expect(await cost()).toEqual({ isStill: false, sharpness: 3 });
  await probe.send('sheet', 'settings');
  await page.getByRole('button', { name: 'Fewer' }).click();
  await probe.settle();
  expect(await cost()).toEqual({ isStill: true, sharpness: 1.5 });
  await page.reload();
  await (await RemoteProbe.of(page)).hold();
  expect(await cost()).toEqual({ isStill: true, sharpness: 1.5 });
  await probe.set('graphics', 'all');
  await probe.step();
  expect(await cost()).toEqual({ isStill: false, sharpness: 3 });
  await context.close();
});
