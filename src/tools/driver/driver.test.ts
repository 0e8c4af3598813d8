import { expect, it } from 'vitest';
import { Driver } from './driver.ts';

it.each(['other', '@journey', undefined])('refuses to deal %s, which the game lacks', (level) => {
  const driver = new Driver({}, { data: {}, tabletop: { levels: [{ id: 'first', name: 'First' }] } });
  expect(() => driver.deal(level, 'seed')).toThrow(`There is no level "${level}".`);
});
