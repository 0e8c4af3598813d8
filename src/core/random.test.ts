import { describe, expect, it } from 'vitest';
import { block } from './chacha.ts';
import { throughJson } from './data.ts';
import { Random } from './random.ts';

const words = (draws, count) => Array.from({ length: count }, () => draws.word() >>> 0);

describe('the generator', () => {
  it('has the block function of RFC 8439, section 2.3.2', () => {
    const key = [0x03020100, 0x07060504, 0x0b0a0908, 0x0f0e0d0c, 0x13121110, 0x17161514, 0x1b1a1918, 0x1f1e1d1c];
    const made = block(key, [1, 0x09000000, 0x4a000000, 0]).map((word) => word >>> 0);
    expect(made.slice(0, 4)).toEqual([0xe4e7f110, 0x15593bd1, 0x1fdd0f50, 0xc47120a3]);
    expect(made.slice(12)).toEqual([0xd19c12b5, 0xb94e16de, 0xe883d0cb, 0x4e3c50a2]);
  });

  it('is xoshiro128** from the state 1, 2, 3, 4', () => {
    const random = Random.load([1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(words(random, 5)).toEqual([11520, 0, 5927040, 70819200, 2031721883]);
  });

  it('never changes what a seed draws, since logs and daily boards depend on it', () => {
    const random = Random.seeded('baize');
    expect([words(random, 2), words(random.secret, 2)]).toMatchInlineSnapshot(`
      [
        [
          126490923,
          3999333894,
        ],
        [
          3698182253,
          2919760109,
        ],
      ]
    `);
  });

  it('tells apart seeds that differ slightly', () => {
    const seeds = [
      '',
      '\0',
      '0',
      '00',
      'abcdef',
      'abcdef\0',
      'abcdeg',
      'é',
      'e\u0301',
      `${'x'.repeat(99)}a`,
      `${'x'.repeat(99)}b`,
    ];
    expect(new Set(seeds.map((seed) => Random.seeded(seed).word())).size).toBe(seeds.length);
  });

  it('carries on alike from a copy and from a save, in both streams', () => {
    const random = Random.seeded('seed');
    words(random, 7);
    words(random.secret, 21);
    const rest = [random.copy(), Random.load(throughJson(random.save())), random].map((each) => [
      words(each, 40),
      words(each.secret, 40),
    ]);
    expect(rest[0]).toEqual(rest[2]);
    expect(rest[1]).toEqual(rest[2]);
  });

  it('shuffles and draws by weight evenly', () => {
    const random = Random.seeded('even');
    const orders = {};
    const picks = [0, 0, 0];
    for (let draw = 0; draw < 24_000; draw++) {
      const order = random.secret.shuffle([0, 1, 2]).join('');
      orders[order] = (orders[order] ?? 0) + 1;
      picks[random.weighted([1, 0, 3])]++;
    }
    expect(Object.keys(orders)).toHaveLength(6);
    for (const count of Object.values(orders)) expect(Math.abs(count - 4000)).toBeLessThan(250);
    expect(picks[1]).toBe(0);
    expect(Math.abs(picks[0] - 6000)).toBeLessThan(300);
    expect(random.weighted([0, 0])).toBe(-1);
  });
});
