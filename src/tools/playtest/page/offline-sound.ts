// Renders a game's sound offline, through the band and the mixer that a player hears, a tenth of a second at a time.

import { clamp } from '../../../core/numbers.ts';
import { Band, type Score } from '../../../systems/sound/view/band.ts';
import { Mixer } from '../../../systems/sound/view/mixer.ts';
import { type Levels, levelsOf, RATE } from '../loudness.ts';

const SLICE_SECONDS = 0.1;
const PIECE_SECONDS = 24;
const RUSH_SECONDS = 6;
/** After an effect's last note has begun. */
const RING_SECONDS = 1.5;
const LONGEST_EFFECT_SECONDS = 10;
/** The audio thread's work is the same every time, so the quickest of a few runs is the one that nothing interrupted. */
const TIMINGS = 5;

export interface Take {
  /** A `rush` is the worst case: a piece at its fullest and quickest, under two effects in every slice. */
  readonly kind: 'piece' | 'effect' | 'rush';
  readonly name: string;
  readonly wantsSamples?: boolean;
}

export interface Taken extends Levels {
  /** How long each slice took to render. */
  readonly sliceMs: number[];
  /** As base64: 16 bits, left and right in turn. */
  readonly samples?: string;
}

/** What the game does before a slice, `share` of the way through. */
function direct(band: Band, score: Score, { kind, name }: Take, slice: number, share: number): void {
  if (kind === 'effect') {
    // The first slice is left for the volume to come up.
    if (slice === 1) band.effect(name);
    return;
  }
  band.mood = kind === 'rush' ? { progress: 1, tension: 1 } : { progress: share, tension: 0 };
  band.start(name);
  band.keepUp();
  const effects = kind === 'rush' ? Object.keys(score.effects) : [];
  if (effects.length > 0) for (const next of [0, 1]) band.effect(effects[(2 * slice + next) % effects.length]);
}

async function secondsOf(score: Score, { kind, name }: Take): Promise<number> {
  if (kind !== 'effect') return kind === 'rush' ? RUSH_SECONDS : PIECE_SECONDS;
  const { notes, recording } = score.effects[name];
  if (recording === undefined) return Math.max(0, ...notes.map(({ at }) => at / 1000)) + RING_SECONDS;
  const { duration } = await new Mixer(new OfflineAudioContext(2, RATE, RATE), score.recordings).decode(recording);
  return Math.min(LONGEST_EFFECT_SECONDS, duration + RING_SECONDS);
}

async function render(score: Score, take: Take): Promise<{ channels: Float32Array[]; sliceMs: number[] }> {
  const slices = Math.ceil((await secondsOf(score, take)) / SLICE_SECONDS);
  const context = new OfflineAudioContext(2, Math.round(slices * SLICE_SECONDS * RATE), RATE);
  const mixer = new Mixer(context, score.recordings);
  const band = new Band(mixer, score, 'listen');
  const played = take.kind === 'effect' ? [score.effects[take.name]] : [score.pieces[take.name]];
  for (const { recording } of played) if (recording !== undefined) await mixer.decode(recording);
  for (const { recording } of take.kind === 'rush' ? Object.values(score.effects) : []) {
    if (recording !== undefined) await mixer.decode(recording).catch(() => {});
  }
  for (const channel of ['music', 'effects'] as const) mixer.setLevel(channel, 1, 0.01);
  const sliceMs: number[] = [];
  let done: Promise<AudioBuffer> | undefined;
  for (let slice = 0; slice < slices; slice++) {
    direct(band, score, take, slice, slice / slices);
    mixer.setBrightness(band.mood.progress);
    // A recording starts a promise or two later.
    for (let turns = 0; turns < 4; turns++) await undefined;
    const paused = slice + 1 < slices ? context.suspend((slice + 1) * SLICE_SECONDS) : undefined;
    const began = performance.now();
    if (done) void context.resume();
    done ??= context.startRendering();
    await (paused ?? done);
    sliceMs.push(performance.now() - began);
  }
  const buffer = (await done) as AudioBuffer;
  return { channels: [buffer.getChannelData(0), buffer.getChannelData(1)], sliceMs };
}

function encode([left, right]: Float32Array[]): string {
  const words = Int16Array.from({ length: 2 * left.length }, (_, at) =>
    Math.round(32_767 * clamp((at % 2 ? right : left)[at >> 1], -1, 1)),
  );
  const bytes = new Uint8Array(words.buffer);
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

export async function record(score: Score, take: Take): Promise<Taken> {
  let { channels, sliceMs } = await render(score, take);
  for (let run = 1; take.kind === 'rush' && run < TIMINGS; run++) {
    sliceMs = (await render(score, take)).sliceMs.map((ms, slice) => Math.min(ms, sliceMs[slice]));
  }
  return { ...levelsOf(channels), sliceMs, samples: take.wantsSamples ? encode(channels) : undefined };
}
