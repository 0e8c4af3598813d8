// A journey outlives what could end it by accident: an older code, another size of screen, and the daily run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGame } from 'baize/tools';
import { expect, it } from 'vitest';
import { throughJson } from '../../src/core/data.ts';
import { seatAt } from '../../src/player/debug-surface.ts';
import { profileToSave } from '../../src/player/saves/boards.ts';
import { makeCode, parseCode } from '../../src/player/saves/code.ts';
import { readSave } from '../../src/player/saves/profile.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { engineFor } from '../support/engine.ts';
import { copyOf, ROOT } from '../support/folders.ts';

const sample = (name: string) => readFileSync(join(ROOT, 'test/samples/codes', name), 'utf8');
const CORAL = { id: 'coral-court', saved: {}, renamed: { game: [], levels: {}, fields: {} } };
const mid = readSave(sample('mid.save'), CORAL).profile;
const journeyIn = ({ boards }) => boards['@journey'].snapshot;

async function started(example: string) {
  const engine = await engineFor(await loadGame(join(ROOT, 'examples', example)), 1);
  const send = (name, payload?) => {
    engine.input.send(name, payload);
    return engine.advance(1);
  };
  return { engine, send };
}

it('asks before an older code replaces a journey, says what goes, and can bring it back', async () => {
  const { engine, send } = await started('match');
  engine.apply((state) => ({ ...state, profile: mid }));
  await send('loadCode', sample('early.code'));
  expect(engine.state.profile).toBe(mid);
  expect(engine.state.question.losses.map(({ values }) => values.count)).toEqual([13, 472, 3]);
  await send('agree');
  expect(journeyIn(engine.state.profile)).toEqual(journeyIn(parseCode(sample('early.code'), CORAL).profile));
  await send('bringBack');
  expect(journeyIn(engine.state.profile)).toEqual(journeyIn(mid));
  expect(engine.state.profile.ledger).toEqual(mid.ledger);
});

it('opens a code of version 2, and makes one far shorter than the save', () => {
  const { profile } = parseCode(sample('mid-2.code'), CORAL);
  expect([journeyIn(profile), profile.ledger]).toEqual([journeyIn(mid), mid.ledger]);
  expect(makeCode(mid, CORAL).length).toBeLessThan(0.6 * JSON.stringify(profile).length);
});

it("keeps a journey's undo through changes of screen and of ledger, and a reload after each", async () => {
  const { engine, send } = await started('mahjong');
  const { debug } = engine;
  const moveOf = (...types) =>
    types.map((type) => debug.moves(engine.state).find((move) => move.type === type)).find(Boolean);
  await send('play');
  while (!engine.state.play.view.match) await send('move', moveOf('read', 'begin', 'go', 'continue'));
  const pairs = () => debug.targets(engine.state).length;
  const opening = pairs();
  for (const change of [{}, { wins: 7 }]) {
    await send('move', moveOf('board'));
    const profile = throughJson(profileToSave(engine.state));
    engine.resize(engine.state.size.width - 20, 600);
    engine.apply((state) => ({
      ...state,
      play: undefined,
      profile: { ...profile, ledger: { ...profile.ledger, ...change } },
    }));
    await send('play');
  }
  expect(pairs()).toBe(opening - 4);
  await send('undo');
  await send('undo');
  expect([pairs(), engine.state.profile.ledger.wins]).toEqual([opening, 7]);
});

it('closes a result and a banner with Back, and stays on the journey', async () => {
  const { engine, send } = await started('match');
  const state = () => engine.state.play.view;
  const pose = (edit) =>
    engine.apply((app) => seatAt({ tabletop: app.play.tabletop, now: () => 0 }, app, app.play.table.pose(edit)));
  await send('play');
  await send('move', { type: 'continue' });
  pose(({ news }) => news.push({ is: 'system', id: 'boons' }));
  await send('back');
  expect([state().step.type, state().news, engine.state.sheets]).toEqual(['map', [], []]);
  for (const type of ['go', 'begin', 'giveUp'])
    await send(
      'move',
      engine.debug.moves(engine.state).find((move) => move.type === type),
    );
  while (!engine.state.play.ui.isSettled) await engine.advance(100);
  await send('back');
  expect([state().match, engine.state.sheets]).toEqual([undefined, []]);
});

it('lets a maker switch a choice off, and says if there is no such choice', async () => {
  const manifest = (options) => ({ 'game.jsonc': { kit: 'blank', id: 'marks', title: 'Marks', options } });
  const engine = await engineFor(
    await loadGame(copyOf('examples/tictactoe', { ...manifest({ opponent: 'friend' }), 'text/ar.jsonc': {} })),
    1,
  );
  engine.input.send('play');
  await engine.advance(1);
  expect(engine.state.play.choice.options).toEqual({ opponent: 'friend' });
  const { diagnostics } = await compileGame(
    copyOf('examples/tictactoe', manifest({ opponent: 'freind', oponent: 'bot' })),
    { isQuick: true },
  );
  expect(diagnostics.map(({ message }) => message)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/cannot be "freind".*"friend"/),
      expect.stringMatching(/"oponent".*"opponent"/),
    ]),
  );
});
