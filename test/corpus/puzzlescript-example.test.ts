import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { sitAt } from '../quick/puzzlescript/support.ts';
import { ROOT } from '../support/folders.ts';
import { load, solve } from '../support/puzzlescript/shortest.ts';

test.each([
  ['examples/puzzlescript', [4, 6, 7, 10, 12, 16, 19, 23, 28, 33, 38, 44, 53]],
  ['src/kits/puzzlescript/template', [3, 7, 14]],
])('%s has shortest solutions of %j moves, which play it to its end', async (folder, lengths) => {
  const { game, diagnostics } = load(folder);
  expect(diagnostics).toEqual([]);
  const solutions = solve(game);
  expect(solutions.map((way) => way.length)).toEqual(lengths);

  const { send, wait, read } = await sitAt(join(ROOT, folder));
  // Beside a map, Play does not lead to the levels.
  await send('level', read('levels')[0]);
  const readOn = async () => {
    while (read('message') !== null) await send('action');
  };
  for (const way of solutions) {
    await readOn();
    for (const move of way) {
      await send(move);
      while (read('isAgainDue')) await wait(10);
    }
    await wait(700);
  }
  await readOn();
  await wait(700);
  expect(read('screen')).toBe('result');
  expect(read('levels').map((level) => read('record', level).wins)).toEqual(lengths.map(() => 1));
});

test("the example's map is finished with every star by those solutions", async () => {
  const { send, wait, read } = await sitAt(join(ROOT, 'examples/puzzlescript'));
  const choose = (...types) =>
    send(
      'move',
      read('moves').find(({ type }) => types.includes(type)),
    );
  const readOn = async () => {
    for (await wait(700); read('step').type === 'board' && read('message') !== null; await wait(700))
      await send('action');
  };
  for (const way of solve(load('examples/puzzlescript').game)) {
    while (read('step').type !== 'map') await choose('continue', 'choose');
    await send(
      'move',
      read('moves').findLast(({ to }) => to),
    );
    await choose('begin');
    await readOn();
    for (const move of way) {
      await send(move);
      while (read('isAgainDue')) await wait(10);
    }
    await readOn();
    expect(read('step')).toMatchObject({ type: 'result', won: true, stars: 3 });
  }
  expect(read('ledger', 'deeds')).toBe(4);
});

test('hints win every level of the example from wherever a player has strayed, dead ends included', async () => {
  const { engine, send, wait, read } = await sitAt(join(ROOT, 'examples/puzzlescript'));
  const random = Random.seeded('stray');
  const toasts = new Set();
  for (const level of read('levels')) {
    engine.apply((state) => engine.debug.openLevel(state, level));
    const isOn = () => read('record', level).wins === 0;
    const next = async (name) => {
      await send(read('message') === null ? name : 'action');
      do await wait(10);
      while (isOn() && (read('isAgainDue') || read('moves').length === 0));
      toasts.add(engine.state.toast?.text);
    };
    for (let moves = 0; moves < 30 && isOn(); moves++) await next(random.pick(['up', 'down', 'left', 'right']));
    for (let frames = 0; frames < 5000 && isOn(); frames++) await next('hint');
    expect(isOn(), level).toBe(false);
  }
  expect([toasts.has('hints.wentBack'), toasts.has('hints.unknown')]).toEqual([true, false]);
});
