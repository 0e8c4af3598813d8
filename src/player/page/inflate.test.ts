import { readFileSync } from 'node:fs';
import { constants, deflateRawSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { inflate } from './inflate.ts';

const survives = (bytes, options) => bytes.equals(inflate(deflateRawSync(bytes, options), bytes.length));

const WAYS = [
  { level: 0 },
  { level: 1, memLevel: 1 },
  { level: 9 },
  { strategy: constants.Z_FIXED },
  { strategy: constants.Z_HUFFMAN_ONLY },
];

it('undoes whatever zlib does to runs and noise', async () => {
  const runs = fc.array(fc.tuple(fc.uint8Array({ maxLength: 12 }), fc.nat(300)), { maxLength: 12 });
  const property = fc.property(runs, fc.constantFrom(...WAYS), (parts, way) =>
    survives(Buffer.concat(parts.flatMap(([part, times]) => Array(times).fill(part))), way),
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each(WAYS)('undoes a long text, with matches far apart: %j', (way) => {
  expect(survives(readFileSync(new URL('../../../package-lock.json', import.meta.url)), way)).toBe(true);
});

it('refuses a stream that is cut short, or longer than it said', () => {
  const packed = deflateRawSync(Buffer.from('abc'.repeat(500)), { strategy: constants.Z_HUFFMAN_ONLY });
  expect(() => inflate(packed.subarray(0, 60), 1500)).toThrow('damaged');
  expect(() => inflate(deflateRawSync(Buffer.alloc(1500)), 100)).toThrow('damaged');
});
