import { join } from 'node:path';
import { loadGame } from 'baize/tools';
import { expect, it } from 'vitest';
import { suggestion } from '../../src/core/referee.ts';
import { loadKit } from '../../src/kits/kits.ts';
import { STOCK } from '../../src/systems/sound/content/stock.ts';
import { openPage } from '../support/browser.ts';
import { engineFor } from '../support/engine.ts';
import { copyOf, ROOT } from '../support/folders.ts';
import { buildPage } from '../support/pages.ts';

it.each(['mahjong', 'match'])('has an effect for every sound that %s cues', async (kit) => {
  const game = await loadGame(join(ROOT, 'src/kits', kit, 'template'));
  const engine = await engineFor(game, 500);
  const cued = new Set();
  engine.subscribe(({ cues }) => cues.map(({ sound }) => sound && cued.add(sound)));
  for (const level of engine.debug.levels(engine.state)) {
    engine.apply((state) => engine.debug.openLevel(state, level));
    for (let moves = 0; moves < 15 && !engine.debug.outcome(engine.state); moves++) {
      engine.input.send('move', suggestion(engine.state.play.table, 0));
      await engine.advance(8);
    }
  }
  const { sounds } = await loadKit(kit);
  expect(cued.size).toBeGreaterThan(0);
  expect([...cued].filter((name) => !sounds[name])).toEqual([]);
});

it.each(['mahjong', 'match', 'cards', 'blank'])('gives %s only stock effects that exist', async (kit) => {
  expect(Object.keys(STOCK)).toEqual(expect.arrayContaining(Object.values((await loadKit(kit)).sounds)));
});

/** An eighth of a second of 8-bit sound. */
function wave() {
  const head = Buffer.from(
    'RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\xe8\x03\0\0',
    'latin1',
  );
  head.writeUInt32LE(1036, 4);
  return Buffer.concat([head, Buffer.alloc(1000, 128)]);
}

it("plays music from the first gesture, a game's own recording for a move, and nothing while muted or hidden", async () => {
  const files = { 'sounds/click.wav': wave(), 'content/sounds/move.jsonc': { recording: 'click.wav' } };
  const { page, faults } = await openPage(await buildPage(copyOf('src/kits/blank/template', files)));
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.lengths = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      window.context = this.context;
      window.lengths.push(Math.round(this.buffer.duration * 1000));
      start.call(this, when);
    };
  });
  for (const button of ['.button.main', '.target']) await page.locator(button).first().click();
  // The stock string is 2.2 seconds long.
  await page.waitForFunction(() => window.lengths.includes(125) && window.lengths.includes(2200));
  const audioIs = (state) => page.waitForFunction((wanted) => window.context.state === wanted, state);
  await page.keyboard.press('KeyM');
  await audioIs('suspended');
  await page.keyboard.press('KeyM');
  await audioIs('running');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await audioIs('suspended');
  expect(faults).toEqual([]);
});
