// `baize listen`: the examples' levels are right, and planted faults are found. Its times belong to the benchmark.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { listenTo } from '../../src/tools/playtest/listen.ts';
import { RATE } from '../../src/tools/playtest/loudness.ts';
import { waveOf } from '../../src/tools/playtest/wave.ts';
import { copyOf, FULL, ROOT, scratch } from '../support/folders.ts';

const SLOW = { timeout: 600_000 };
const untimed = (diagnostics) => diagnostics.filter(({ message }) => !message.includes('may crackle'));

it.each(FULL ? ['mahjong', 'match', 'cards', 'tictactoe'] : ['mahjong'])('finds %s in balance', SLOW, async (name) => {
  const { music, effects, diagnostics } = await listenTo(join(ROOT, 'examples', name));
  expect(untimed(diagnostics)).toEqual([]);
  expect(Math.min(music.length, effects.length, ...music.map(({ sliceMs }) => sliceMs))).toBeGreaterThan(0);
  for (const { underEffects } of music) expect(Math.abs(underEffects - 6)).toBeLessThan(1.5);
});

/** A second of a wave that goes round so many times, as `shape` has it. */
function recording(hertz, shape) {
  const samples = Int16Array.from(
    { length: 2 * RATE },
    (_, at) => 32_000 * shape(Math.sin((2 * Math.PI * hertz * (at >> 1)) / RATE)),
  );
  return waveOf(Buffer.from(samples.buffer));
}

it('finds loud music, rumble and clipping, each in its own file, and writes what it heard', SLOW, async () => {
  const loud = { instrument: 'stone', octave: 5, volume: 100 };
  const game = copyOf('src/kits/blank/template', {
    'sounds/hum.wav': recording(35, (sine) => sine),
    'sounds/buzz.wav': recording(400, Math.sign),
    'content/sounds/lost.jsonc': { recording: 'hum.wav' },
    'content/sounds/won.jsonc': { notes: Array(16).fill(loud) },
    'content/music/buzz.jsonc': { recording: 'buzz.wav' },
  });
  const out = scratch();
  const found = (await listenTo(game, { out })).diagnostics
    .map(({ file, message }) => `${basename(file)} ${message}`)
    .join('\n');
  expect(found).toMatch(/^lost.jsonc "lost" has sound under 50 Hz/m);
  expect(found).toMatch(/^won.jsonc "won" clips/m);
  expect(found).toMatch(/^buzz.jsonc "buzz" lies [\d.]+ dB over the effects/m);
  const wave = readFileSync(join(out, 'music/calm.wav'));
  expect([wave.readUInt32LE(40), wave.readUInt32LE(4) + 8]).toEqual([24 * 4 * RATE, wave.length]);
});

it('refuses a recording that the browser cannot play', SLOW, async () => {
  const files = { 'sounds/cut.mp3': 'ID3 and no more', 'content/sounds/button.jsonc': { recording: 'cut.mp3' } };
  await expect(listenTo(copyOf('src/kits/blank/template', files))).rejects.toThrow(
    'cannot play the recording of "button"',
  );
});
