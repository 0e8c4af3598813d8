import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromBase91, toBase91 } from './base91.ts';

it('gives back any bytes, from text that is safe in a page', async () => {
  const property = fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) => {
    const text = toBase91(bytes);
    expect(text).toMatch(/^[#-;=-~]*$/);
    expect(text).toHaveLength(2 * Math.ceil((8 * bytes.length) / 13));
    expect([[...bytes], [...bytes, 0]]).toContainEqual([...fromBase91(text)]);
  });
  await fc.assert(property, { seed: 1, examples: [[new Uint8Array(8).fill(255)], [new Uint8Array(5)]] });
});
