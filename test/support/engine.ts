// A game running in Node, on a phone's screen unless another is given.
import { ConstantClock, createEngine } from '../../src/index.ts';

export async function engineFor(game, frameMs: number, size = { width: 360, height: 780 }) {
  const engine = createEngine({ game, ...size, clock: new ConstantClock(frameMs) });
  await engine.initialize();
  return engine;
}
