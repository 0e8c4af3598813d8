import { expect, it } from 'vitest';
import { levelsOf, RATE, SILENCE } from './loudness.ts';

/** Each sine is its frequency and its peak. */
const sines = (seconds, ...parts) =>
  Float32Array.from({ length: seconds * RATE }, (_, at) =>
    parts.reduce((sum, [hertz, peak]) => sum + peak * Math.sin((2 * Math.PI * hertz * at) / RATE), 0),
  );

it("reads the standard's own test tone, 1 kHz at -23 dB in both ears, as -23 LUFS", () => {
  const tone = sines(2, [1000, 10 ** (-23 / 20)]);
  expect(levelsOf([tone, tone])).toMatchObject({ average: -23, loudest: -23, peak: -23 });
});

it('judges a short sound by its loudest moment', () => {
  const { average, loudest } = levelsOf([sines(2, [1000, 0.5]).fill(0, RATE / 5)]);
  expect(loudest - average).toBeCloseTo(10, 0);
});

it('tells 45 Hz from 55 Hz', () => {
  expect(levelsOf([sines(2, [45, 0.05], [440, 0.5])]).rumble).toBeCloseTo(-20, 0);
  expect(levelsOf([sines(2, [55, 0.5])]).rumble).toBeLessThan(-35);
});

it('reads silence as silence', () => {
  expect(Object.values(levelsOf([sines(1)]))).toEqual(Array(4).fill(SILENCE));
});
