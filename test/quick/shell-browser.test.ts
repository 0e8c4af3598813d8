// The shell in a real browser, around the smallest game there is.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { browser, DESKTOP, openPage, PHONE } from '../support/browser.ts';
import { copyOf, ROOT } from '../support/folders.ts';
import { buildPage } from '../support/pages.ts';

let lamps;
beforeAll(async () => {
  const source = readFileSync(`${ROOT}/src/kits/blank/template/src/game.ts`, 'utf8').replace(
    'board: {',
    'board: { zooms: true,',
  );
  const faulty = source.replace(
    'read: (gesture) => (',
    'read: (gesture) => (gesture.target === "24" ? gesture.no.such : ',
  );
  lamps = await buildPage(copyOf('src/kits/blank/template', { 'src/game.ts': faulty }));
});

// An open page goes on running frames, which would slow the tests after it.
afterEach(async () => Promise.all((await browser()).contexts().map((context) => context.close())));

const press = (page, name) => page.getByRole('button', { name }).last().click();
const lamp = (page, index) => page.locator(`[data-target="${index}"]`);
const labels = (page) => page.locator('.target').evaluateAll((all) => all.map((each) => each.ariaLabel));
const taps = (page, count) =>
  expect.poll(() => page.locator('.gauge-value').first().textContent(), { timeout: 15_000 }).toBe(`${count}`);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function begin(page, level = '5 by 5') {
  await press(page, /^(Play|Levels)$/);
  await press(page, level);
  await taps(page, 0);
}

async function playing(options = DESKTOP, level?) {
  const opened = await openPage(lamps, options);
  await begin(opened.page, level);
  return opened;
}

/** Tries every set of taps on the 3 by 3 board. */
async function win(page, afterTap?) {
  const dark = (await labels(page)).map((label) => label.endsWith('dark'));
  const near = (a, b) => Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) <= 1;
  const sets = Array.from({ length: 512 }, (_, bits) => [...dark.keys()].filter((at) => (bits >> at) & 1));
  const solution = sets.find((set) =>
    dark.every((isDark, at) => set.filter((tap) => near(tap, at)).length % 2 === Number(isDark)),
  );
  for (const index of solution) {
    await lamp(page, index).click();
    await afterTap?.();
  }
  await page.getByRole('dialog', { name: 'You win!' }).waitFor();
}

it.each([
  [360, 780],
  [390, 844],
  [780, 360],
  [820, 1180],
  [1440, 900],
])('never scrolls at %i by %i, and publishes nothing', async (width, height) => {
  const { page, context, faults } = await openPage(lamps, { viewport: { width, height } });
  for (const button of [null, /^Levels$/, '5 by 5', 'Menu', 'Settings', 'Your progress']) {
    if (button) await press(page, button);
    await page.waitForTimeout(50);
    const overflow = await page.evaluate(() =>
      [document.documentElement, document.querySelector('.app')].map((each) => [each.scrollWidth, each.scrollHeight]),
    );
    expect(overflow).toEqual(Array(2).fill([width, height]));
  }
  const blank = await context.newPage();
  await blank.goto(pathToFileURL(`${ROOT}/LICENSE`).href);
  const [names, usual] = await Promise.all([page, blank].map((each) => each.evaluate(() => Object.keys(window))));
  expect([names.filter((name) => !usual.includes(name)), faults]).toEqual([[], []]);
});

describe('input', () => {
  it('acts as a finger comes down, and takes the tap back when a second starts a pinch', async () => {
    const { page, context } = await playing(PHONE);
    const before = await labels(page);
    const client = await context.newCDPSession(page);
    const touch = (type, ...xs) =>
      client.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 390, id })) });
    await touch('touchStart', 150);
    await taps(page, 1);
    await touch('touchStart', 150, 210);
    await taps(page, 0);
    await touch('touchMove', 120, 240);
    await touch('touchEnd');
    await page.getByRole('button', { name: 'Show the whole board' }).waitFor();
    expect((await lamp(page, 12).boundingBox()).width).toBeCloseTo((2 * 360) / 5.4, 0);
    expect(await labels(page)).toEqual(before);
    await lamp(page, 12).tap();
    await taps(page, 1);
  });

  it('is played by keyboard alone', async () => {
    const { page } = await openPage(lamps);
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    const keys = async (...codes) => {
      for (const code of codes) await page.keyboard.press(code, { delay: 40 });
    };
    await page.locator('.main:focus').waitFor();
    await keys('Tab', 'Enter');
    await page.locator('.levels').waitFor();
    await keys('Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
    await taps(page, 0);
    await keys('ArrowRight', 'ArrowRight', 'ArrowDown');
    expect(await focused()).toMatch(/^Row 2, column 2/);
    await keys('Enter', 'Space');
    await taps(page, 2);
    await keys('KeyZ', 'Escape');
    await taps(page, 1);
    await expect.poll(focused).toBe('Resume');
    await keys('Escape');
    await expect.poll(focused).toMatch(/^Row 2, column 2/);
  });
});

