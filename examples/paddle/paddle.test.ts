// The game is tested as any maker's can be: through its debug surface, with no browser.
import { ConstantClock, createEngine } from 'baize';
import { loadGame } from 'baize/tools';
import { expect, it } from 'vitest';

const game = await loadGame(new URL('.', import.meta.url));

/** Starts a game and applies poses, each given as its name and arguments. */
async function posed(poses = [], frameMs = 10) {
  const engine = createEngine({ game, width: 360, height: 640, clock: new ConstantClock(frameMs) });
  await engine.initialize();
  for (const [name, ...values] of poses) engine.apply((state) => engine.debug[name](state, ...values));
  return { engine, read: (name, ...values) => engine.debug[name](engine.state, ...values) };
}

const flying = (x, y, across, down) => [
  ['setPhase', 'playing'],
  ['setBall', x, y],
  ['setVelocity', across, down],
];

it('steers the paddle, with the ball on it until the serve', async () => {
  const { engine, read } = await posed();
  engine.input.press('right');
  await engine.advance(10);
  expect([read('paddle'), read('ball').x]).toEqual([expect.closeTo(222), expect.closeTo(222)]);
  await engine.advance(100);
  expect(read('paddle')).toBe(322);
  engine.input.send('serve');
  await engine.advance(1);
  expect([read('phase'), Math.sign(read('ball').down)]).toEqual(['playing', -1]);
});

it('returns the ball at an angle that depends on where it lands', async () => {
  const { engine, read } = await posed([['setPaddle', 100], ...flying(80, 540, 0, 300)]);
  await engine.advance(10);
  expect([Math.sign(read('ball').across), Math.sign(read('ball').down)]).toEqual([-1, -1]);
});

it('breaks one brick and bounces, even in one long frame', async () => {
  const { engine, read } = await posed(flying(30, 260, 0, -600), 200);
  await engine.advance(1);
  expect([read('brick', 32), read('bricksLeft'), read('score'), read('ball').down]).toEqual([false, 39, 10, 600]);
});

it('builds the next wall when the last brick goes', async () => {
  const gone = Array.from({ length: 40 }, (_, brick) => ['setBrick', brick, brick === 32]);
  const { engine, read } = await posed([...gone, ...flying(30, 240, 0, -300)]);
  await engine.advance(20);
  expect([read('wall'), read('bricksLeft'), read('phase')]).toEqual([2, 40, 'serving']);
});

it('ends with the last ball, and starts again at a tap', async () => {
  const { engine, read } = await posed([['setLives', 1], ['setScore', 90], ...flying(20, 600, 0, 300)]);
  await engine.advance(30);
  expect([read('phase'), read('lives'), read('score')]).toEqual(['over', 0, 90]);
  engine.input.send('pointer', { type: 'release', x: 50, y: 50 });
  await engine.advance(1);
  expect([read('phase'), read('lives'), read('score')]).toEqual(['serving', 3, 0]);
});

it.each([
  [1, 'over'],
  [2, 'serving'],
])('with %i left, stays at "%s" when the finger that missed is lifted', async (lives, phase) => {
  const { engine, read } = await posed([['setLives', lives], ...flying(20, 600, 0, 300)]);
  const touch = async (type) => {
    engine.input.send('pointer', { type, x: 300, y: 500 });
    await engine.advance(30);
  };
  await touch('press');
  await touch('release');
  expect(read('phase')).toBe(phase);
  await touch('press');
  await touch('release');
  expect(read('phase')).not.toBe(phase);
});

it('goes on alike from a posed situation and the same one reached by play', async () => {
  const played = await posed();
  played.engine.input.send('serve');
  await played.engine.advance(150);
  const { x, y, across, down } = played.read('ball');
  const bricks = Array.from({ length: 40 }, (_, brick) => ['setBrick', brick, played.read('brick', brick)]);
  const { engine } = await posed([...flying(x, y, across, down), ...bricks, ['setScore', played.read('score')]]);
  expect(played.read('bricksLeft')).toBeLessThan(40);
  expect(engine.state).toEqual(played.engine.state);
  await Promise.all([engine.advance(200), played.engine.advance(200)]);
  expect(engine.state).toEqual(played.engine.state);
});
