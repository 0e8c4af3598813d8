import { expect, it } from 'vitest';
import { pose } from '../../../stage/scene.ts';
import { carry, stream } from './motions.ts';

const rest = pose('acorn', 0, 40);
const way = [
  { x: 0, y: 0, time: 0 },
  { x: 0, y: 40, time: 1 },
];

it.each([stream(rest, way, 40), carry(rest, way)])('$name takes up a piece that is still moving', (motion) => {
  const from = pose('acorn', 3, -2, { scale: 1.1, stretch: 0.9, turn: 5, alpha: 0.8 });
  for (const part of ['x', 'y', 'scale', 'stretch', 'turn', 'alpha']) {
    expect(motion.at(from, 1e-6)[part]).toBeCloseTo(from[part]);
    expect(motion.at(from, 1 - 1e-6)[part]).toBeCloseTo(rest[part]);
  }
});
