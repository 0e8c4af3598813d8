// What an iPhone does to a page, acted out in Chromium: no scripts, storage that is erased, stalled sound and few canvases.
import { pathToFileURL } from 'node:url';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { browser, PHONE } from '../support/browser.ts';
import { scratch } from '../support/folders.ts';
import { buildPage } from '../support/pages.ts';

let lamps: string;
beforeAll(async () => {
  lamps = await buildPage('src/kits/blank/template');
});
afterEach(async () => Promise.all((await browser()).contexts().map((context) => context.close())));

/** Nothing is fetched: the test answers for this address. `before` runs ahead of the page's own script. */
async function served(path: string, before: () => void, isFramed = false) {
  const page = await (await (await browser()).newContext(PHONE)).newPage();
  await page.route('http://localhost/game', (route) => route.fulfill({ path, contentType: 'text/html' }));
  const body = '<body style="margin:0"><iframe src="game" style="width:100vw;height:98vh;border:0"></iframe>';
  await page.route('http://localhost/site', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.addInitScript(before);
  await page.goto(`http://localhost/${isFramed ? 'site' : 'game'}`);
  return page.frames().at(-1);
}

async function press(page, ...names) {
  for (const name of names) await page.getByRole('button', { name }).last().click();
}

const OPEN_BOARD = [/^(Play|Levels|Continue)$/, '5 by 5'];
const puzzle = () => buildPage('src/kits/puzzlescript/template');

test.each([
  ['rules of its own', () => lamps],
  ['the bare engine', () => buildPage('src/kits/bare/template')],
  ['a packed page', puzzle],
])('with scripts off, a game with %s says how to play it', async (_, make) => {
  const page = await (await (await browser()).newContext({ ...PHONE, javaScriptEnabled: false })).newPage();
  await page.goto(pathToFileURL(await make()).href);
  expect(await page.locator('noscript h1').innerText()).toBe(await page.title());
  expect(await page.locator('noscript p').nth(1).innerText()).toContain('open that in Safari');
  expect(await page.locator('noscript p').nth(1).isVisible()).toBe(true);
});

function asSafari() {
  Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
  window.asked = 0;
  navigator.storage.persist = async () => ++window.asked < 0;
}

test.each([
  [false, 'after a week away'],
  [true, 'On this site'],
])('storage is asked for once there is progress, and Safari is warned once (framed: %s)', async (isFramed, words) => {
  const page = await served(lamps, asSafari, isFramed);
  await press(page, ...OPEN_BOARD);
  expect(await page.evaluate('asked')).toBe(0);
  await press(page, 'Menu', 'Title screen');
  expect(await page.locator('.trouble').innerText()).toContain(words);
  expect(await page.evaluate('asked')).toBe(1);

  await page.goto(page.url());
  await press(page, 'Settings', 'Your progress');
  expect(await page.locator('.sheet').innerText()).toContain(words);
  await press(page, 'Close');
  await page.getByRole('button', { name: 'Your progress' }).waitFor();
  await press(page, 'Close', 'Continue', 'Menu', 'Title screen');
  await expect.poll(() => page.evaluate('asked')).toBe(1);
  expect(await page.locator('.trouble').count()).toBe(0);
});

function withStallingAudio() {
  window.made = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.made.push(this);
    }
    stall() {
      Object.defineProperty(this, 'currentTime', { value: this.currentTime });
    }
  };
}

test.each([
  ['the sound system', () => buildPage('src/kits/mahjong/template')],
  ["PuzzleScript's speaker", () => buildPage(`${scratch({ 'a.txt': SOUNDING })}/a.txt`)],
])('%s keeps a context that runs, and replaces a stalled one at the next tap', async (_, make) => {
  const page = await served(await make(), withStallingAudio);
  const tap = () => page.page().touchscreen.tap(2, 2);
  const states = () => page.evaluate('made.map(({ state }) => state)');
  await press(page, /^(Play|Levels)$/);
  await expect.poll(() => page.evaluate('made[0]?.currentTime > 1.5'), { timeout: 20_000 }).toBe(true);
  await tap();
  expect(await states()).toEqual(['running']);
  await page.evaluate('made[0].stall()');
  await expect.poll(() => tap().then(states), { timeout: 20_000 }).toEqual(['closed', 'running']);
});

const SOUNDING = `title Sounding

OBJECTS

Background
black

Player
white

LEGEND

. = Background
P = Player

SOUNDS

startgame 123456
startlevel 123456

COLLISIONLAYERS

Background
Player

RULES

WINCONDITIONS

LEVELS

P..
`;

function notingCanvases() {
  const create = document.createElement.bind(document);
  window.canvases = [];
  document.createElement = (tag, options) => {
    const element = create(tag, options);
    if (tag === 'canvas') window.canvases.push(element);
    return element;
  };
}

test('canvases that are dropped are first made empty', async () => {
  const page = await served(lamps, notingCanvases);
  const live = () => page.evaluate('canvases.filter(({ width, height }) => width * height > 0).length');
  await press(page, ...OPEN_BOARD);
  await page.waitForSelector('[data-target]');
  const counts = [];
  for (const width of [340, 350, 330, 345, 335]) {
    const made = await page.evaluate('canvases.length');
    await page.page().setViewportSize({ width, height: 700 });
    await expect.poll(() => page.evaluate('canvases.length'), { timeout: 20_000 }).toBeGreaterThan(made);
    counts.push(await live());
  }
  expect(Math.max(...counts)).toBeLessThan(2 * counts[0]);
});
