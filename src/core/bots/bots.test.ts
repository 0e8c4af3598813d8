import { describe, expect, it } from 'vitest';
import { rules as noughts } from '../../../examples/tictactoe/src/rules.ts';
import { Random } from '../random.ts';
import { Table } from '../table.ts';
import { botMove } from './bot.ts';
import { fallibleBot, greedyBot } from './greedy.ts';
import { randomBot } from './random.ts';
import { searchFrom, treeBot } from './tree.ts';

const BOTS = {
  random: randomBot,
  greedy: greedyBot,
  fallible: fallibleBot({ careless: 20, overlooks: 20 }),
  tree: treeBot(40),
};

const after = (squares: number[], rules = noughts) =>
  squares.reduce((table, square, turn) => table.play(square, turn % 2).table, Table.start(rules, null, { seed: 's' }));

const picks = (bot, table, times, seat = 0) =>
  Array.from({ length: times }, (_, index) => botMove(bot, table, seat, Random.seeded(`${index}`)));

const shareOf = (moves, wanted) => moves.filter((move) => move === wanted).length / moves.length;

/** One of ten moves wins, and the rules say which. */
const obvious = {
  start: () => ({}),
  moves: () => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  play: (state, move) => Object.assign(state, { move }),
  outcome: ({ move }) => (move === undefined ? undefined : { winners: move === 9 ? [0] : [] }),
  rate: (_, move) => move,
};

describe('a fallible bot', () => {
  const table = Table.start(obvious, null, { seed: 's' });

  it.each([
    [{}, 1],
    [{ careless: 50 }, 0.55],
    [{ overlooks: 30 }, 0.7],
    [{ overlooks: 100 }, 0.1],
  ])('with %j finds the best move %d of the time', (failings, share) => {
    expect(shareOf(picks(fallibleBot(failings), table, 2000), 9)).toBeCloseTo(share, 1);
  });

  it('never slips into a move that is rated -Infinity', () => {
    const guarded = Table.start({ ...obvious, rate: (_, move) => (move < 5 ? -Infinity : move) }, null, { seed: 's' });
    expect(Math.min(...picks(fallibleBot({ careless: 50, overlooks: 80 }), guarded, 300))).toBe(5);
  });
});

describe('tree search', () => {
  it.each([
    ['with hunches', noughts, 200],
    ['with none', { ...noughts, rate: undefined }, 2000],
  ])('%s sees a fork coming, which greed does not', (_, rules, iterations) => {
    const table = after([0, 4, 8], rules);
    expect(picks(treeBot(iterations), table, 10, 1).filter((square) => square % 2 === 0)).toEqual([]);
    expect(picks(greedyBot, table, 10, 1).some((square) => square % 2 === 0)).toBe(true);
  });

  it('comes to the same move however it is sliced', () => {
    for (const seed of 'abcdef') {
      const sliced = searchFrom(after([]), 0, Random.seeded(seed));
      while (sliced.iterations < 30) sliced.run(3).best();
      expect(sliced.best()).toBe(botMove(treeBot(30), after([]), 0, Random.seeded(seed)));
    }
    expect(searchFrom(after([]), 1, Random.seeded(''))).toBeUndefined();
  });

  it('weighs every state that fits its view, and not just one', () => {
    // The prize is behind door 0 three times in four.
    const doors = {
      ...obvious,
      rate: undefined,
      start: () => ({ prize: 1 }),
      moves: () => [0, 1],
      outcome: ({ move, prize }) => (move === undefined ? undefined : { winners: move === prize ? [0] : [] }),
      view: ({ move }) => ({ move }),
      guess: (view, random) => ({ ...view, prize: Number(random.chance(1, 4)) }),
    };
    expect(picks(treeBot(200), Table.start(doors, null, { seed: 's' }), 30)).toEqual(Array(30).fill(0));
  });
});

describe.each(Object.entries(BOTS))('the %s bot', (_, bot) => {
  const peeking = {
    ...obvious,
    outcome: ({ move, prize }) => (move === undefined ? undefined : { winners: move === prize ? [0] : [] }),
    rate: undefined,
  };
  const choices = (rules) => [...'abcdefgh'].map((seed) => picks(bot, Table.start(rules, null, { seed }), 5).join());

  it('cannot see a hidden face', () => {
    const hidden = {
      ...peeking,
      start: (_setup, { random }) => ({ prize: random.below(10) }),
      view: ({ move }) => ({ move }),
      guess: (view, random) => ({ ...view, prize: random.below(10) }),
    };
    expect(new Set(choices(hidden)).size).toBe(1);
    // The same test does catch a bot that is shown the face.
    if (bot !== randomBot)
      expect(new Set(choices({ ...hidden, view: undefined, guess: undefined })).size).toBeGreaterThan(1);
  });

  it('cannot see a draw that is still to come', () => {
    const play = (state, move, { random }) => Object.assign(state, { move, prize: random.below(10) });
    expect(new Set(choices({ ...peeking, play })).size).toBe(1);
  });
});
