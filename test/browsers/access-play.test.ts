// Each example played with keys alone, by the names of things and what is announced. The probe only hurries time.
import { afterEach, expect, test } from 'vitest';
import { RemoteProbe } from '../../src/tools/playtest/remote-probe.ts';
import { buildForAccess } from '../support/access.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { FULL } from '../support/folders.ts';
import { Listener } from '../support/listener.ts';
import { buildPage } from '../support/pages.ts';
import { load, solve } from '../support/puzzlescript/shortest.ts';

const LONG = { timeout: 900_000 };

let opened;
afterEach(async () => {
  await opened.context.close();
  expect(opened.faults).toEqual([]);
});

async function open(name: string) {
  opened = await openPage((await buildForAccess(`examples/${name}`)).path, { viewport: PHONE.viewport });
  const game = await RemoteProbe.of(opened.page);
  const hurry = async () => {
    do await game.step(400);
    while (!(await game.status()).isStill);
  };
  return { page: opened.page, player: new Listener(opened.page), game, hurry };
}

test('noughts and crosses tells of both marks, and of the result', LONG, async () => {
  const { player, hurry } = await open('tictactoe');
  await player.choose(/^Play$/);
  await player.choose(/Row 2, column 2: empty/, 'PageDown');
  await player.hear(/Row 2, column 2: a cross[\s\S]*column \d: a nought/);
  await player.press('Enter');
  await player.hear(/That square is taken/);
  for (let tries = 0; tries < 200 && !(await player.dialog()); tries++) {
    if (await player.seek(/empty$/, 'PageDown')) await player.press('Enter');
    await hurry();
  }
  expect(await player.dialog()).toMatch(/win!|A draw/);
});

test('a game of cards is played to its end', LONG, async () => {
  const { page, player, hurry } = await open('cards');
  await player.choose(/^Play$/);
  const offers = async (name: RegExp) => (await page.getByRole('button', { name }).count()) > 0;
  let played = 0;
  for (let tries = 0; tries < 3000 && !(await player.dialog()); tries++) {
    const ready = await page
      .getByRole('button', { name: /^Ready: / })
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    const owed = Number(/(\d+) cards/.exec(await page.textContent('.turn-panel strong'))?.[1]);
    if (ready.length > 0 && owed > 1) {
      // Several cards are chosen together, and then given up with one button.
      for (const name of ready.slice(0, owed)) await player.choose(new RegExp(RegExp.escape(name)), 'PageDown');
      await player.choose(new RegExp(`^${await page.textContent('[data-action=confirm]')}$`));
    } else if (ready.length > 0) {
      await player.choose(/^Ready: .*\(in your hand, \d+ of \d+\)/, 'PageDown');
      if (await offers(/^Aim at /)) await player.seek(/^Aim at /, 'PageDown');
      await player.press('Enter');
      played++;
    } else await page.keyboard.press('KeyP');
    await hurry();
  }
  expect(played).toBeGreaterThan(3);
  expect(await player.dialog()).toMatch(/win/);
  expect(await player.heard()).toMatch(/ plays /);
});

test('mahjong tiles have places, stacks can be walked, and a blocked tile says what is in its way', LONG, async () => {
  const { page, player, hurry } = await open('mahjong');
  await player.choose(/^Free play$/);
  await player.choose(/^Pagoda/);
  await hurry();
  expect(await player.seek(/, layer [2-9], row [\d.]+, column [\d.]+$/, 'PageDown'), player.passed.join('|')).toBe(
    true,
  );
  const top = await player.focused();
  const layerOf = (name: string) => Number(/layer (\d+)/.exec(name)?.[1]);
  await player.press('Shift+PageDown');
  const under = await player.focused();
  expect([under, layerOf(under)]).toEqual([expect.stringContaining('blocked'), layerOf(top) - 1]);
  await player.press('Enter');
  await player.hear(new RegExp(`In the way: .*layer ${layerOf(top)}[\\s\\S]*Another tile lies on top`));
  await player.press('Shift+PageUp');
  expect(layerOf(await player.focused())).toBe(layerOf(top));

  await player.press('KeyH');
  await player.hear(/A pair is free/);
  const before = await page.getByRole('button', { name: /layer \d/ }).count();
  await player.choose(/, lit,/, 'PageDown');
  await player.choose(/, lit,/, 'PageDown');
  await player.hear(new RegExp(`taken. ${before - 2} tiles left`));
  expect(await player.focused()).toMatch(/layer \d/);
});

