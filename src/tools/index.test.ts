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
