// The instruments, as samples. Each is rendered once for every octave, and other notes are those played faster or slower.
import { Random } from '../../../core/random.ts';

export const SAMPLE_RATE = 32_000;

type Render = (samples: Float32Array, hertz: number, noise: () => number) => void;

/** Adds a sine that dies away, by a recurrence that costs two multiplications a sample. It is 60 dB down after `seconds`. */
function ring(samples: Float32Array, hertz: number, level: number, seconds: number): void {
  if (hertz > SAMPLE_RATE * 0.45) return;
  const angle = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const decay = Math.exp(-6.9 / (seconds * SAMPLE_RATE));
  const pull = 2 * decay * Math.cos(angle);
  const end = Math.min(samples.length, Math.ceil(seconds * SAMPLE_RATE));
  let before = 0;
  let now = level * Math.sin(angle);
  for (let at = 1; at < end; at++) {
    samples[at] += now;
    const next = pull * now - decay * decay * before;
    before = now;
    now = next;
  }
}

/** Adds noise between two frequencies, shaped by an envelope over its length from 0 to 1. */
function hiss(
  samples: Float32Array,
  noise: () => number,
  [low, high]: number[],
  seconds: number,
  shape: (t: number) => number,
): void {
  const [slow, fast] = [low, high].map((hertz) => 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE));
  const end = Math.min(samples.length, Math.ceil(seconds * SAMPLE_RATE));
  let smooth = 0;
  let rumble = 0;
  for (let at = 0; at < end; at++) {
    smooth += (noise() - smooth) * fast;
    rumble += (smooth - rumble) * slow;
    samples[at] += (smooth - rumble) * shape(at / end);
  }
}

/** Each partial is its multiple of the pitch, its level, and how many seconds it lasts. */
const struck =
  (partials: number[][], knock: number): Render =>
  (samples, hertz, noise) => {
    for (const [ratio, level, seconds] of partials) ring(samples, hertz * ratio, level, seconds);
    hiss(samples, noise, [hertz, 6000], 0.012, (t) => knock * (1 - t));
  };

/** A string plucked a fifth of the way along: its harmonics fall off steeply, and the high ones die first. */
const STRING = [1, 2, 3, 4, 6, 7, 8].map((n) => [n, Math.abs(Math.sin((n * Math.PI) / 5)) / n ** 1.5, 2.4 / n ** 0.8]);

const flute: Render = (samples, hertz, noise) => {
  for (const [ratio, level] of [
    [1, 1],
    [1.003, 0.35],
    [2, 0.16],
    [3, 0.07],
  ])
    ring(samples, hertz * ratio, level, 9);
  hiss(samples, noise, [hertz, hertz * 4], 0.5, (t) => 0.3 * (1 - t));
  for (let at = 0; at < samples.length; at++) {
    samples[at] *= Math.min(1, at / (0.09 * SAMPLE_RATE), (samples.length - at) / (0.9 * SAMPLE_RATE));
  }
};

const brush: Render = (samples, hertz, noise) =>
  hiss(samples, noise, [hertz * 2, hertz * 9], 0.16, (t) => Math.min(t / 0.3, ((1 - t) / 0.7) ** 2));

const RECIPES = {
  string: { seconds: 2.2, render: struck(STRING, 0.05) },
  bell: {
    seconds: 2.4,
    render: struck(
      [
        [1, 1, 2.6],
        [2, 0.3, 1.5],
        [3.01, 0.16, 0.9],
        [4.2, 0.12, 0.5],
        [5.43, 0.07, 0.25],
      ],
      0.04,
    ),
  },
  flute: { seconds: 1.5, render: flute },
  /** The modes of a drum skin. */
  drum: {
    seconds: 0.5,
    render: struck(
      [
        [1, 1, 0.45],
        [1.59, 0.45, 0.2],
        [2.14, 0.3, 0.12],
        [2.65, 0.2, 0.07],
      ],
      0.35,
    ),
  },
  /** The modes of a free bar. */
  stone: {
    seconds: 0.35,
    render: struck(
      [
        [1, 1, 0.3],
        [2.76, 0.45, 0.1],
        [5.4, 0.25, 0.04],
      ],
      0.5,
    ),
  },
  brush: { seconds: 0.18, render: brush },
};

export type Instrument = keyof typeof RECIPES;
export const INSTRUMENTS = Object.keys(RECIPES) as Instrument[];

/** The note that is rendered for a pitch, both as MIDI numbers: the nearest C. */
export const rootOf = (pitch: number): number => 12 * Math.round(pitch / 12);

/** Its loudest sample is 1, and it starts and ends at 0. */
export function renderNote(instrument: Instrument, root: number): Float32Array {
  const { seconds, render } = RECIPES[instrument];
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  const random = Random.seeded(instrument);
  render(samples, 440 * 2 ** ((root - 69) / 12), () => random.word() / 2 ** 31);
  let peak = 0;
  for (let at = 0; at < samples.length; at++) {
    samples[at] *= Math.min(1, at / 48, (samples.length - 1 - at) / 1600);
    peak = Math.max(peak, Math.abs(samples[at]));
  }
  for (let at = 0; at < samples.length; at++) samples[at] /= peak || 1;
  return samples;
}
