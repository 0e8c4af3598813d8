// Every example, played by touch or the mouse in three other browsers, and its rules run in four JavaScript engines.
// They share a file because they share Firefox, which two files would both try to install.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buildGame } from '../../src/tools/build/build.ts';
import { PROBE, RemoteProbe } from '../../src/tools/playtest/remote-probe.ts';
import { EXAMPLES, ROOT, scratch } from '../support/folders.ts';
import { hashingScript, UNSOUND } from './hashes.ts';
import { openOldChromium } from './old-chromium.ts';
import { javaScriptCore, oldNode, until } from './old-engines.ts';
import { openFirefox, openWebKit } from './others.ts';

const HALF_AN_HOUR = 1_800_000;
const SLOW = { timeout: 300_000 };
const MOVES = 3;
const MIDDLE = { x: 180, y: 330 };
const TABLETOPS = EXAMPLES.filter((name) => name !== 'paddle');
const EMPTY = join(scratch({ 'empty.html': '<title>Empty</title>' }), 'empty.html');

const built = new Map();
async function pageOf(name, extras = []) {
  const key = [name, ...extras].join();
  if (!built.has(key)) {
    const { pages, diagnostics } = await buildGame(join(ROOT, 'examples', name), {
      out: join(scratch(), 'game.html'),
      extras,
    });
    expect(diagnostics).toEqual([]);
    built.set(key, pages[0].path);
  }
  return built.get(key);
}

async function chooseCard(browser, probe) {
  const chosen = () => browser.evaluate("document.querySelectorAll('.target[aria-pressed=true]').length");
  const before = await chosen();
  await browser.stroke(await until('a card', () => probe.pointOf('.target[aria-label^=Ready][aria-pressed=false]')));
  await until('the card to be chosen', () => probe.step(500).then(async () => (await chosen()) > before));
}

/** Makes one move with real input: by tapping, or where there is nothing to tap, by a swipe. */
async function makeMove(browser, probe, turn) {
  // Bots, deadlines and motion are hurried along until the move is the player's.
  const taps = await until('a turn', async () => {
    await probe.step(1000);
    return (await probe.status()).isStill && (await probe.suggest()) !== null && probe.taps();
  });
  const before = (await probe.status()).moves;
  for (const id of taps) {
    await browser.stroke(await until(id, () => probe.pointOf(id)));
    for (const ms of [0, 500]) await probe.step(ms);
  }
  if (taps.length === 0 && (await probe.pointOf('.target'))) {
    // Some moves take several cards, and their button waits until enough are chosen.
    while (await probe.pointOf('.turn-button:disabled')) await chooseCard(browser, probe);
    await browser.stroke(await until('a button', () => probe.pointOf('.turn-button:enabled')));
  } else if (taps.length === 0) {
    // A tap gets past a message.
    await browser.stroke(MIDDLE);
    await browser.stroke(MIDDLE, { ...MIDDLE, x: MIDDLE.x + (turn % 2 ? 90 : -90) });
  }
  await until(`move ${turn + 1}`, async () => (await probe.status()).moves > before);
}

