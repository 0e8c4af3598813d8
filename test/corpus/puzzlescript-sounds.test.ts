import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { voiceOf } from '../../src/kits/puzzlescript/content/voices.ts';
import { Rc4 } from '../../src/kits/puzzlescript/rules/runtime/rc4.ts';
import { synthesise } from '../../src/kits/puzzlescript/view/synthesiser.ts';

const vectors = JSON.parse(readFileSync('../shared/puzzlescript/sound-vectors.json', 'utf8'));

test.each(vectors)('seed $seed ($generator) has the recorded settings and wave', ({ seed, params, wave }) => {
  const voice = voiceOf(seed);
  expect(Object.keys(voice).sort()).toEqual(Object.keys(params).sort());
  for (const name in params) expect(Math.abs(voice[name] - params[name]), name).toBeLessThan(1e-12);

  const noise = new Rc4('noise');
  const samples = [...synthesise(voice, () => noise.draw())];
  const mean = (of) => samples.reduce((sum, sample) => sum + of(sample), 0) / samples.length;
  const measured = [
    Math.max(...samples.map(Math.abs)),
    Math.sqrt(mean((sample) => sample * sample)),
    mean((sample) => sample),
    ...wave.probes.map((_, index) => samples[Math.floor((samples.length * (index + 1)) / 8)]),
  ];
  expect(samples.length).toBe(wave.samples);
  [wave.peak, wave.rms, wave.mean, ...wave.probes].forEach((expected, index) => {
    expect(Math.abs(measured[index] - expected), `figure ${index}`).toBeLessThan(1e-6);
  });
});
