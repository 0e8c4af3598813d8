// How the examples feel on a cheap phone: Chromium with its processor slowed 6 times and no graphics card, at 720 by 1560
// pixels, with real touches. It goes by the wall clock, so it needs an idle machine. Each baseline is Baize's own limit.
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { buildGame } from '../dist/tools/build/build.js';
import { DEVICES, launch } from '../dist/tools/playtest/browser.js';
import { PROBE, RemoteProbe } from '../dist/tools/playtest/remote-probe.js';
import { ensureBrowser } from '../scripts/browser.js';
import { ROOT } from '../scripts/setup.js';
import { median } from './measure.js';
import { TURTLE, TURTLE_LAYERS } from './turtle.js';

const SLOWDOWN = 6;
const PHONE = { ...DEVICES.phone, deviceScaleFactor: 2 };
const BOARDS = 4;
const PAIRS = 8;
const SWAPS = 10;
const TAP_GAP_MS = 220;

/** Runs in the page before its own script. A message posted in a frame arrives once that frame has been painted. */
function instrument() {
  const seen = { taps: [], frames: [], draws: 0, title: 0 };
  const afterPaint = (then) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(0);
  };
  let touchedAt = 0;
  addEventListener('touchstart', ({ timeStamp }) => (touchedAt = timeStamp), true);
  // Every repaint of the board begins by clearing.
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    seen.draws++;
    clearRect.apply(this, box);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const [began, draws, touched] = [performance.now(), seen.draws, touchedAt];
      callback(time);
      if (!seen.title && document.querySelector('.title, canvas.bare')) afterPaint((now) => (seen.title ||= now));
      if (seen.draws === draws) return;
      seen.frames.push(performance.now() - began);
      touchedAt = 0;
      if (touched) afterPaint((now) => seen.taps.push(now - touched));
    });
  window.seen = seen;
}

function percentile95(values) {
  if (values.length === 0) throw new Error('No tap or frame was seen, so there is nothing to measure.');
  return values.toSorted((a, b) => a - b)[Math.ceil(0.95 * values.length) - 1];
}

const limited = (name, value, unit, limit) => ({ name: `phone.${name}`, value, unit, baseline: limit, target: limit });

async function onPhone(browser, path, work) {
  const context = await browser.newContext(PHONE);
  context.setDefaultTimeout(180_000);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.addInitScript(instrument);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(pathToFileURL(path).href);
  await page.waitForFunction('seen.title', undefined, { polling: 200 });
  const tap = async (point) => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await sleep(60);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await sleep(TAP_GAP_MS);
  };
  const take = (list) => page.evaluate(`seen.${list}.splice(0)`);
  const result = await work({ page, tap, take });
  await context.close();
  return result;
}

/** Past the title by a touch, so that the music is playing, and with every effect on. */
async function sitDown({ page, tap }) {
  const probe = await RemoteProbe.of(page);
  await probe.set('graphics', 'all');
  await tap(await probe.pointOf('.title .button.main'));
  const rest = async () => {
    do await sleep(150);
    while (!(await probe.status()).isStill);
  };
  return { probe, rest };
}

async function mahjong(phone) {
  const { probe, rest } = await sitDown(phone);
  const deals = [];
  const taps = [];
  for (let round = 0; round < BOARDS; round++) {
    await probe.send('screen', 'title');
    await phone.take('frames');
    await probe.open('turtle', `bench ${round}`);
    await rest();
    const tiles = await phone.page.locator('.target').count();
    if (tiles !== TURTLE.length) throw new Error(`The Turtle was dealt with ${tiles} tiles.`);
    deals.push(...(await phone.take('frames')));
    await phone.take('taps');
    for (let pair = 0; pair < PAIRS; pair++) {
      for (const tile of (await probe.suggest()).tiles) await phone.tap(await probe.pointOf(`tile-${tile}`));
    }
    if ((await probe.status()).moves !== PAIRS) throw new Error('A tap was lost.');
    taps.push(...(await phone.take('taps')));
  }
  return [
    limited('mahjong.tap.p95', percentile95(taps), 'ms', 50),
    limited('mahjong.deal.p95', percentile95(deals), 'ms', 16.7),
  ];
}

async function match(phone) {
  const { probe, rest } = await sitDown(phone);
  // The last level before the journey, and the fullest.
  await probe.open((await probe.boards()).at(-2));
  await rest();
  const frames = [];
  for (let swap = 0; swap < SWAPS; swap++) {
    const taps = await probe.taps();
    await phone.take('frames');
    for (const id of taps) await phone.tap(await probe.pointOf(id));
    await rest();
    frames.push(...(await phone.take('frames')));
  }
  if ((await probe.status()).moves !== SWAPS) throw new Error('A swap was lost.');
  return [limited('match.cascade.p95', percentile95(frames), 'ms', 16.7)];
}

async function cards(phone) {
  const { probe, rest } = await sitDown(phone);
  await phone.take('frames');
  for (const seed of ['one', 'two']) {
    await probe.open((await probe.boards())[0], seed);
    await rest();
  }
  return [limited('cards.deal.p95', percentile95(await phone.take('frames')), 'ms', 16.7)];
}

/** Mahjong is played on the Turtle, since the example's own layouts have fewer tiles on a phone. */
function folderToPlay(example, scratch) {
  const folder = join(ROOT, 'examples', example);
  if (example !== 'mahjong') return folder;
  const copy = join(scratch, example);
  cpSync(folder, copy, { recursive: true });
  writeFileSync(join(copy, 'content/layouts/turtle.jsonc'), JSON.stringify({ name: 'Turtle', layers: TURTLE_LAYERS }));
  return copy;
}

const PLAYS = { mahjong, match, cards };

export default async function () {
  const scratch = mkdtempSync(join(tmpdir(), 'baize-bench-'));
  const browser = await launch(await ensureBrowser());
  const build = async (folder, extras) =>
    (await buildGame(folder, { out: join(scratch, 'game.html'), extras })).pages[0];
  try {
    const results = [];
    for (const example of readdirSync(join(ROOT, 'examples'))) {
      const { path, bytes } = await build(join(ROOT, 'examples', example));
      const times = [];
      while (times.length < 3) times.push(await onPhone(browser, path, ({ page }) => page.evaluate('seen.title')));
      results.push(
        limited(`${example}.size`, bytes / 1000, 'kB', 600),
        limited(`${example}.title`, median(times) / 1000, 's', 1.5),
      );
      if (PLAYS[example])
        results.push(
          ...(await onPhone(browser, (await build(folderToPlay(example, scratch), [PROBE])).path, PLAYS[example])),
        );
    }
    return results;
  } finally {
    await browser.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
