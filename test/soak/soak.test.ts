// Nothing may grow without end. With BAIZE_ADB set to the path of adb, the examples are played on a phone.
import { chmodSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { ensureBrowser } from '../../scripts/browser.js';
import { buildGame } from '../../src/tools/build/build.ts';
import { launch } from '../../src/tools/playtest/browser.ts';
import { PROBE } from '../../src/tools/playtest/remote-probe.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { FULL, ROOT, scratch } from '../support/folders.ts';
import { freePort } from '../support/ports.ts';
import { openOnPhone } from './adb.ts';
import { soak } from './soak.ts';

// The sample is too short for caches to fill, so it goes back to the deals that it has played.
const [ROUNDS, MOVES, FRESH] = FULL ? [10, 5000, 10] : [6, 240, 2];
const LONG = { timeout: 3_600_000 };
const { BAIZE_ADB } = process.env;

async function probedPage(game: string) {
  const { pages, diagnostics } = await buildGame(resolve(ROOT, game), {
    out: join(scratch(), 'game.html'),
    extras: [PROBE],
  });
  expect(diagnostics).toEqual([]);
  return pages[0].path;
}

it.each(['mahjong', 'match', 'cards', 'puzzlescript'])(
  `stops growing over ${MOVES} moves of %s`,
  LONG,
  async (name) => {
    const path = await probedPage(`examples/${name}`);
    const { page, context, faults } = await (BAIZE_ADB ? openOnPhone(BAIZE_ADB, path) : openPage(path, PHONE));
    const { readings, growing } = await soak(page, ROUNDS, MOVES, FRESH).finally(() => context.close());
    if (FULL || growing.length > 0) console.table(readings);
    expect([growing, faults]).toEqual([[], []]);
    expect(readings.at(-1).audioNodes).toBeGreaterThan(0);
  },
);

/** Runs in the page, and leaves one of everything behind with each save. */
function plantLeaks() {
  const kept = [];
  const audio = new AudioContext();
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...entry) {
    kept.push(new Array(4000).fill(0.5), document.createElement('canvas'), audio.createBuffer(1, 8, 8000));
    kept.push(audio.createGain(), audio.createGain());
    addEventListener('offline', () => kept);
    setItem.apply(this, entry);
  };
}

it('finds each kind of leak', LONG, async () => {
  const { page, context } = await openPage(await probedPage('src/kits/blank/template'), PHONE);
  await page.evaluate(plantLeaks);
  const { readings, growing } = await soak(page, 2, 80).finally(() => context.close());
  expect(growing.sort()).toEqual(Object.keys(readings[0]).sort());
});

/** Stands in for adb, with a Chromium on this computer as the phone's. */
const FAKE_ADB = (port: number) => `#!${process.execPath}
const [verb, ...rest] = process.argv.slice(2);
if (verb === 'shell') fetch('http://127.0.0.1:${port}/json/new?' + rest[rest.indexOf('-d') + 1], { method: 'PUT' });
if (verb === 'forward' && rest[0] === 'tcp:0') console.log(${port});
`;

it.skipIf(process.platform === 'win32')('drives a browser through a stand-in for adb', LONG, async () => {
  const port = await freePort();
  const phone = await launch(await ensureBrowser(), [`--remote-debugging-port=${port}`]);
  try {
    const adb = join(scratch({ adb: FAKE_ADB(port) }), 'adb');
    chmodSync(adb, 0o755);
    const { page, context, faults } = await openOnPhone(adb, await probedPage('src/kits/blank/template'));
    const { readings } = await soak(page, 2, 10).finally(() => context.close());
    expect([readings.length, faults]).toEqual([2, []]);
  } finally {
    await phone.close();
  }
});
