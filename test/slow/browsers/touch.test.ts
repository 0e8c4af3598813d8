// Plays a move of every example by touch, in Chromium 56 with what came after WebView 51 taken away.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { EXAMPLES, scratch } from '../../support/folders.ts';
import { buildPage } from '../../support/pages.ts';
import { installOldChromium, openOldChromium } from './old-chromium.ts';

const HALF_AN_HOUR = 1_800_000;
const MIDDLE = { x: 180, y: 330 };

let phone;
beforeAll(async () => {
  installOldChromium();
  phone = await openOldChromium();
}, HALF_AN_HOUR);
afterAll(() => phone?.close());

/** The middle and the name of each element that a selector finds. */
const spots = (selector) =>
  phone.evaluate(`Array.from(document.querySelectorAll(${JSON.stringify(selector)})).map(function (element) {
    var box = element.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2, name: element.getAttribute('aria-label') };
  })`);

/** Whether the save, which is written after every move, holds one. */
const hasMoved = () =>
  phone.evaluate(`Object.keys(localStorage).some(function (key) { return /"move":/.test(localStorage[key]); })`);

async function openBoard() {
  await phone.waitFor("!!document.querySelector('.button.main')");
  // In a game with a journey, single boards are behind the title's second button.
  const second = '.button.main + .button';
  const label = await phone.evaluate(`(document.querySelector('${second}') || {}).textContent || ''`);
  for (const selector of [label === 'Free play' ? second : '.button.main', '.card']) {
    await sleep(700);
    const [spot] = await spots(selector);
    if (spot) await phone.stroke(spot);
  }
  await phone.waitFor("!!document.querySelector('.surface')");
}

/** What a player might try on each game's board: each try is a list of strokes, and each stroke a list of points. */
const TRIES = {
  mahjong: (targets) =>
    targets.flatMap((first, index) => {
      const twins = targets.slice(index + 1).filter(({ name }) => name === first.name && !/block/i.test(name));
      return twins.map((second) => [[first], [second]]);
    }),
  match: (targets) => targets.slice(1).map((target, index) => [[targets[index], target]]),
  // A tap gets past a message, and then one way or another is open.
  puzzlescript: () => [90, -90, 90, -90].map((reach) => [[MIDDLE], [MIDDLE, { ...MIDDLE, x: MIDDLE.x + reach }]]),
};

/** A second tap confirms, in a game where the first only chooses. */
const tapEach = (targets) => targets.map((target) => [[target], [target]]);

it('has aged the browser', async () => {
  await phone.open(await buildPage('templates/bare'));
  expect(await phone.evaluate('navigator.userAgent')).toContain('Chrome/56.');
  expect(await phone.evaluate('[typeof Object.entries, typeof PointerEvent, typeof document.body.append].join()')).toBe(
    'undefined,undefined,undefined',
  );
});

it.each(EXAMPLES.filter((name) => name !== 'paddle'))('plays a move of %s', { timeout: 180_000 }, async (name) => {
  // Saves outlast a run, and a game writes its own again as it is left, so they are cleared from an empty page.
  await phone.open(join(scratch({ 'empty.html': '<title>Empty</title>' }), 'empty.html'));
  await phone.evaluate('localStorage.clear()');
  await phone.open(await buildPage(`examples/${name}`));
  await openBoard();
  await sleep(2500);
  expect(await hasMoved()).toBe(false);
  for (const strokes of (TRIES[name] ?? tapEach)(await spots('.target'))) {
    for (const points of strokes) await phone.stroke(...points);
    await sleep(600);
    if (await hasMoved()) break;
  }
  expect(phone.faults.splice(0)).toEqual([]);
  expect(await hasMoved()).toBe(true);
  expect(await phone.evaluate("document.querySelector('canvas').toDataURL().length")).toBeGreaterThan(5000);
});

it('moves the paddle', async () => {
  await phone.open(await buildPage('examples/paddle'));
  await phone.waitFor("!!document.querySelector('canvas')");
  // The brightest column of the paddle's row, as a share of the width.
  const paddleAt = () =>
    phone.evaluate(`(function (canvas) {
      var row = canvas.getContext('2d').getImageData(0, Math.round(canvas.height * 564 / 640), canvas.width, 1).data;
      var best = 0;
      for (var x = 0; x < canvas.width; x++) if (row[x * 4 + 1] > row[best * 4 + 1]) best = x;
      return best / canvas.width;
    })(document.querySelector('canvas'))`);
  await phone.stroke(MIDDLE, { x: 50, y: 600 });
  await expect.poll(paddleAt, { timeout: 10_000 }).toBeLessThan(0.3);
  await phone.stroke(MIDDLE, { x: 310, y: 600 });
  await expect.poll(paddleAt, { timeout: 10_000 }).toBeGreaterThan(0.7);
  expect(phone.faults.splice(0)).toEqual([]);
});
