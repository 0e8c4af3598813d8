import { expect, it } from 'vitest';
import { isWeak, reducedEffects } from './reduced-effects.ts';

const MOVING = { stage: { queue: [{}] } };
const STILL = { stage: { queue: [] } };

/** Plays frames of these lengths, in motions of thirty frames each, and gives the state. */
function after(lengths, { isOnWeakDevice = true, graphics = 'auto', moving = MOVING } = {}) {
  const update = (state, { time }) => ({ ...state, play: time % 30 === 29 ? STILL : moving });
  const game = reducedEffects(isOnWeakDevice).game({ update });
  return lengths.reduce((state, ms, time) => game.update(state, { time }, ms / 1000), { settings: { graphics } });
}

const frames = (count, ms) => Array(count).fill(ms);

it('comes on, and says so, on a weak device that keeps struggling', () => {
  expect(after(frames(150, 60))).toMatchObject({ settings: { graphics: 'fewer' }, toast: { text: 'settings.eased' } });
});

it.each([
  ['on a strong device', frames(900, 60), { isOnWeakDevice: false }],
  ['at a steady 30 frames a second', frames(900, 33.4), {}],
  [
    'for a bad spell now and then',
    Array(10)
      .fill([frames(60, 100), frames(90, 16)])
      .flat(2),
    {},
  ],
  ['while nothing moves', frames(900, 60), { moving: STILL }],
])('stays off %s', (_, lengths, conditions) => expect(after(lengths, conditions).settings.graphics).toBe('auto'));

it("never overrules the player's choice", () => {
  expect(after(frames(900, 60), { graphics: 'all' }).settings.graphics).toBe('all');
});

it('counts little memory, few cores or an old browser as weak', () => {
  const strong = { deviceMemory: 8, hardwareConcurrency: 8 };
  const devices = [strong, { hardwareConcurrency: 6 }, { ...strong, deviceMemory: 2 }, { hardwareConcurrency: 4 }];
  expect([...devices.map((device) => isWeak(device, false)), isWeak(strong, true)]).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
});
