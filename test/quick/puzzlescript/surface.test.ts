import { expect, test } from 'vitest';
import { fileWith, sitAt } from './support.ts';

const GAME = {
  prelude: 'zoomscreen 3x2',
  rules: `[ action Player ] [ Crate ] -> [ Player ] [ randomdir Crate ] again message Whoosh
    late [ Player Flag ] -> [ Player ] checkpoint
    late [ Crate Flag ] -> [ randomdir Crate Flag ]`,
  levels: 'PG\n\nPF.*...\n.......\n.......\n......G',
};
const ONWARDS = ['KeyX', 'ArrowDown', 'KeyX', 'KeyX', 'ArrowRight', 'KeyR', 'ArrowLeft', 'KeyX'];

test('a posed situation equals the same one reached by play, and they go on alike', async () => {
  const file = fileWith(GAME);
  const [played, posed] = [await sitAt(file), await sitAt(file)];
  played.pose('openLevel', played.read('levels')[1]);
  played.pose('setSeed', 'fixed');
  await played.type('ArrowRight', 'ArrowRight', 'ArrowRight', 'KeyX');
  const [crate] = played.read('cellsOf', 'crate');
  expect(crate).not.toEqual({ x: 4, y: 0 });

  posed.pose('setEntry', 1);
  for (const set of ['setObject', 'setRestartObject']) {
    posed.pose(set, 'flag', 1, 0, false);
    posed.pose(set, 'player', 0, 0, false);
  }
  posed.pose('setRestartObject', 'Player', 1, 0);
  posed.pose('setObject', 'Player', 3, 0);
  posed.pose('setObject', 'crate', crate.x, crate.y);
  posed.pose('setCamera', 2, 0);
  posed.pose('setRestartCamera', 0, 0);
  posed.pose('setMessage', 'Whoosh');
  posed.pose('setAgain', false);
  posed.pose('setWon', false);
  posed.pose('setSeed', 'fixed');
  posed.pose('setDraws', 1);
  posed.pose('setSteps', 4);
  posed.pose('setTicks', 0);
  expect(posed.read('rulesState')).toEqual(played.read('rulesState'));
  expect(posed.read('log').entries).toEqual([]);

  for (const key of ONWARDS) {
    await played.type(key);
    await posed.type(key);
    expect(posed.read('rulesState'), key).toEqual(played.read('rulesState'));
    expect(posed.read('pieces'), key).toEqual(played.read('pieces'));
  }
});

test('every element of the state has a pose that changes it and nothing else', async () => {
  const { engine, pose, read } = await sitAt(fileWith(GAME));
  const poses = {
    board: ['setObject', 'crate', 1, 0],
    camera: ['setCamera', 1, 0],
    restartPoint: ['setRestartObject', 'flag', 0, 0],
    message: ['setMessage', 'Hello'],
    again: ['setAgain', true],
    won: ['setWon', true],
    seed: ['setSeed', 'other'],
    draws: ['setDraws', 3],
    movements: ['setMovement', 'crate', 1, 0, 'left'],
    steps: ['setSteps', 2],
    ticks: ['setTicks', 2],
  };
  const state = () => engine.state.play.table.state;
  expect(Object.keys(state()).sort()).toEqual([...Object.keys(poses), 'entry'].sort());
  for (const [element, [name, ...values]] of Object.entries(poses)) {
    const before = state();
    pose(name, ...values);
    expect(state()[element]).not.toEqual(before[element]);
    expect({ ...state(), [element]: 0 }).toEqual({ ...before, [element]: 0 });
  }
  pose('setEntry', 1);
  expect([read('entry'), read('board')[0][1]]).toEqual([1, ['background', 'flag']]);
});

test('a posed movement is carried out by the next turn, and a pose that makes no sense says why', async () => {
  const { pose, read, type } = await sitAt(fileWith({ levels: 'P...\n.*..' }));
  pose('setMovement', 'crate', 1, 1, 'left');
  pose('setMovement', 'crate', 1, 1, 'right');
  await type('ArrowRight');
  expect(read('cellsOf', 'crate')).toEqual([{ x: 2, y: 1 }]);
  expect(() => pose('setObject', 'crates', 0, 0)).toThrow(/no object "crates".*crate/);
  expect(() => pose('setObject', 'crate', 4, 0)).toThrow(/x must be .* 0 to 3/);
});
