// The patience kit as a player and a maker meet it, with no browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { beforeAll, describe, expect, it } from 'vitest';
import { Table, UNDO_STEPS } from '../../src/core/table.ts';
import { ConstantClock, createEngine } from '../../src/index.ts';
import { solve } from '../../src/kits/patience/index.ts';
import { gameFrom } from '../../src/kits/patience/rules/game.ts';
import { GAMES } from '../../src/kits/patience/rules/games.ts';
import { rules } from '../../src/kits/patience/rules/rules.ts';
import { Adviser, WORK } from '../../src/kits/patience/view/adviser.ts';
import { loadGame } from '../../src/tools/index.ts';
import { copyOf, ROOT } from '../support/folders.ts';
import { compiled } from '../support/games.ts';

const TEMPLATE = 'src/kits/patience/template';

/** Short games, so that a whole one can be played frame by frame. */
const SHORT = {
  pack: { ranks: 5 },
  tableau: { piles: [1, 2, 3, 4], faceUp: 1, runs: 'built', spaces: 'king' },
  stock: { draw: 2, redeals: 'unlimited' },
  foundations: { takeBack: true },
};
const HOLE = { win: 'hole', pack: { ranks: 6 }, tableau: { piles: [5, 5, 5] }, stock: {} };

let game;
beforeAll(async () => {
  const files = {
    'content/games/short.jsonc': { name: 'Short', ...SHORT },
    'content/games/hole.jsonc': { name: 'Hole', ...HOLE },
  };
  game = await loadGame(copyOf(TEMPLATE, files));
});

async function open(level: string, seed = 'a') {
  const engine = createEngine({ game, width: 360, height: 640, clock: new ConstantClock(200) });
  await engine.initialize();
  const { debug } = engine;
  const read = (name, ...values) => debug[name](engine.state, ...values);
  const rest = async () => {
    for (let calm = 0; calm < 6; calm += Number(read('isStill') && read('deal') > 0 && !engine.state.play.ui.shown))
      await engine.advance(1);
  };
  const send = (action, payload?) => {
    engine.input.send(action, payload);
    return rest();
  };
  engine.apply((state) => debug.openLevel(state, level, seed));
  await rest();
  return { engine, debug, read, send, rest, ui: () => engine.state.play.ui };
}

const verdictOf = (description, { read }) => solve(description, read('position')).verdict;

describe('a player', () => {
  it('wins by following hints, while safe cards go up and the finish plays out', async () => {
    const table = await open('short');
    const { read, send, ui } = table;
    for (let turn = 0; !read('outcome'); turn++) {
      expect(turn).toBeLessThan(80);
      expect([verdictOf(SHORT, table), ui().isStuck]).toEqual(['winnable', false]);
      await send('hint');
      await send('tap', `zone:${ui().hinted}`);
    }
    expect(read('outcome')).toEqual({ winners: [0], stars: 2 });
    const { tabletop, view } = table.engine.state.play;
    expect(tabletop.result(view, read('outcome')).note).toBe('patience.missed.hint');
    const types = read('log').entries.map(({ move }) => move.type);
    expect(types).toContain('safe');
    expect(types.at(-1)).toBe('finish');

    // A new deal costs the streak only once a move has been made.
    const fewestMoves = read('rulesState').tallies.movesMade;
    await send('deal');
    await send('deal');
    expect(read('record', 'short')).toMatchObject({ wins: 1, losses: 0, streak: 1, fewestMoves });
    await send('tap', 'zone:stock');
    await send('deal');
    expect(read('record', 'short')).toMatchObject({ wins: 1, losses: 1, streak: 0, bestStreak: 1 });
  });

  it('is told that a game is lost only when it is, and is taken back to the move that lost it', async () => {
    const table = await open('hole');
    const { read, send, ui } = table;
    let lastWinnable;
    while (read('position').stock.length > 0) {
      const verdict = verdictOf(HOLE, table);
      expect(Boolean(ui().isLost)).toBe(verdict === 'impossible');
      if (verdict === 'winnable') lastWinnable = read('position');
      await send('tap', 'zone:stock');
    }
    await send('hint');
    expect([ui().isLost, read('rulesState').tallies.hintsUsed]).toEqual([true, 0]);
    const { pieces } = table.engine.state.play.stage.scene;
    table.engine.input.send('goBack');
    await table.engine.advance(2);
    // The cards stay where they are until the way back is known.
    expect([read('isStill'), table.engine.state.play.stage.scene.pieces]).toEqual([true, pieces]);
    await table.rest();
    expect(read('position')).toEqual(lastWinnable);
    expect(ui().isLost).toBe(false);
  });

  it('undoes a move together with the cards that went up after it', async () => {
    const { engine, debug, read, send } = await open('klondike');
    engine.apply((state) => debug.putCard(state, 'AS', 'stock'));
    const before = read('position');
    await send('tap', 'zone:stock');
    expect(read('position').foundations[3]).toContain('AS');
    await send('undo');
    expect(read('position')).toEqual(before);
  });
});

