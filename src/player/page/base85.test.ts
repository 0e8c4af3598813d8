import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromBase85, toBase85 } from './base85.ts';

it('gives back any bytes, from text that is safe in a page', async () => {
  const property = fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) => {
    const text = toBase85(bytes);
    expect(text).toMatch(/^[(-;=-}]*$/);
    expect(text).toHaveLength(5 * Math.ceil(bytes.length / 4));
    expect([...fromBase85(text)]).toEqual([...bytes, ...Array(-bytes.length & 3).fill(0)]);
  });
  await fc.assert(property, { seed: 1, examples: [[new Uint8Array(8).fill(255)], [new Uint8Array(5)]] });
});
