import { expect, it } from 'vitest';
import { engineFor } from '../../../../test/support/engine.ts';
import { createGame } from '../../../player/game.ts';
import { momentOf } from '../../../player/stage-updates.ts';
import { EMPTY_SCENE, pose } from '../../../stage/scene.ts';
import hintHooks from './page.ts';

/** A path that forks for ever, and is never won. */
const rules = {
  start: () => ({ path: '' }),
  moves: () => ['left', 'right'],
  play: (state, move) => Object.assign(state, { path: state.path + move[0] }),
  outcome: () => undefined,
};
const SCENE = { ...EMPTY_SCENE, pieces: new Map([['walker', pose('walker', 0, 0)]]) };

async function opened(positions: number, scene = SCENE) {
  const data = { id: 'forks', code: '', languages: [{ code: 'en' }], saved: {}, hints: { positions } };
  const board = { scene: () => scene, read: () => undefined };
  const tabletop = hintHooks(data).tabletop({ rules, board, setupFor: () => null });
  const engine = await engineFor(createGame(data, tabletop), 200);
  const send = async (name, frames = 1) => {
    engine.input.send(name);
    await engine.advance(frames);
    return engine.state.toast?.text;
  };
  await send('play');
  const now = () => momentOf({ tabletop, now: () => 0 }, engine.state);
  return { send, now, board: tabletop.board };
}

it('searches a little in each frame, says so, and stops for any other input', async () => {
  const { send, now, board } = await opened(5_000_000);
  expect([await send('hint', 3), board.holds(now())]).toEqual(['hints.thinking', true]);
  await send('left');
  expect(board.holds(now())).toBe(false);
});

it('owns up when it has looked through all the positions that it may', async () => {
  expect(await (await opened(10)).send('hint', 5)).toBe('hints.unknown');
});

it('has no button on a page with no board', async () => {
  const [full, blank] = [await opened(10), await opened(10, EMPTY_SCENE)];
  expect([full, blank].map(({ board, now }) => board.controls(now()).length)).toEqual([1, 0]);
});
