// Writes a WAV file.
import { RATE } from './loudness.ts';

/** `samples` have 16 bits, left and right in turn. */
export function waveOf(samples: Buffer): Buffer {
  const head = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x02\0........\x04\0\x10\0data....', 'latin1');
  const sizes = { 4: 36 + samples.length, 24: RATE, 28: 4 * RATE, 40: samples.length };
  for (const [at, size] of Object.entries(sizes)) head.writeUInt32LE(size, Number(at));
  return Buffer.concat([head, samples]);
}
