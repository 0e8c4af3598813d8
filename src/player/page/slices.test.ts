import { afterEach, expect, it, vi } from 'vitest';
import { Slices } from './slices.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Each call of `task` delivers one message. */
function slicesByHand() {
  const port1 = { onmessage() {} };
  let posted = 0;
  vi.stubGlobal(
    'MessageChannel',
    class {
      port1 = port1;
      port2 = { postMessage: () => posted++ };
    },
  );
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const [done, faults] = [[], []];
  const task = () => {
    expect(posted--).toBe(1);
    port1.onmessage();
  };
  return { slices: new Slices((fault) => faults.push(fault)), done, faults, task, clock };
}

it('does one job in each task, once, and what is left before the next frame', () => {
  const { slices, done, task } = slicesByHand();
  const [save, render] = ['save', 'render'].map((name) => () => done.push(name));
  slices.frame(() => [save, render, save].forEach((job) => void slices.afterPaint(job)));
  expect(done).toEqual([]);
  task();
  expect(done).toEqual(['save']);
  slices.frame(() => done.push('frame'));
  expect(done).toEqual(['save', 'render', 'frame']);
});

it.each([
  [3, ['spare']],
  [12, []],
])('after a frame of %i ms does the spare jobs %j', (ms, expected) => {
  const { slices, done, task, clock } = slicesByHand();
  slices.frame(() => slices.ifSpare(() => done.push('spare')));
  clock.mockReturnValue(ms);
  task();
  expect(done).toEqual(expected);
});

it('passes a fault on, and still does the next job', () => {
  const { slices, done, faults, task } = slicesByHand();
  slices.afterPaint(() => JSON.parse(''));
  slices.afterPaint(() => done.push('next'));
  task();
  task();
  expect([faults.length, done]).toEqual([1, ['next']]);
});