describe.each([
  ['Chromium 56', openOldChromium, /Chrome\/56\./],
  ['Firefox', openFirefox, /Firefox\//],
  ['WebKit', openWebKit, /AppleWebKit\/605/],
])('%s', (title, open, agent) => {
  let browser;
  beforeAll(async () => {
    browser = await open();
  }, HALF_AN_HOUR);
  afterAll(() => browser?.close());

  const isDrawn = () => browser.evaluate("document.querySelector('canvas').toDataURL().length > 5000");

  it('is that browser', async () => {
    await browser.open(EMPTY);
    expect(await browser.evaluate('navigator.userAgent')).toMatch(agent);
    // What came after WebView 51 has been taken out of the old one.
    const kinds = await browser.evaluate('[typeof Object.entries, typeof PointerEvent, typeof document.body.append]');
    expect(kinds).toEqual(Array(3).fill(title === 'Chromium 56' ? 'undefined' : 'function'));
  });

  it.each(TABLETOPS)('starts %s, and takes moves', SLOW, async (name) => {
    // Saves outlast a run, and a game writes its own again as it is left, so they are cleared from an empty page.
    await browser.open(EMPTY);
    await browser.evaluate('void [localStorage.clear(), sessionStorage.clear()]');
    await browser.open(await pageOf(name));
    await until('the title', () => browser.evaluate("!!document.querySelector('.title .button.main')"));

    await browser.open(await pageOf(name, [PROBE]));
    const probe = await RemoteProbe.of(browser);
    await probe.hold();
    await browser.stroke(await until('Play', () => probe.pointOf('.title .button.main')));
    await until('Play to act', async () => (await probe.status()).screen !== 'title');
    await probe.open((await probe.boards())[0]);
    for (let turn = 0; turn < MOVES; turn++) await makeMove(browser, probe, turn);
    await probe.step(1000);
    expect(await isDrawn()).toBe(true);
    expect([...browser.faults.splice(0), ...(await probe.errors())]).toEqual([]);
    expect((await probe.status()).trouble).toBe(null);
  });

  it('moves the paddle', SLOW, async () => {
    await browser.open(await pageOf('paddle', [PROBE]));
    const probe = await RemoteProbe.of(browser);
    // The brightest column of the paddle's row, as a share of the width.
    const paddleAt = () =>
      browser.evaluate(`(function (canvas) {
        var row = canvas.getContext('2d').getImageData(0, Math.round(canvas.height * 564 / 640), canvas.width, 1).data;
        var best = 0;
        for (var x = 0; x < canvas.width; x++) if (row[x * 4 + 1] > row[best * 4 + 1]) best = x;
        return best / canvas.width;
      })(document.querySelector('canvas'))`);
    const width = await browser.evaluate('innerWidth');
    await browser.stroke(MIDDLE, { x: 50, y: 500 });
    await expect.poll(paddleAt, { timeout: 30_000 }).toBeLessThan(0.3);
    await browser.stroke(MIDDLE, { x: width - 50, y: 500 });
    await expect.poll(paddleAt, { timeout: 30_000 }).toBeGreaterThan(0.7);
    expect([...browser.faults.splice(0), ...(await probe.errors())]).toEqual([]);
  });
});

describe('seeded games', () => {
  let firefox;
  let shells;
  beforeAll(async () => {
    shells = { node: process.execPath, oldNode: oldNode(), javaScriptCore: javaScriptCore() };
    firefox = await openFirefox();
  }, HALF_AN_HOUR);
  afterAll(() => firefox?.close());

  /** An expression's value in each engine. */
  async function everywhere(expression) {
    const text = `(typeof print === 'function' ? print : console.log)(${expression});`;
    const file = join(scratch({ 'run.js': text }), 'run.js');
    const values = Object.entries(shells).map(([name, shell]) => [name, execFileSync(shell, [file]).toString().trim()]);
    return { ...Object.fromEntries(values), firefox: await firefox.evaluate(expression) };
  }

  it('are run in engines that really differ', SLOW, async () => {
    expect(execFileSync(shells.oldNode, ['-p', 'process.versions.v8']).toString()).toMatch(/^5\.1\./);
    expect(new Set(Object.values(await everywhere(UNSOUND))).size).toBeGreaterThan(1);
  });

  it.each(TABLETOPS)('of %s give the same hashes in Node, V8 5.1, JavaScriptCore and Firefox', SLOW, async (name) => {
    const { node, ...others } = await everywhere(await hashingScript(name));
    const games = JSON.parse(node);
    expect(new Set(games.map(({ hash }) => hash)).size).toBe(games.length);
    expect(Math.min(...games.map(({ moves }) => moves))).toBeGreaterThan(2);
    expect(others).toEqual({ oldNode: node, javaScriptCore: node, firefox: node });
  });
});
