import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crossCheck, wins } from '../../../../../test/support/patience.ts';
import { solve } from '../../index.ts';
import { dealt } from '../deal.ts';
import { gameFrom } from '../game.ts';
import { GAMES } from '../games.ts';
import { writtenFrom } from '../notation.ts';
import { movesOf, nearestFirst, shorten } from './line.ts';
import { finish, MEGABYTE, searchFrom } from './solver.ts';

const dealOf = (name, number) => dealt(gameFrom(GAMES[name]), number);
const UNTIMED = { budgetMs: Infinity, budgetMoves: 30_000 };

it('agrees with a search that takes no shortcut, on small random games', () => {
  const { wrong, compared } = crossCheck('quick', 500, 200);
  expect(wrong).toEqual([]);
  for (const name of ['foundations', 'suits', 'hole', 'pairs', 'safeCards', 'wholeRuns', 'twins', 'lateStock'])
    expect(compared[`${name} impossible`], name).toBeGreaterThan(0);
});

it.each(Object.keys(GAMES).filter((name) => name !== 'spider-4'))('wins a deal of %s by its real rules', (name) => {
  for (let number = 1; ; number++) {
    const written = writtenFrom(dealOf(name, number));
    const { moves } = solve(name, written, UNTIMED);
    expect(number).toBeLessThan(8);
    if (moves) return expect(wins(GAMES[name], written, moves)).toBe(true);
  }
});

it('comes to the same win in slices as in one go', () => {
  const [whole, sliced] = [0, 1].map(() => searchFrom(dealOf('freecell', 1), 16 * MEGABYTE));
  whole.run(1e6);
  while (!sliced.verdict) {
    const before = sliced.tried;
    sliced.run(50);
    expect(sliced.tried - before).toBeLessThan(150);
  }
  expect([sliced.verdict, sliced.line()]).toEqual(['winnable', whole.line()]);
});

it('takes a detour out of a win', () => {
  const start = dealOf('freecell', 1);
  const search = searchFrom(start, 16 * MEGABYTE);
  search.run(1e6);
  const direct = finish(shorten(start, search.line()));
  const roundabout = [{ card: direct[0].card, onto: 'cell3' }, ...direct];
  expect(movesOf(start, roundabout)).toHaveLength(direct.length + 1);
  expect(finish(shorten(start, roundabout)).length).toBeLessThanOrEqual(direct.length);
});

it('plays the cards of the stock as they come, where the win allows', () => {
  const start = dealOf('klondike-1', 1);
  const search = searchFrom(start, 16 * MEGABYTE);
  search.run(1e6);
  const direct = finish(shorten(start, search.line()));
  const drawsIn = (steps) => movesOf(start, steps).filter(({ type }) => type === 'draw').length;
  expect(drawsIn(finish(nearestFirst(start, direct)))).toBeLessThan(drawsIn(direct) * 0.6);
});

describe('solve', () => {
  const spider = writtenFrom(dealOf('spider-4', 1));
  const klondike = writtenFrom(dealOf('klondike-3', 1));

  it.each([{ budgetMs: 0 }, { budgetMoves: 100 }, { memoryMb: 1 }])('says unknown when %o runs out', (budget) => {
    expect(solve('spider-4', spider, budget)).toEqual({ verdict: 'unknown' });
  });

  it.each([
    ['klondyke', klondike, 'There is no game called "klondyke"'],
    ['constructor', klondike, 'There is no game called'],
    [{}, klondike, 'needs a "tableau"'],
    [{ tableau: { piles: [53] } }, klondike, 'The deal needs 53 cards, but the pack has 52.'],
    [{ tableau: { piles: [52], build: 'red' } }, klondike, '"red" is not a value of tableau.build.'],
    ['freecell', klondike, '"tableau" lists 7, and the game has 8'],
    ['klondike-3', { ...klondike, waste: ['AS'] }, 'it has 2 of AS, and the pack has 1'],
    ['klondike-3', { ...klondike, waste: ['1S'] }, '"1S" is not a card'],
    ['klondike-3', undefined, 'needs a "tableau"'],
    ['yukon', klondike, 'the game has no stock'],
  ])('refuses %j with a reason', (game, position, reason) => {
    expect(() => solve(game, position)).toThrow(reason);
  });

  it('answers any spoilt position with a verdict or a RangeError', async () => {
    const field = fc.constantFrom('tableau', 'stock', 'waste', 'cells', 'foundations', 'hole', 'reserve', 'redeals');
    const spoilt = fc.property(field, fc.jsonValue({ maxDepth: 2 }), (name, value) => {
      try {
        return solve('klondike-3', { ...klondike, [name]: value }, { budgetMoves: 0 }).verdict === 'unknown';
      } catch (error) {
        return error instanceof RangeError;
      }
    });
    await fc.assert(spoilt, { seed: 1, numRuns: 300 });
  });
});
