// A game in PuzzleScript Plus as its page plays it: the mouse, the list of sections, tweens and the smooth camera.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { setback } from '../../../src/kits/puzzlescript/view/plus/motion.ts';
import { cellsBetween } from '../../../src/kits/puzzlescript/view/plus/mouse.ts';
import { layoutFor } from '../../../src/player/layout.ts';
import { play } from './support.ts';

const poseOf = (game, face) => [...game.read('pieces').values()].find((pose) => pose.face === face);

test('a drag crosses cells that share an edge, and ends where the pointer is', async () => {
  const cell = fc.record({ x: fc.nat(12), y: fc.nat(12) });
  const crosses = (from, to) => {
    const path = [from, ...cellsBetween(from, to)];
    expect(path.at(-1)).toEqual(to);
    for (let at = 1; at < path.length; at++)
      expect(Math.hypot(path[at].x - path[at - 1].x, path[at].y - path[at - 1].y)).toBe(1);
  };
  await fc.assert(fc.property(cell, cell, crosses), { seed: 1 });
});

test.each([
  [1, 0.25],
  [2, 0.0625],
  [3, 0.4375],
  [4, 0.125],
  [7, 0.0625],
  [11, 1 / 1024],
])('easing %i leaves a slide %f back with a quarter of its time to go', (easing, amount) => {
  expect(setback({ ms: 1, easing, snap: 1024 }, 0.25)).toBe(amount);
});

test('a quick drag is a turn for each cell, and a touch can be the right button', async () => {
  const game = await play({ prelude: 'mouse_left Flag\nmouse_drag Flag\nmouse_right Crate', levels: 'P....\n.....' });
  const { area } = layoutFor(game.engine.state.size);
  const cellAt = (x, y) => {
    const pose = game.read('pieces').get(`0 ${x} ${y}`);
    return [area.x + pose.x, area.y + pose.y] as const;
  };
  await game.finger('press', ...cellAt(1, 0));
  await game.finger('drag', 1e4, cellAt(1, 0)[1]);
  await game.finger('release', 1e4, cellAt(1, 0)[1]);
  await game.wait(50);
  expect(game.read('cellsOf', 'flag').map(({ x }) => x)).toEqual([1, 2, 3, 4]);
  await game.send('rightTouch');
  await game.finger('press', ...cellAt(2, 1));
  expect(game.read('cellsOf', 'crate')).toEqual([{ x: 2, y: 1 }]);
  await game.type('KeyZ', 'KeyZ');
  expect([game.read('cellsOf', 'crate').length, game.read('cellsOf', 'flag').length]).toEqual([0, 3]);
});

test('sections unlock as they are solved, and stay solved in a new game', async () => {
  const levels = 'section A\nPG\n\nsection B\nP.G\n\nsection C\nP..G';
  const game = await play({ prelude: 'level_select\nlevel_select_lock', levels });
  await game.send('choose', 1);
  expect(game.read('entry')).toBe(0);
  await game.type('ArrowRight');
  await game.wait(600);
  expect([game.read('entry'), game.engine.state.profile.ledger]).toEqual([1, { 'section.A': 1 }]);
  await game.send('back');
  await game.type('ArrowRight');
  expect([game.engine.state.play.ui.isListOpen, game.player().x]).toEqual([true, 0]);
  await game.send('newGame');
  await game.send('screen', 'title');
  await game.send('play');
  expect(game.read('entry')).toBe(0);
  await game.send('choose', 1);
  expect(game.read('entry')).toBe(1);
});

test('a tween slides in, and a smooth camera glides after the player', async () => {
  const tweened = await play({ prelude: 'tween_length 0.2', levels: 'P.' });
  const start = poseOf(tweened, 'player').x;
  await tweened.type('ArrowRight');
  await tweened.wait(90);
  const midway = poseOf(tweened, 'player').x;
  await tweened.wait(200);
  expect((midway - start) / (poseOf(tweened, 'player').x - start)).toBeCloseTo(0.6);

  const followed = await play({ prelude: 'smoothscreen 5x5 3x3' });
  await followed.type('ArrowRight');
  expect(followed.read('camera')).toEqual({ x: 8, y: 8 });
  const edge = poseOf(followed, 'player').x;
  await followed.type('ArrowRight');
  expect([followed.read('camera').x, poseOf(followed, 'player').x > edge]).toEqual([9, true]);
  await followed.wait(1500);
  expect(poseOf(followed, 'player').x).toBe(edge);
});

test('a rule can start the clock and change the view, and undo takes that back', async () => {
  const rules =
    '[ right Player ] -> realtime_interval 0.1\n[ right Player ] -> zoomscreen 3x3\n[ stationary Player ] -> [ down Player ]';
  const game = await play({ prelude: 'runtime_metadata_twiddling\nskip_title_screen', rules });
  await game.type('ArrowRight');
  await game.wait(250);
  expect([game.player(), game.read('pieces').size]).toEqual([{ x: 11, y: 12 }, 10]);
  await game.type('KeyZ');
  await game.wait(250);
  expect([game.player(), game.read('pieces').size]).toEqual([{ x: 10, y: 10 }, 442]);
});
