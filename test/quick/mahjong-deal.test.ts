import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { deal, solve } from '../../src/kits/mahjong/index.ts';
import { dealShape } from '../../src/kits/mahjong/rules/deal.ts';
import { countStuck } from '../../src/kits/mahjong/rules/playout.ts';
import { searchOrder } from '../../src/kits/mahjong/rules/schedule.ts';
import { Shape } from '../../src/kits/mahjong/rules/shape.ts';
import { canBeCleared, clears, expectDealt, heap, heaps, row, stack } from '../support/mahjong.ts';

const PYRAMID = [8, 6, 4, 2].flatMap((size, z) =>
  Array.from({ length: size * size }, (_, at) => [2 * (z + (at % size)), 2 * (z + Math.floor(at / size)), z]),
);

const sizesOf = (kinds) => [...new Set(kinds)].map((kind) => kinds.filter((other) => other === kind).length).sort();

describe('deal', () => {
  test('deals a small layout exactly when some order clears it', async () => {
    const seen = new Set();
    const agrees = (tiles) => {
      const isClearable = canBeCleared(tiles);
      seen.add(isClearable);
      expect(searchOrder(new Shape(tiles)) !== 'impossible').toBe(isClearable);
      if (isClearable) expectDealt(tiles);
      else expect(() => deal(tiles, { seed: 's' })).toThrow('cannot be cleared');
    };
    await fc.assert(fc.property(heaps(8, 5, 2), agrees), { seed: 1, numRuns: 1500 });
    expect(seen.size).toBe(2);
  });

  test('settles large heaps, and never gives up', async () => {
    const settles = (tiles) => {
      const found = searchOrder(new Shape(tiles));
      expect(found).not.toBe('unknown');
      if (found !== 'impossible') expectDealt(tiles);
    };
    await fc.assert(fc.property(heaps(60, 6, 2), settles), { seed: 2, numRuns: 100 });
  });

  test.each([
    ['two tall stacks', [...stack(72), ...stack(72, 4)]],
    [
      'a stack with just enough loose tiles',
      [...stack(72), ...Array.from({ length: 72 }, (_, at) => [4 + 4 * at, 0, 0])],
    ],
    ['a stack beside a long row', [...stack(60, 0, 4), ...row(60)]],
    ['a stack at the end of a row', [...stack(40, -2), ...row(40)]],
    ['one long row', row(300)],
    ['a low stack that must not wait for a short, high one', [...stack(40), [4, 0, 90], [4, 0, 91], ...row(38, 4, 95)]],
    ['a bridge', [...stack(3), ...stack(3, 8), ...row(5, 0, 3), [4, 0, 0]]],
    ['no tiles', []],
  ])('deals %s', (_, tiles) => {
    for (const seed of ['a', 'b', 'c']) expectDealt(tiles, seed);
  });

  test.each([
    ['an odd count', row(7), 'odd number of tiles (7)'],
    ['one stack', stack(2), 'cannot be cleared'],
    ['a stack with too few loose tiles', [...stack(74), ...row(70, 4)], 'cannot be cleared'],
    ['a spire on a broad base', [...PYRAMID, ...stack(130, 7, 7).slice(4)], 'cannot be cleared'],
    [
      'overlapping tiles',
      [
        [0, 0, 0],
        [1, 1, 0],
      ],
      'overlap',
    ],
    [
      'a quarter step',
      [
        [0.5, 0, 0],
        [4, 0, 0],
      ],
      'whole numbers',
    ],
    ['too many tiles', row(4002), 'the most is 4000'],
  ])('refuses %s', (_, tiles, message) => {
    expect(() => deal(tiles, { seed: 's' })).toThrow(message);
  });

  test('gives fours, and one pair if need be', () => {
    expect(sizesOf(deal(row(12), { seed: 's' }).kinds)).toEqual([4, 4, 4]);
    expect(sizesOf(deal(row(10), { seed: 's', bury: 100 }).kinds)).toEqual([2, 4, 4]);
  });

  test('follows its seed, and a layout that is edited between calls', () => {
    expect(deal(PYRAMID, { seed: 'a' })).toEqual(deal(PYRAMID, { seed: 'a' }));
    expect(deal(PYRAMID, { seed: 'a' }).kinds).not.toEqual(deal(PYRAMID, { seed: 'b' }).kinds);
    const tiles = row(2);
    expectDealt(tiles);
    tiles[1].splice(0, 3, 0, 0, 1);
    expect(() => deal(tiles, { seed: 's' })).toThrow('cannot be cleared');
  });

  test('buries twins when asked, and can still be cleared', () => {
    const shape = new Shape(PYRAMID);
    const buried = (bury) => {
      const { kinds, pairs } = deal(PYRAMID, { seed: 'bury', bury });
      expect(clears(PYRAMID, kinds, pairs)).toBe(true);
      return kinds.filter((kind, tile) => shape.under(tile).some((other) => kinds[other] === kind)).length;
    };
    expect(buried(0)).toBeLessThan(6);
    expect(buried(100)).toBeGreaterThan(18);
  });

  test('chooses among candidates by how often a careless bot gets stuck', () => {
    const shape = new Shape(PYRAMID);
    const random = Random.seeded('careless');
    const stuckOn = (stuck) => {
      const dealing = { variety: 36, bury: 0, careless: { stuck, candidates: 10, games: 20 } };
      const deals = Array.from({ length: 10 }, () => dealShape(shape, dealing, random));
      return deals.reduce((sum, { groups }) => sum + countStuck(shape, groups, 10, random), 0);
    };
    expect(stuckOn(100) - stuckOn(0)).toBeGreaterThan(35);
  });
});

