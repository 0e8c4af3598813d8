// Writes a WAV file.
import { RATE } from './loudness.ts';

/** A last chunk that names the program, by which a later run knows that it may replace the file. */
const SIGNATURE = Buffer.from('LIST\x12\0\0\0INFOISFT\x06\0\0\0Baize\0', 'latin1');
export const WAVE_MARK = /INFOISFT.{4}Baize.$/s;

/** `samples` have 16 bits, left and right in turn. */
export function waveOf(samples: Buffer): Buffer {
  const head = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x02\0........\x04\0\x10\0data....', 'latin1');
  const sizes = { 4: 36 + samples.length + SIGNATURE.length, 24: RATE, 28: 4 * RATE, 40: samples.length };
  for (const [at, size] of Object.entries(sizes)) head.writeUInt32LE(size, Number(at));
  return Buffer.concat([head, samples, SIGNATURE]);
}
