import { describe, expect, it } from 'vitest';
import { CALM_PARTS, CALM_SECTIONS, STOCK } from '../content/stock.ts';
import { composeBar } from '../rules/composer.ts';
import { pitchOf, SCALE_NAMES } from '../rules/harmony.ts';
import { INSTRUMENTS, renderNote, rootOf, SAMPLE_RATE } from '../rules/instruments.ts';
import { notesOf } from '../rules/recipes.ts';
import { Band } from './band.ts';

const calm = { key: 'D', scale: 'pentatonic', tempo: 60, beats: 4, parts: CALM_PARTS, sections: CALM_SECTIONS };
const still = { progress: 1, tension: 0 };

/** The strength of one frequency. */
function strength(samples, hertz) {
  let [real, imaginary] = [0, 0];
  for (let at = 0; at < 8000; at++) {
    real += samples[at] * Math.cos((2 * Math.PI * hertz * at) / SAMPLE_RATE);
    imaginary += samples[at] * Math.sin((2 * Math.PI * hertz * at) / SAMPLE_RATE);
  }
  return Math.hypot(real, imaginary);
}

const rendered = {};
function mix(notes, seconds) {
  const sum = new Float32Array(seconds * SAMPLE_RATE);
  for (const { instrument, pitch, at, level } of notes) {
    const key = instrument + rootOf(pitch);
    rendered[key] ??= renderNote(instrument, rootOf(pitch));
    const rate = 2 ** ((pitch - rootOf(pitch)) / 12);
    for (let step = 0; step * rate < rendered[key].length; step++) {
      sum[Math.round(at * SAMPLE_RATE) + step] += level * rendered[key][Math.floor(step * rate)];
    }
  }
  return sum;
}

/** The loudest fifth of a second, in decibels. */
function loudness(samples) {
  let loudest = 0;
  for (let from = 0; from < samples.length; from += SAMPLE_RATE / 20) {
    loudest = Math.max(
      loudest,
      samples.subarray(from, from + SAMPLE_RATE / 5).reduce((sum, sample) => sum + sample * sample, 0),
    );
  }
  return 10 * Math.log10(loudest / (SAMPLE_RATE / 5));
}

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

describe('an instrument', () => {
  it.each(INSTRUMENTS)('%s starts and ends in silence, at every pitch', (instrument) => {
    for (const root of [36, 72, 108]) {
      const samples = renderNote(instrument, root);
      expect([Math.abs(samples[0]), Math.abs(samples.at(-1)), peak(samples)]).toEqual([0, 0, 1]);
    }
  });

  it.each(INSTRUMENTS.filter((name) => name !== 'brush'))('%s is in tune', (instrument) => {
    const samples = renderNote(instrument, 72);
    const [flat, right, sharp] = [-1, 0, 1].map((semitones) => strength(samples, 523.25 * 2 ** (semitones / 12)));
    expect(right).toBeGreaterThan(3 * Math.max(flat, sharp));
  });
});