test('a match board speaks its hint, which can then be played', LONG, async () => {
  const { player, game, hurry } = await open('match');
  await player.choose(/^Free play$/);
  await player.choose(/^\d*The Shallows/);
  await hurry();
  await game.step(6100);
  await player.hear(/You could swap these two:\n.*\n.*column \d/);
  const places = (await player.heard()).match(/Row \d+, column \d+$/gm) ?? [];
  for (const place of places.slice(-2)) await player.choose(new RegExp(`${place}$`), 'PageDown');
  await player.hear(/cleared.* moves? left/);
});

test('a PuzzleScript game describes its board and each turn, and is played to its end', LONG, async () => {
  const { page, player, game } = await open('puzzlescript');
  const readOn = async () => {
    await game.step(1000);
    await game.step(1000);
    while ((await page.getByRole('alert').count()) > 0) await player.press('Space');
  };
  await player.choose(/^Free play$/);
  await player.choose(/Level 1$/);
  await player.hear(/Catch every firefly/);
  await readOn();
  await player.choose(/^Describe the board$/);
  const row = page.getByRole('table', { name: 'Board' }).getByRole('row').nth(2);
  expect(await row.getByRole('cell').nth(1).textContent()).toMatch(/^frogdown stone/);
  await player.press('ArrowLeft');
  await player.hear(/Nothing changes/);
  await player.press('ArrowRight');
  await player.hear(/Row 3, column 3: frogright stone/);
  await player.press('KeyR');

  // Time stands still between keys, so that a slow machine never holds one long enough to repeat.
  await game.hold();
  for (const way of solve(load('examples/puzzlescript').game)) {
    for (const move of way) {
      await page.keyboard.press(`Arrow${move[0].toUpperCase()}${move.slice(1)}`);
      await page.evaluate('(async () => { for (let turn = 0; turn < 12; turn++) await baizeProbe.step(80); })()');
    }
    await readOn();
  }
  await readOn();
  expect(await player.dialog()).toBe('You have finished the game!');
});

test('Paddle waits for a player who goes by ear', LONG, async () => {
  opened = await openPage(await buildPage('examples/paddle'), { viewport: PHONE.viewport });
  const { page } = opened;
  await page.clock.install();
  await page.reload();
  const player = new Listener(page);
  await player.hear(/Press G/);
  await page.clock.pauseAt(Date.now() + 60_000);
  const press = (key: string) => page.keyboard.press(key).then(() => page.clock.runFor(40));
  const latest = async () => (await player.heard()).split('\n').at(-1) ?? '';
  await press('KeyG');
  let returned = 0;
  // It returns some balls, and then lets the rest go by.
  for (let tries = 0; tries < 2000 && !/play again/.test(await latest()); tries++) {
    const line = await latest();
    const way = /steps? (left|right)/.exec(line)?.[1];
    const isKeen = returned < (FULL ? 20 : 4);
    if (way && isKeen) await press(way === 'left' ? 'ArrowLeft' : 'ArrowRight');
    else {
      if (isKeen && /under the ball/.test(line)) returned++;
      if (isKeen) expect(await player.heard()).not.toMatch(/Missed/);
      await press('Space');
      await page.clock.runFor(1500);
    }
  }
  expect(await player.heard()).toMatch(/Missed. 0 balls left\nGame over\nScore: [1-9]/);
});
