import { describe, expect, it } from 'vitest';
import { coasting, MOMENT } from '../motions.ts';
import { pose } from '../scene.ts';
import { placeInFan, spacingIn } from './fan.ts';
import * as motions from './motions.ts';

const FAN = { x: 180, y: 560, span: 234, widest: 84, radius: 760 };
const from = pose('back', 40, 280, { scale: 0.5, layer: 1 });
const to = pose('front', 150, 560, { turn: -3, layer: 5 });
const framesOf = (motion) => Array.from({ length: 401 }, (_, frame) => motion.at(from, frame / 400));

it('a fan tightens as it grows, and stays within its span', () => {
  const spacings = [2, 3, 5, 9, 30].map((count) => spacingIn(FAN, count));
  expect(spacings).toEqual([84, 84, 58.5, 29.25, 234 / 29]);
  expect(placeInFan(FAN, 29, 30).x - placeInFan(FAN, 0, 30).x).toBeLessThanOrEqual(FAN.span);
  expect(placeInFan(FAN, 1, 3)).toEqual({ x: 180, y: 560, turn: 0 });
});

const FLIGHTS = [
  'deal',
  'draw',
  'play',
  'pairUp',
  'goToSlot',
  'discard',
  'gather',
  'steal',
  'giveBack',
  'reveal',
  'enterFan',
];

it.each(FLIGHTS)('%s is smooth, eased at both ends, and turns over edge on', (name) => {
  const frames = framesOf({ ...motions }[name](to, { flips: true, clearance: 160 }));
  const steps = frames.slice(1).map((frame, at) => Math.hypot(frame.x - frames[at].x, frame.y - frames[at].y));
  expect([frames[0], frames[400]]).toEqual([from, to]);
  expect(Math.max(steps[0], steps[399])).toBeLessThan(0.1);
  expect(Math.max(...steps.slice(1).map((step, at) => Math.abs(step - steps[at])))).toBeLessThan(0.2);
  expect(frames.find(({ face }) => face === 'front').stretch).toBeLessThan(0.05);
});

it.each(FLIGHTS)('%s keeps to one side when the card is caught drifting past its target', (name) => {
  const flight = { ...motions }[name]({ ...to, x: from.x + 1 }, { clearance: 160 });
  const frames = framesOf(coasting(flight, { ...from, x: from.x - 0.2 * MOMENT }, from));
  const steps = frames.slice(1).map(({ x, turn }, at) => Math.hypot(x - frames[at].x, turn - frames[at].turn));
  expect(Math.max(...steps)).toBeLessThan(1.5);
});

it('a lifted piece turns the short way round', () => {
  expect(motions.lift({ ...to, turn: -170 }).at({ ...from, turn: 170 }, 0.5).turn).toBe(180);
});

describe('entering a fan', () => {
  it('takes its own layer where it is clear of its neighbour, and then dives', () => {
    const frames = framesOf(motions.enterFan(to, { clearance: 160, layer: 9 }));
    const change = frames.findLastIndex(({ layer }) => layer === 9) + 1;
    expect(change).toBeGreaterThan(0);
    expect(to.y - frames[change].y).toBeGreaterThan(155);
    expect(frames.slice(change).every(({ layer, x }) => layer === 5 && Math.abs(x - to.x) < 9)).toBe(true);
  });

  it('goes straight to the last place', () => {
    for (const { x, y } of framesOf(motions.enterFan(to, { clearance: 160, isLast: true }))) {
      expect((x - from.x) / (to.x - from.x)).toBeCloseTo((y - from.y) / (to.y - from.y));
    }
  });
});
