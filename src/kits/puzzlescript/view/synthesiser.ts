// PuzzleScript's synthesiser, of the sfxr family. It steps in ticks of 1/44100 s and gives one sample for every eight.
import { clamp } from '../../../core/numbers.ts';

export const SQUARE = 0;
export const SAW = 1;
export const SINE = 2;
export const NOISE = 3;
const TRIANGLE = 4;

/** The settings of one sound. Most run from 0 or -1 to 1. */
export interface Voice {
  /** Square, saw, sine, noise, triangle or breaker, counted from 0. */
  wave: number;
  attack: number;
  sustain: number;
  punch: number;
  decay: number;
  freq: number;
  freqMin: number;
  slide: number;
  slideDelta: number;
  vibDepth: number;
  vibSpeed: number;
  arpAmount: number;
  arpSpeed: number;
  duty: number;
  dutySweep: number;
  repeat: number;
  phaserOffset: number;
  phaserSweep: number;
  lowCut: number;
  lowSweep: number;
  lowRes: number;
  highCut: number;
  highSweep: number;
}

const GAIN = Math.exp(0.25) - 1;
const LONGEST_DELAY = 1023;

const span = (speed: number): number => Math.floor(20000 * (1 - speed) ** 2 + 32);
const periodOf = (freq: number): number => 100 / (freq * freq + 0.001);

/** The volume at each tick. */
function envelope({ attack, sustain, punch, decay }: Voice): number[] {
  const volumes: number[] = [];
  const stage = (length: number, from: number, to: number): void => {
    const ticks = Math.floor(length * length * 100000);
    for (let tick = 1; tick <= ticks; tick++) volumes.push(from + ((to - from) * tick) / ticks);
  };
  stage(attack, 0, 1);
  stage(sustain, 1 + 2 * punch, 1);
  stage(decay, 1, 0);
  return volumes;
}

/** Returns a function to call once a tick, which gives the period in sub-steps and the pulse width. */
function pitch(voice: Voice): (tick: number) => [number, number] {
  const { arpAmount, arpSpeed, vibDepth } = voice;
  let period: number;
  let glide: number;
  let width: number;
  let isArmed: boolean;
  const reset = (): void => {
    period = periodOf(voice.freq);
    glide = 1 - 0.01 * voice.slide ** 3;
    width = 0.5 - voice.duty / 2;
    isArmed = arpSpeed !== 1;
  };
  reset();
  return (tick) => {
    if (voice.repeat !== 0 && (tick + 1) % span(voice.repeat) === 0) reset();
    if (isArmed && tick >= span(arpSpeed)) {
      isArmed = false;
      period *= 1 + (arpAmount < 0 ? 10 : -0.9) * arpAmount * arpAmount;
    }
    glide -= voice.slideDelta ** 3 / 1e6;
    period = Math.min(period * glide, periodOf(voice.freqMin));
    width = clamp(width - voice.dutySweep * 0.00005, 0, 0.5);
    const vibrato = vibDepth > 0 ? 1 + (vibDepth / 2) * Math.sin(((tick + 1) * voice.vibSpeed ** 2) / 100) : 1;
    return [Math.max(8, Math.floor(period * vibrato)), width];
  };
}

/** Returns a function to call once a sub-step, which gives the raw wave. */
function oscillator(wave: number, draw: () => number): (period: number, width: number) => number {
  const noise: number[] = [];
  const refill = (): void => {
    for (let index = 0; index < 32; index++) noise[index] = 2 * draw() - 1;
  };
  let phase = 0;
  refill();
  return (period, width) => {
    if (++phase >= period) {
      phase %= period;
      if (wave === NOISE) refill();
    }
    const along = phase / period;
    if (wave === SQUARE) return along < width ? 0.5 : -0.5;
    if (wave === SAW) return 1 - 2 * along;
    if (wave === SINE) return Math.sin(2 * Math.PI * along);
    if (wave === NOISE) return noise[Math.floor((32 * phase) / period)];
    return Math.abs(1 - 2 * (wave === TRIANGLE ? along : along * along)) - 1;
  };
}

/** Returns a function to call once a sub-step, which passes the wave through the low-pass and high-pass filters. */
function filters({ lowCut, lowRes, lowSweep }: Voice): (source: number, highRate: number) => number {
  let rate = 0.1 * lowCut ** 3;
  const damping = Math.min(0.8, (5 * (0.01 + rate)) / (1 + 20 * lowRes * lowRes));
  let low = 0;
  let velocity = 0;
  let high = 0;
  return (source, highRate) => {
    const before = low;
    rate = clamp(rate * (1 + 0.0001 * lowSweep), 0, 0.1);
    velocity = (velocity + rate * (source - low)) * (1 - damping);
    low = lowCut === 1 ? source : low + velocity;
    high = (high + low - before) * (1 - highRate);
    return high;
  };
}

/** The samples of a sound, at 5512 Hz. `draw` gives the numbers, from 0 to 1, that noise is made of. */
export function synthesise(voice: Voice, draw: () => number): Float32Array {
  const volumes = envelope(voice);
  const samples = new Float32Array((volumes.length >> 3) + 1);
  const nextPitch = pitch(voice);
  const nextWave = oscillator(voice.wave, draw);
  const filter = filters(voice);
  const past = new Float64Array(LONGEST_DELAY + 1);
  let offset = 1020 * voice.phaserOffset * Math.abs(voice.phaserOffset);
  let highRate = 0.1 * voice.highCut ** 2;
  volumes.forEach((volume, tick) => {
    const [period, width] = nextPitch(tick);
    offset += voice.phaserSweep * Math.abs(voice.phaserSweep);
    highRate = clamp(highRate * (1 + 0.0003 * voice.highSweep), 0.00001, 0.1);
    const delay = Math.min(Math.abs(Math.floor(offset)), LONGEST_DELAY);
    let sum = 0;
    for (let step = tick * 8; step < tick * 8 + 8; step++) {
      const value = filter(nextWave(period, width), highRate);
      past[step & LONGEST_DELAY] = value;
      sum += value + past[(step - delay) & LONGEST_DELAY];
    }
    samples[tick >> 3] += (sum * volume * GAIN) / 64;
  });
  return samples;
}
