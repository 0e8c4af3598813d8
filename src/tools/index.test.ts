import { loadGame } from 'baize/tools';
import { expect, it } from 'vitest';
import { engineFor } from '../../test/support/engine.ts';
import { contentGame } from '../../test/support/games.ts';

const start = async (folder) => engineFor(await loadGame(folder), 1000 / 60, { width: 360, height: 640 });

it("gives a folder's game with its debug surface", async () => {
  const engine = await start(contentGame());
  engine.apply((state) => engine.debug.openLevel(state, 'pair'));
  expect(engine.debug.targets(engine.state)).toHaveLength(2);
});

/** Writes over everything that can be reached from a value. */
function spoil(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const each of value instanceof Map ? value.values() : Object.values(value)) spoil(each);
  for (const key of Object.keys(value)) value[key] = -1;
}

it.each([
  ['match', (debug, state) => [debug.square(state, 1, 1), debug.progress(state)]],
  ['mahjong', (debug, state) => [debug.tile(state, 0), debug.freePairs(state)]],
  ['cards', (debug, state) => [debug.player(state, 0), debug.turn(state)]],
  ['puzzlescript', (debug, state) => [debug.board(state)]],
])('hands out no live state from a %s game', async (kit, readOwn) => {
  const engine = await start(new URL(`../kits/${kit}/template`, import.meta.url));
  const { debug } = engine;
  const state = engine.apply((before) => debug.openLevel(before));
  const shared = ['view', 'rulesState', 'moves', 'log', 'targets', 'pieces'];
  const read = () => [shared.map((name) => debug[name](state)), readOwn(debug, state)];
  const before = structuredClone(read());
  spoil(read());
  expect(structuredClone(read())).toEqual(before);
});

it('gives a game on the bare engine', async () => {
  const engine = await start(new URL('../kits/bare/template', import.meta.url));
  engine.input.send('pointer', { type: 'press', ...engine.debug.placeOf(engine.state) });
  await engine.advance(1);
  expect(engine.state.caught).toBe(1);
});

it('rejects with the faults of a game that does not build', async () => {
  await expect(loadGame(contentGame({}, { cover: 'none' }))).rejects.toMatchObject({
    message: expect.stringContaining('There is no picture "none"'),
    diagnostics: [{ field: 'cover' }],
  });
});