it('can undo to the first move of a long game, even after it is saved', () => {
  const setup = { game: gameFrom(SHORT), difficulty: 'any' };
  const first = Table.start(rules, setup, { seed: 'a' }).play({ type: 'deal', shuffle: 0 }).table;
  let table = first;
  for (let move = 0; move <= 2 * UNDO_STEPS; move++) table = table.play({ type: 'draw' }).table;
  table = Table.resume(rules, JSON.parse(JSON.stringify(table.save())));
  while (table.undo().ok) table = table.undo().table;
  expect([table.state.piles, table.state.tallies.movesMade]).toEqual([first.state.piles, 0]);
});

it("plays the example's route, with a relic that changes the deal and a boon that changes the board", async () => {
  const example = await loadGame(join(ROOT, 'examples/patience'));
  const engine = createEngine({ game: example, width: 360, height: 640, clock: new ConstantClock(40) });
  await engine.initialize();
  const { debug } = engine;
  const play = (move) => {
    engine.input.send('move', move);
    return engine.advance(150);
  };
  engine.apply((state) => debug.openJourney(state, 'a'));
  await play({ type: 'option', id: 'pace', value: 'all' });
  await play({ type: 'continue' });
  engine.apply((state) => debug.setSatchel(debug.setRelic(state, 'pocket', true), 'rack', 1));
  await play({ type: 'go', to: 'harbour' });
  await play({ type: 'begin', omens: [] });
  expect(debug.deal(engine.state)).toBeGreaterThan(0);
  expect(debug.position(engine.state).cells).toEqual([null]);
  await play({ type: 'boon', id: 'rack' });
  expect(debug.position(engine.state).cells).toEqual([null, null]);
  expect(debug.targets(engine.state).map(({ id }) => id)).toContain('zone:cell1');
});

it('gives a slow device less work in a frame, and the same deal', () => {
  const view = Table.start(rules, { game: gameFrom(GAMES.freecell), difficulty: 'hard' }, { seed: 'a' }).view();
  const [quick, slow] = [16, 100].map((frameMs) => {
    const adviser = new Adviser();
    for (let frames = 1; ; frames++) {
      adviser.keepPace(frames * frameMs);
      const chosen = adviser.choose(view, WORK.awaited);
      if (chosen) return { chosen, frames };
    }
  });
  expect(slow.chosen).toEqual(quick.chosen);
  expect(slow.frames).toBeGreaterThan(2 * quick.frames);
});

describe('content', () => {
  it('in the example is every game that `solve` knows by name', () => {
    for (const [id, description] of Object.entries(GAMES)) {
      const text = readFileSync(join(ROOT, `examples/patience/content/games/${id}.jsonc`), 'utf8');
      const { name: _name, note: _note, order: _order, ...rules } = parse(text);
      expect(rules).toEqual(description);
    }
  });

  it('that is no game is refused with its line and a cure', async () => {
    const { faults } = await compiled(
      copyOf(TEMPLATE, {
        'content/games/a.jsonc': '{\n"name": "A",\n"tableau": { "piles": [30, 30] } }',
        'content/games/b.jsonc':
          '{ "name": "B", "win": "hole", "tableau": { "piles": [51] },\n"cells": { "count": 1 } }',
      }),
    );
    expect(faults).toEqual([
      expect.stringMatching(/a.jsonc:3:.*The deal needs 60 cards, but the pack has 52. Deal fewer cards./),
      expect.stringMatching(/b.jsonc:2:.*cells is only for a game whose "win" is "foundations" or "suits"/),
    ]);
  });
});