it('paints in parts exactly what it would paint whole, and nothing while the board is still', async () => {
  const { page } = await playing();
  for (const index of [0, 12, 13, 23]) await lamp(page, index).click();
  const picture = () => page.locator('.canvas').evaluate((canvas) => canvas.toDataURL());
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...given) {
      window.drawn++;
      drawImage.apply(this, given);
    };
  });
  const drawnInTenFrames = () =>
    page.evaluate(async () => {
      window.drawn = 0;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.drawn;
    });
  await expect.poll(drawnInTenFrames, { timeout: 15_000 }).toBe(0);
  const inParts = await picture();
  await page.evaluate(() => window.dispatchEvent(new Event('resize')));
  await expect.poll(() => page.evaluate(() => window.drawn)).toBe(25);
  expect((await picture()) === inParts).toBe(true);
});

it("goes back to the title after a fault in the game's own code, and plays on", async () => {
  const { page, faults } = await playing();
  await lamp(page, 0).click();
  await lamp(page, 24).click();
  await page.getByRole('alert').getByText('Something went wrong').waitFor();
  await press(page, 'Continue');
  await taps(page, 1);
  expect(faults).toEqual([expect.stringContaining('TypeError')]);
});

describe('saves', () => {
  it('follow the paint of a move but come before its words, and a win is saved before even its paint', async () => {
    const { page } = await playing(DESKTOP, '3 by 3');
    await page.evaluate(() => {
      window.taps = [];
      const note = (what) => window.taps.at(-1)?.add(what);
      const spy = (owner, name, what, first?) => {
        const plain = owner[name];
        owner[name] = function (...given) {
          if (given[0] === (first ?? given[0])) note(what);
          return plain.apply(this, given);
        };
      };
      spy(Storage.prototype, 'setItem', 'saved');
      spy(CanvasRenderingContext2D.prototype, 'clearRect', 'painted');
      spy(Element.prototype, 'setAttribute', 'worded', 'aria-label');
      // The first frame after a press makes its move.
      document.querySelector('.surface').addEventListener('mousedown', () => window.taps.push(new Set()));
    });
    await win(page, () => page.waitForFunction(() => window.taps.at(-1).size === 3));
    const orders = await page.evaluate(() => window.taps.map((tap) => [...tap].join(' ')));
    expect(orders.pop()).toBe('saved painted worded');
    expect(orders).toEqual(orders.map(() => 'painted saved worded'));
  });

  it('resume mid-game after a reload, with undo, and show the title in a new tab', async () => {
    const { page, context } = await playing();
    await lamp(page, 3).click();
    await lamp(page, 9).click();
    await taps(page, 2);
    const before = await labels(page);
    await page.reload();
    await taps(page, 2);
    expect(await labels(page)).toEqual(before);
    await press(page, 'Undo');
    await taps(page, 1);

    const other = await context.newPage();
    await other.goto(page.url());
    await press(other, 'Continue');
    await lamp(other, 0).click();
    await lamp(other, 1).click();
    await taps(other, 3);
    await taps(page, 3);
  });

  it('go to another device by a code, but not into a try-out', async () => {
    const { page } = await playing(DESKTOP, '3 by 3');
    await win(page);
    for (const button of ['Title screen', 'Settings', 'Your progress']) await press(page, button);
    const code = await page.locator('textarea[readonly]').inputValue();

    const { page: other } = await openPage(lamps);
    for (const button of ['Settings', 'Your progress']) await press(other, button);
    await other.locator('textarea').last().fill(code.slice(0, -1));
    await press(other, 'Load');
    await other.locator('.toast', { hasText: 'incomplete' }).waitFor();
    await other.locator('textarea').last().fill(code);
    await press(other, 'Load');
    await press(other, /^Play$/);
    await other.getByRole('img', { name: 'Won' }).waitFor();
    await other.goto(`${other.url()}?try`);
    await press(other, /^Play$/);
    await other.locator('.card').first().waitFor();
    expect(await other.getByRole('img', { name: 'Won' }).count()).toBe(0);
  });

  it('leave the game playable, and say so, when storage is blocked', async () => {
    const { page, faults } = await openPage(lamps);
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: () => null.x });
    });
    await page.reload();
    await page.getByRole('alert').getByText('not letting the game save').waitFor();
    await press(page, 'Close');
    await begin(page, '3 by 3');
    await win(page);
    expect([await page.getByRole('alert').count(), faults]).toEqual([0, []]);
  });
});

it('keeps a play log across a reload, saves it as a file, and shows a game again without saving it', async () => {
  const { page, faults } = await playing();
  await lamp(page, 3).click();
  await taps(page, 1);
  await page.reload();
  await lamp(page, 4).click();
  await taps(page, 2);
  const end = await labels(page);
  for (const button of ['Menu', 'Settings', 'Play log']) await press(page, button);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as a file')]);
  const { logs } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(logs.map(({ log, times }) => [log.entries.map(({ move }) => move), times.length])).toEqual([[[3, 4], 2]]);

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a file')]);
  await chooser.setFiles(await download.path());
  const before = await stored(page);
  await press(page, '5 by 5: 2 moves');
  await page.getByRole('button', { name: 'Stop watching' }).waitFor();
  await expect.poll(() => labels(page), { timeout: 15_000, interval: 20 }).toEqual(end);
  await page.locator('.toast', { hasText: 'as far as' }).waitFor();
  expect([await stored(page), faults]).toEqual([before, []]);
});
