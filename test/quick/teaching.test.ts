// The examples' tutorials, as a new player meets them, and what the build says of a tutorial that cannot be followed.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createGame } from '../../src/player/game.ts';
import { SET_OUT } from '../../src/systems/journey/view/ui.ts';
import tutorialHooks from '../../src/systems/tutorial/view/page.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { run } from '../../src/tools/build/run.ts';
import { gameModule } from '../../src/tools/build/script.ts';
import { engineFor } from '../support/engine.ts';
import { ROOT } from '../support/folders.ts';
import { compiled, contentGame } from '../support/games.ts';

/** A new player who has pressed Play. */
async function newcomer(example: string) {
  const { game } = await compileGame(join(ROOT, 'examples', example), { isQuick: true });
  const { tabletop } = (await run(gameModule(game.kit, game.code), game.code, undefined)).exported(game.data);
  const hooks = tutorialHooks(game.data);
  const engine = await engineFor(hooks.game(createGame(game.data, hooks.tabletop(tabletop))), 500);
  const send = async (name, payload?) => {
    engine.input.send(name, payload);
    await engine.advance(12);
    return engine.state.play.coaching?.step;
  };
  engine.input.send('play');
  await send('fromSheet', SET_OUT);
  return { engine, send, read: (name, ...values) => engine.debug[name](engine.state, ...values) };
}

it('points on the real first levels of Acorn Wood, once each', async () => {
  const { engine, send, read } = await newcomer('saga');
  const enter = async (to) => {
    await send('move', { type: 'continue' });
    await send('move', { type: 'go', to });
    return send('move', { type: 'begin', omens: [] });
  };
  expect(engine.state.play.coaching).toMatchObject({ level: 'level-01', step: 0 });
  for (const id of ['10', '11', '18']) expect(await send('tap', id)).toBe(0);
  expect([await send('tap', '19'), read('boardFacts').movesMade]).toEqual([1, 1]);
  expect(await send('tutorial', 'leave')).toBeUndefined();
  expect(read('boardFacts').movesMade).toBe(1);

  await send('move', { type: 'giveUp' });
  engine.apply((state) => engine.debug.setStop(state, 'level-01', 'wins', 1));
  expect(await enter('level-01')).toBeUndefined();
  await send('move', { type: 'giveUp' });
  expect(await enter('level-02')).toBe(0);
});

it("leads from Lantern Pond's practice board to a first board that any pairs clear", async () => {
  const { engine, send, read } = await newcomer('mahjong');
  expect(engine.state.play.isPractice).toBe(true);
  await send('tutorial', 'leave');
  const pairs = () => read('moves').filter(({ move }) => move?.type === 'take');
  while (pairs().length > 0) await send('move', pairs().at(-1));
  expect(read('step')).toMatchObject({ type: 'result', won: true });
});

it.each([
  [{ steps: [{ text: 'Tap', point: ['tile-0', 'tile-9'] }] }, /error: .*No piece has the id "tile-9".*"tile-1"/],
  [{ levels: { pair: [{ text: 'Read' }, { text: 'Tap', control: 'hunt' }] } }, /error: .*No button.*"hunt".*"hint"/],
  [{ steps: [{ text: 'Tap', point: ['tile-0'] }] }, /warning: .*Tapping what this step points at makes no move/],
  [{ steps: [{ text: 'Read' }], options: { speed: 'fast' } }, /error: .*This game has no choice called "speed"/],
  [{ levels: { pear: [{ text: 'Read' }] } }, /error: .*There is no level "pear"/],
])('finds the fault in %j', async (tutorial, fault) => {
  expect((await compiled(contentGame({}, { tutorial }))).faults).toEqual([expect.stringMatching(fault)]);
});
