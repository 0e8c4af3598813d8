// Measures rendered sound. Loudness is that of ITU-R BS.1770, in LUFS: mean power after a filter that hears as an ear does.

/** The filters' coefficients hold for this rate alone. */
export const RATE = 48_000;
const LOWEST_HERTZ = 50;
/** Quieter than this is silence. */
export const SILENCE = -70;

/** b0, b1, b2, a1 and a2. */
type Biquad = readonly number[];

const EAR: Biquad[] = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];
/** Most effects are over well within the standard's 400 ms, and would be judged by the silence after them. */
const MOMENT = RATE / 5;
/** The bass is looked at a thousand times a second, once all above 150 Hz has been taken away. */
const STRIDE = RATE / 1000;
const BASS: Biquad[] = [0.541, 1.307].map((quality) => {
  const angle = (2 * Math.PI * 150) / RATE;
  const [cos, alpha] = [Math.cos(angle), Math.sin(angle) / (2 * quality)];
  return [(1 - cos) / 2, 1 - cos, (1 - cos) / 2, -2 * cos, 1 - alpha].map((each) => each / (1 + alpha));
});

function filtered(samples: Float32Array, stages: Biquad[]): Float64Array {
  const output = Float64Array.from(samples);
  for (const [b0, b1, b2, a1, a2] of stages) {
    let first = 0;
    let second = 0;
    for (let at = 0; at < output.length; at++) {
      const sample = output[at];
      output[at] = b0 * sample + first;
      first = b1 * sample - a1 * output[at] + second;
      second = b2 * sample - a2 * output[at];
    }
  }
  return output;
}

function energyOf(samples: ArrayLike<number>, from = 0, to = samples.length): number {
  let sum = 0;
  for (let at = from; at < Math.min(to, samples.length); at++) sum += samples[at] * samples[at];
  return sum;
}

/** The energy of every frequency under the lowest, each found by Goertzel's recurrence. */
function rumbleOf(samples: Float32Array): number {
  const bass = filtered(samples, BASS).filter((_, at) => at % STRIDE === 0);
  let sum = 0;
  for (let bin = 0; bin < (LOWEST_HERTZ * bass.length * STRIDE) / RATE; bin++) {
    const pull = 2 * Math.cos((2 * Math.PI * bin) / bass.length);
    let now = 0;
    let before = 0;
    for (let at = 0; at < bass.length; at++) {
      const next = bass[at] + pull * now - before;
      before = now;
      now = next;
    }
    sum += (bin === 0 ? 1 : 2) * (now * now + before * before - pull * now * before);
  }
  return (sum * STRIDE) / bass.length;
}

export interface Levels {
  /** In LUFS: over the whole, and in the loudest fifth of a second. */
  readonly average: number;
  readonly loudest: number;
  /** The highest sample, in decibels. It clips from 0. */
  readonly peak: number;
  /** What lies under 50 Hz, in decibels against the whole. */
  readonly rumble: number;
}

export const tenths = (value: number): number => Math.round(value * 10) / 10;

const decibels = (power: number, offset = 0): number => tenths(Math.max(SILENCE, offset + 10 * Math.log10(power || 0)));

export function levelsOf(channels: Float32Array[]): Levels {
  const total = <Item>(items: Item[], of: (item: Item) => number) => items.reduce((sum, item) => sum + of(item), 0);
  const heard = channels.map((samples) => filtered(samples, EAR));
  const { length } = channels[0];
  let loudest = 0;
  for (let from = 0; from < length; from += MOMENT / 8) {
    loudest = Math.max(
      loudest,
      total(heard, (samples) => energyOf(samples, from, from + MOMENT)),
    );
  }
  let peak = 0;
  for (const samples of channels) for (let at = 0; at < length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return {
    average: decibels(total(heard, (samples) => energyOf(samples)) / length, -0.691),
    loudest: decibels(loudest / MOMENT, -0.691),
    peak: decibels(peak * peak),
    rumble: decibels(total(channels, rumbleOf) / total(channels, (samples) => energyOf(samples))),
  };
}