describe('music', () => {
  it.each([[[0, 7]], [[0, 3, 5, 6, 7, 10]], [[0, 1, 3, 4, 6, 7, 9, 10]]])('plays only the notes of %j', (scale) => {
    const bars = Array.from({ length: 32 }, (_, bar) =>
      composeBar({ ...calm, key: 'C', scale }, bar, { progress: 1, tension: 0 }, 's'),
    );
    const heard = new Set(bars.flatMap(({ notes }) => notes.map(({ pitch }) => pitch % 12)));
    expect([...heard].sort((a, b) => a - b)).toEqual(scale);
  });

  it.each(SCALE_NAMES)('stays in its key, in %s', (scale) => {
    const piece = { ...calm, key: 'Bb', scale };
    const allowed = [1, 2, 3, 4, 5, 6, 7].map((degree) => pitchOf(piece, degree, 4) % 12);
    expect(allowed[0]).toBe(10);
    const notes = Array.from(
      { length: 40 },
      (_, bar) => composeBar(piece, bar, { progress: 1, tension: 1 }, 'seed').notes,
    ).flat();
    expect(notes.filter(({ pitch }) => !allowed.includes(pitch % 12) || pitch < 36)).toEqual([]);
  });

  it('plays a written tune, and rests the parts that a section is without', () => {
    const tune = [1, null, 3, null, 8, null, null, null];
    const piece = { ...calm, key: 'C', sections: [{ chords: [1], tune, without: ['bass', 'harp', 'bells'] }] };
    expect(composeBar(piece, 5, still, '').notes.map(({ pitch, at }) => [pitch, at])).toEqual([
      [72, 0],
      [76, 1],
      [84, 2],
    ]);
  });

  it('brightens with progress and tightens with tension', () => {
    const bar = (mood) => composeBar(calm, 0, mood, '');
    const instruments = (mood) => [...new Set(bar(mood).notes.map(({ instrument }) => instrument))];
    expect(instruments({ progress: 0, tension: 0 })).toEqual(['string']);
    expect(instruments({ progress: 1, tension: 1 })).toEqual(['drum', 'string', 'flute', 'bell']);
    expect(bar({ progress: 1, tension: 1 }).seconds).toBeLessThan(bar(still).seconds * 0.9);
  });

  it('lies about 6 dB under the effects that matter, and with any of them does not clip', () => {
    const bars = Array.from({ length: 8 }, (_, bar) =>
      composeBar(calm, bar, still, 'seed').notes.map((note) => ({ ...note, at: note.at + 4 * bar })),
    );
    const music = mix(bars.flat(), 35);
    const effect = (name) => mix(notesOf(STOCK[name], calm, 1, 0), 4);
    const main = ['clack', 'pop', 'blast', 'sparkle', 'coin', 'fanfare'].map((name) => loudness(effect(name)));
    const under = main.reduce((sum, each) => sum + each) / main.length - loudness(music);
    expect(under).toBeGreaterThan(4);
    expect(under).toBeLessThan(8);
    expect(peak(music) + Math.max(...Object.keys(STOCK).map((name) => peak(effect(name))))).toBeLessThan(1);
  });
});

describe('the band', () => {
  function band() {
    const heard = [];
    const context = { currentTime: 0 };
    const mixer = {
      context,
      play: (channel, note, from) => heard.push({ channel, ...note, at: from + note.at }),
      prepare() {},
      dropWaiting() {},
    };
    const piece = { ...calm, key: 'C', sections: [{ chords: [1, 4], without: [] }] };
    const playing = new Band(mixer, { pieces: { piece }, usual: 'piece', effects: STOCK }, '');
    const wait = (seconds) => {
      for (const end = context.currentTime + seconds; context.currentTime < end; context.currentTime += 0.125)
        playing.keepUp();
    };
    playing.start('piece');
    return { playing, heard, context, wait };
  }

  it('climbs a streak through the chord that is playing', () => {
    const { playing, heard, wait } = band();
    for (const seconds of [1, 0.5, 0.5, 0, 3.5]) {
      wait(seconds);
      playing.effect('pop');
    }
    expect(heard.filter(({ instrument }) => instrument === 'stone').map(({ pitch }) => pitch)).toEqual([
      72, 76, 79, 77,
    ]);
  });

  it('plays each note once, none late after a stall, and ends on the key chord', () => {
    const { playing, heard, context, wait } = band();
    wait(5);
    context.currentTime = 60;
    wait(2);
    expect(new Set(heard.map((note) => JSON.stringify(note))).size).toBe(heard.length);
    expect(heard.filter(({ at }) => at > 6 && at < 60)).toEqual([]);
    heard.length = 0;
    playing.resolve();
    playing.resolve();
    wait(10);
    expect(heard.map(({ pitch }) => pitch % 12)).toEqual([0, 4, 7, 0]);
  });
});
