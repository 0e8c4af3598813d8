// The port in its real window, by real clicks, touches and keys. Screenshots are left in .cache/godot.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { drawSvg, embedded } from '../../src/content/drawing.ts';
import { Random } from '../../src/core/random.ts';
import { kindOf } from '../../src/kits/match/rules/piece.ts';
import { parseCode } from '../../src/player/saves/code.ts';
import { writeSave } from '../../src/player/saves/profile.ts';
import { JOURNEY } from '../../src/systems/journey/view/mode-id.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { scratch } from '../support/folders.ts';
import { buildPage } from '../support/pages.ts';
import { starter } from './games.ts';
import { type Game, LACKS_GODOT, LONGEST_RUN, launch, packaged } from './godot.ts';
import { bestSwap, played } from './parity.ts';
import { newJourney, profileWith, tableIn } from './profiles.ts';
import { openDisplay, openWindow, type Window } from './window.ts';

const CONTINUE = { type: 'continue' };
const BEGIN = { type: 'begin', omens: [] };

async function open(game: Game, source: string[], size: string) {
  const table = newJourney(game, { difficulty: 'relaxed' });
  const window = await openWindow(source, game.data.id, size, writeSave(profileWith(table), game.data));
  onTestFinished(window.close);
  return window;
}

const savedTable = (game: Game, window: Window) => tableIn(game, JSON.parse(window.save()).profile);

const pointOf = ({ corner, unit }, width: number, square: number) => [
  corner[0] + ((square % width) + 0.5) * unit,
  corner[1] + (Math.floor(square / width) + 0.5) * unit,
];

/** The ways to swap two squares. */
const HANDS = {
  clicks: (window: Window, from, to) => window.click(from, to),
  drag: (window: Window, from, to) => window.drag(from, to),
  touch: (window: Window, from, to) => window.request({ touch: [from, to, to] }),
  async keys(window: Window, from, to) {
    const { corner, unit, cursor } = (await window.until(() => true)).board;
    const steps = (axis: number, back: string, on: string) => {
      const count = Math.floor((from[axis] - corner[axis]) / unit) - cursor[axis];
      return Array(Math.abs(count)).fill(count < 0 ? back : on);
    };
    const letter = from[0] === to[0] ? (to[1] < from[1] ? 'w' : 's') : to[0] < from[0] ? 'a' : 'd';
    return window.keys(...steps(0, 'Left', 'Right'), ...steps(1, 'Up', 'Down'), 'Return', letter);
  },
};

/** Makes the bot's swap in the window, and checks that the save and the board shown are what TypeScript makes of it. */
async function swap(game: Game, window: Window, hand: keyof typeof HANDS) {
  const before = savedTable(game, window);
  const { board } = before.state.match;
  const move = bestSwap(game.tabletop.venue, board, Random.seeded('player'));
  const after = played(before, { type: 'board', move });
  const shown = (await window.until((seen) => seen.board)).board;
  await HANDS[hand](window, pointOf(shown, board.width, move.from), pointOf(shown, board.width, move.to));
  await window.until((seen) => String(seen.board.pieces) === String(after.state.match.board.pieces));
  expect(savedTable(game, window).snapshot()).toEqual(after.snapshot());
  return after.state;
}

/** How many squares of a screenshot are nearest in hue to the colour of the kind that the rules put there. */
async function shareRecognised(game: Game, window: Window, shot: string) {
  const { board: shown, size } = await window.until((seen) => seen.board);
  const href = embedded({ type: 'image/png', bytes: readFileSync(shot) });
  const box = `width="${size[0]}" height="${size[1]}"`;
  const { pixels } = await drawSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" ${box}><image ${box} href="${href}"/></svg>`,
  );
  const { pieces, width, setup } = savedTable(game, window).state.match.board;
  const colours = setup.kinds.map((id) => [...Buffer.from(game.data.content.kinds[id].colour.slice(1), 'hex')]);
  const found = pieces.flatMap((piece, square) => {
    if (kindOf(piece) >= colours.length) return [];
    const [x, y] = pointOf(shown, width, square).map(Math.round);
    const apart = colours.map((colour) =>
      Math.hypot(...colour.map((value, at) => value - pixels[4 * (y * size[0] + x) + at])),
    );
    return [apart.indexOf(Math.min(...apart)) === kindOf(piece)];
  });
  return found.filter(Boolean).length / found.length;
}