describe('solve', () => {
  test.each([2, 4, 6, 8, 'mixed'])('agrees with brute force, with %s of a kind', (each) => {
    const random = Random.seeded(`solve ${each}`);
    const verdicts = { clearable: 0, impossible: 0 };
    for (let game = 0; game < 400; game++) {
      const tiles = heap(random, 12 + 2 * random.below(7), 3 + random.below(5), 1 + random.below(3));
      const ofPair = tiles.map((_, pair) => (each === 'mixed' ? random.below(5) : Math.floor((2 * pair) / each)));
      const kinds = random.shuffle(tiles.map((_, tile) => ofPair[tile >> 1]));
      const solution = solve(tiles, kinds, { budgetMs: 30_000 });
      expect(solution.verdict).toBe(canBeCleared(tiles, kinds) ? 'clearable' : 'impossible');
      if (solution.pairs) expect(clears(tiles, kinds, solution.pairs)).toBe(true);
      verdicts[solution.verdict]++;
    }
    expect(Math.min(verdicts.clearable, verdicts.impossible)).toBeGreaterThan(5);
  });

  test('finds a way through trappy deals, where careless play fails', () => {
    for (let seed = 0; seed < 60; seed++) {
      const { kinds } = deal(PYRAMID, { seed, bury: 100 });
      expect(clears(PYRAMID, kinds, solve(PYRAMID, kinds, { budgetMs: 30_000 }).pairs)).toBe(true);
    }
  });

  test('lets the kinds of a group match each other', () => {
    expect(solve(row(4), [1, 7, 7, 2]).verdict).toBe('impossible');
    expect(solve(row(4), [1, 7, 7, 2], { groups: [[1, 2]] }).verdict).toBe('clearable');
  });

  test('proves a bad shape impossible even when all its tiles match', () => {
    const tiles = [...stack(30), ...row(28, 4)];
    expect(
      solve(
        tiles,
        tiles.map(() => 0),
        { budgetMs: 30_000 },
      ).verdict,
    ).toBe('impossible');
  });

  test('says unknown when it has no time, and refuses kinds that do not fit', () => {
    const verdicts = Array.from({ length: 20 }, (_, seed) => deal(PYRAMID, { seed, bury: 100 })).map(
      ({ kinds }) => solve(PYRAMID, kinds, { budgetMs: 0 }).verdict,
    );
    expect(verdicts).toContain('unknown');
    expect(verdicts).not.toContain('impossible');
    expect(() => solve(row(4), [1, 1])).toThrow('a kind for each of the 4 tiles');
  });
});
