import { describe, expect, test } from 'vitest';
import { play } from './support.ts';

const SPAWN = '[ action Player | no Crate ] -> [ Player | Crate ] sfx0';
const counted = (prelude = '') =>
  play({ prelude, rules: '[ action Player ] -> sfx0', sounds: 'sfx0 100\nrestart 200' });
const count = (sounds: string[], seed: string) => sounds.filter((sound) => sound === seed).length;

describe('keys', () => {
  test('arrows and WASD move, four keys act, Z and U undo, and R restarts in a way that can be undone', async () => {
    const { type, player, sounds } = await counted();
    await type('ArrowRight', 'KeyD', 'ArrowDown', 'KeyS', 'KeyS', 'KeyA', 'ArrowLeft', 'ArrowLeft', 'KeyW', 'ArrowUp');
    expect(player()).toEqual({ x: 9, y: 11 });
    await type('KeyX', 'KeyC', 'Space', 'Enter');
    expect(count(sounds, '100')).toBe(4);
    await type('KeyZ', 'KeyU', 'KeyR');
    expect(player()).toEqual({ x: 10, y: 10 });
    await type('KeyZ');
    expect(player()).toEqual({ x: 9, y: 13 });
  });

  test('a held key repeats at the interval, and two take turns at a shorter one', async () => {
    const { hold, player, type } = await play({ prelude: 'key_repeat_interval 0.2' });
    await hold(['ArrowRight'], 200);
    expect(player()).toEqual({ x: 11, y: 10 });
    await hold(['ArrowRight'], 610);
    expect(player()).toEqual({ x: 15, y: 10 });
    await hold(['KeyZ'], 410);
    expect(player()).toEqual({ x: 12, y: 10 });
    await type('KeyR');
    // Two presses, then a repeat every 141 ms.
    await hold(['ArrowLeft', 'ArrowUp'], 860);
    expect(player()).toEqual({ x: 6, y: 6 });
  });

  test('action repeats unless the game says not, and restart never does', async () => {
    const usual = await counted();
    await usual.hold(['KeyX'], 460);
    await usual.hold(['KeyR'], 460);
    expect([count(usual.sounds, '100'), count(usual.sounds, '200')]).toEqual([4, 1]);
    const once = await counted('norepeat_action');
    await once.hold(['KeyX'], 460);
    expect(count(once.sounds, '100')).toBe(1);
  });

  test('throttle_movement drops a direction pressed again too soon, and the speed-up', async () => {
    const prelude = 'throttle_movement\nrealtime_interval 9\nkey_repeat_interval 0.2';
    const { type, wait, hold, player } = await play({ prelude });
    await type('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown');
    expect(player()).toEqual({ x: 11, y: 11 });
    await wait(190);
    await type('ArrowDown');
    expect(player()).toEqual({ x: 11, y: 12 });
    await hold(['ArrowLeft', 'ArrowUp'], 860);
    expect(player()).toEqual({ x: 8, y: 9 });
  });

  test('noaction, noundo and norestart silence their keys', async () => {
    const { type, player, read, engine } = await play({ prelude: 'noaction\nnoundo\nnorestart', rules: SPAWN });
    await type('ArrowRight', 'KeyX', 'KeyZ', 'KeyR');
    expect([player(), read('cellsOf', 'crate'), engine.state.toast]).toEqual([{ x: 11, y: 10 }, [], undefined]);
  });

  test('moves during an again chain are dropped, and one undo takes back the whole chain', async () => {
    const rules = '[ action Player ] -> [ Player Flag ] again\nlate right [ Flag | no Flag ] -> [ | Goal ] again';
    const drift = `[ Goal ] -> [ Flag ]\n${rules}`;
    const { type, wait, player, read } = await play({ prelude: 'again_interval 0.1', rules: drift });
    await type('KeyX', 'ArrowDown');
    await wait(300);
    expect([player(), read('cellsOf', 'goal')]).toEqual([{ x: 10, y: 10 }, [{ x: 14, y: 10 }]]);
    await type('KeyZ');
    expect([read('cellsOf', 'goal'), read('isAgainDue')]).toEqual([[], false]);
  });

  test('realtime turns keep time through the player’s own, and wait for a menu', async () => {
    const rules = 'right [ Crate ] -> [ > Crate ]';
    const { type, wait, read } = await play({
      prelude: 'realtime_interval 0.2',
      rules,
      levels: '*........\nP........',
    });
    await wait(100);
    await type('ArrowRight');
    await wait(300);
    expect(read('cellsOf', 'crate')).toEqual([{ x: 3, y: 0 }]);
    await type('Escape');
    await wait(1000);
    expect(read('cellsOf', 'crate')).toEqual([{ x: 3, y: 0 }]);
  });
});

describe('a finger', () => {
  test('swipes once however far it goes, turns corners, flicks and taps', async () => {
    const { finger, player, sounds } = await counted();
    await finger('press', 50, 200);
    for (let x = 60; x <= 300; x += 10) await finger('drag', x, 200);
    expect(player()).toEqual({ x: 11, y: 10 });
    await finger('drag', 300, 300);
    await finger('release', 300, 300);
    await finger('press', 200, 200);
    await finger('release', 100, 210);
    expect([player(), count(sounds, '100')]).toEqual([{ x: 10, y: 11 }, 0]);
    await finger('press', 200, 200);
    await finger('drag', 205, 203);
    await finger('release', 205, 203);
    expect([player(), count(sounds, '100')]).toEqual([{ x: 10, y: 11 }, 1]);
  });

  test('repeats while it rests after a swipe, but not once it has lifted under a menu', async () => {
    const { finger, player, wait, type } = await play();
    await finger('press', 200, 200);
    await finger('drag', 200, 150);
    await wait(700);
    expect(player()).toEqual({ x: 10, y: 6 });
    await type('Escape');
    await finger('release', 200, 150);
    await wait(1000);
    await type('Escape');
    await wait(1000);
    expect(player()).toEqual({ x: 10, y: 6 });
  });
});
