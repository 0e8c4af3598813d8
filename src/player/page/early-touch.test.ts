import { expect, it } from 'vitest';
import { ConstantClock, createEngine } from '../../index.ts';
import { earlyTouch } from './early-touch.ts';

async function pageWith(update) {
  const hooks = earlyTouch();
  const painted = [];
  const host = hooks.host({ paint: (state) => painted.push(state) });
  const game = hooks.game({ initialize: () => [0, null], update, render: host.paint });
  const canvas = { getContext: () => ({ setTransform() {} }) };
  const engine = createEngine({ game, canvas, width: 1, height: 1, clock: new ConstantClock(16) });
  const root = new EventTarget();
  await engine.initialize();
  root.addEventListener('touchstart', (event) => event.preventDefault());
  hooks.start({ engine, root });
  return {
    engine,
    painted,
    touch: (isOnBoard) => root.dispatchEvent(new Event('touchstart', { cancelable: isOnBoard })),
  };
}

it('acts at once on a touch of the board, and paints in the next frame', async () => {
  const { engine, painted, touch } = await pageWith((count) => count + 1);
  touch(false);
  touch(true);
  expect([engine.state, painted]).toEqual([1, []]);
  await engine.advance(1);
  expect(painted).toEqual([2]);
});

it('passes a fault on to the next frame, once', async () => {
  const faults = [new Error('Broken')];
  const { engine, touch } = await pageWith((count) => {
    if (faults.length > 0) throw faults.pop();
    return count + 1;
  });
  touch(true);
  await Promise.resolve();
  await expect(engine.advance(1)).rejects.toThrow('Broken');
  await engine.advance(1);
  expect(engine.state).toBe(1);
});
