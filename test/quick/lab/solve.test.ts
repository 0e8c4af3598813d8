import { expect, it } from 'vitest';
import { put, scratch } from '../../support/folders.ts';
import { fileWith, sitAt, sourceWith } from '../puzzlescript/support.ts';
import { baize, json, ownGame } from './support.ts';

it('gives the shortest moves, or proves that there are none', async () => {
  const { status, stdout } = await baize('solve', fileWith({ levels: 'message Hello\n\nP*G\n...\n\nP*G' }));
  expect(stdout).toMatch(/Level 1 +solved, shortest +4 .*\n +Level 2 +impossible/);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/Level 1: dismiss (right )?down right(\*2)? up/)]);
});

it.each([
  ['time', '--seconds', '0.05'],
  ['memory', '--memory', '32'],
])('says unknown when it runs out of %s', async (limit, ...words) => {
  const endless = ownGame(`rules: {
    start: () => ({ path: 'x'.repeat(2000) }), moves: () => [0, 1], play(state, move) { state.path += move; }, outcome() {} }`);
  expect((await json('solve', endless, '--search', 'breadth', ...words)).results).toMatchObject([
    { verdict: 'unknown', limit },
  ]);
});

it('gives a game with "hints" a way to win from wherever the player has strayed', async () => {
  const game = scratch({
    'game.jsonc': { kit: 'puzzlescript', id: 'trial', title: 'Trial', hints: {} },
    'game.txt': sourceWith({ levels: '.P..G' }),
  });
  const { send, type, read } = await sitAt(game);
  await type('ArrowLeft');
  for (let hints = 0; hints < 4; hints++) await send('hint');
  expect(read('outcome')).toEqual({ winners: [0] });
});

it('builds solutions in as hints, which lead to a win and own up when the player has strayed', async () => {
  const game = scratch({
    'game.jsonc': { kit: 'puzzlescript', id: 'trial', title: 'Trial' },
    'game.txt': sourceWith({ levels: '.P..G' }),
  });
  expect(await json('solve', game, '--write')).toMatchObject({ hints: 1 });
  const { send, type, read, engine } = await sitAt(game);
  await type('ArrowLeft', 'KeyH');
  expect(JSON.stringify(engine.state.toast)).toContain('puzzlescript.noHint');
  await type('KeyZ');
  for (let hints = 0; hints < 3; hints++) await send('hint');
  expect(read('outcome')).toEqual({ winners: [0] });

  put(game, { 'solutions.json': '{ "version": 2 }' });
  expect((await baize('solve', game)).stderr).toMatch(/solutions\.json.*Update Baize/);
});