describe.skipIf(LACKS_GODOT)('the window', { timeout: 2 * LONGEST_RUN }, () => {
  it('wins a stop of the example, and its code goes to the web game and back', async () => {
    const game = await packaged('examples/match');
    const window = await open(game, ['--path', game.project], '360x780');
    await window.shoot('title');
    await window.press('open');
    await window.press('play', CONTINUE);
    await window.shoot('map');
    await window.press('play', { type: 'go', to: 'shallows' });
    await window.press('play', BEGIN);
    await window.shoot('board');
    for (const hand of ['drag', 'touch', 'keys'] as const) await swap(game, window, hand);
    await window.keys('Escape');
    await window.press('openSheet', 'settings');
    await window.press('setSetting', 'motion', 'less');
    await window.keys('Escape');
    await window.press('closeSheet');
    while ((await swap(game, window, 'clicks')).step.type === 'board');
    expect((await window.until(({ card }) => card === 'result')).texts).toContain('You win!');
    await window.shoot('result');
    await window.press('play', CONTINUE);
    while (savedTable(game, window).state.news.length > 0) await window.press('play', { type: 'read' });
    await window.press('openSheet', 'menu');
    for (const sheet of ['settings', 'progress']) await window.press('openSheet', sheet);
    await window.press('copyCode');
    const { pasted } = await window.request({ paste: true });

    const { page, faults } = await openPage(await buildPage('examples/match'), PHONE);
    page.setDefaultTimeout(90_000);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
    for (const name of ['Settings', 'Your progress']) await press(name);
    await page.locator('textarea:not([readonly])').fill(pasted);
    for (const name of ['Load', 'Continue']) await press(name);
    await page.locator('.marker.won[data-to="shallows"]').waitFor();
    await page.locator('.button.main').last().click();
    await page.locator('.briefing .button.main').click();
    for (const name of ['Menu', 'Settings', 'Your progress']) await press(name);
    const code = await page.locator('textarea[readonly]').inputValue();
    expect(faults).toEqual([]);

    await window.request({ clipboard: code });
    await window.press('loadCode');
    await window.press('acceptCode');
    await window.press('open');
    const { profile } = parseCode(code, game.data);
    expect((await window.until((seen) => seen.board)).board.pieces).toEqual(
      profile.boards[JOURNEY].snapshot.state.match.board.pieces,
    );
    await swap(game, window, 'clicks');
    await window.resize(1440, 900);
    await window.shoot('desktop');
  });

  it("exports a new maker's game from the editor, and the export plays in its languages", async () => {
    const text = { 'text/fr.jsonc': { title: { continue: 'Continuer où j’étais' } } };
    const game = await packaged(starter(text, { title: 'Gem "Box" \\ é' }));
    const pack = join(scratch(), 'game.pck');
    const display = await openDisplay();
    onTestFinished(() => void display.close());
    const words = ['--path', game.project, '--audio-driver', 'Dummy', '--export-pack', 'Linux/X11', pack];
    const editor = launch('godot3', words, { env: display.env });
    const said = await editor.ended;
    expect(editor.faults()).toEqual([]);
    expect(existsSync(pack), said).toBe(true);

    const window = await open(game, ['--main-pack', pack], '800x600');
    await window.press('openSheet', 'settings');
    await window.press('setSetting', 'language', 'fr');
    expect((await window.press('closeSheet')).texts).toEqual(
      expect.arrayContaining(['Continuer où j’étais', 'Gem "Box" \\ é']),
    );
    for (const _ of ['title', 'outset', 'map', 'briefing']) await window.keys('Return');
    expect(await shareRecognised(game, window, await window.shoot('starter'))).toBeGreaterThan(0.9);
    await swap(game, window, 'clicks');
    await window.keys('Escape');
    await window.press('openSheet', 'giveUp');
    expect((await window.press('confirm', { type: 'giveUp' })).texts).toContain('Not this time');
    expect(savedTable(game, window).state.stops.first.failures).toBe(1);
  });
});
