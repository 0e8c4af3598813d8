// The well-known games, by the names that `solve` takes.
import type { Suit } from './cards.ts';
import type { Description } from './game.ts';

const times = (count: number, cards: number): number[] => new Array(count).fill(cards);

const klondike = (draw: number): Description => ({
  tableau: { piles: [1, 2, 3, 4, 5, 6, 7], faceUp: 1, build: 'alternate', runs: 'built', spaces: 'king' },
  stock: { to: 'waste', draw, redeals: 'unlimited' },
  foundations: { takeBack: true },
});

const freecell = (build: 'alternate' | 'suit'): Description => ({
  tableau: { piles: [7, 7, 7, 7, 6, 6, 6, 6], build, runs: 'cells', spaces: 'any' },
  cells: { count: 4 },
});

const spider = (...suits: Suit[]): Description => ({
  win: 'suits',
  pack: { suits, copies: 8 / suits.length },
  tableau: { piles: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5], faceUp: 1, build: 'any', runs: 'suit', spaces: 'any' },
  stock: { to: 'tableau', needsFullPiles: true },
});

export const GAMES: Readonly<Record<string, Description>> = {
  'klondike-1': klondike(1),
  'klondike-3': klondike(3),
  freecell: freecell('alternate'),
  'bakers-game': freecell('suit'),
  'seahaven-towers': {
    tableau: { piles: times(10, 5), build: 'suit', runs: 'cells', spaces: 'king' },
    cells: { count: 4, filled: 2 },
  },
  'eight-off': {
    tableau: { piles: times(8, 6), build: 'suit', runs: 'cells', spaces: 'king' },
    cells: { count: 8, filled: 4 },
  },
  'beleaguered-castle': {
    tableau: { piles: times(8, 6), build: 'any', runs: 'cells', spaces: 'any' },
    foundations: { start: 'aces' },
  },
  canfield: {
    tableau: { piles: times(4, 1), build: 'alternate', runs: 'built', spaces: 'any' },
    reserve: { cards: 13, fillsSpaces: true },
    stock: { to: 'waste', draw: 3, redeals: 'unlimited' },
    foundations: { start: 'card' },
  },
  yukon: { tableau: { piles: [1, 6, 7, 8, 9, 10, 11], faceUp: 5, build: 'alternate', runs: 'any', spaces: 'king' } },
  'spider-1': spider('spades'),
  'spider-2': spider('hearts', 'spades'),
  'spider-4': spider('clubs', 'diamonds', 'hearts', 'spades'),
  golf: { win: 'hole', tableau: { piles: times(7, 5) }, stock: { to: 'hole' } },
  'black-hole': { win: 'hole', tableau: { piles: times(17, 3) }, hole: { first: 'ace', wraps: true } },
  tripeaks: {
    win: 'hole',
    tableau: {
      shape: ['...#.....#.....#...', '..#.#...#.#...#.#..', '.#.#.#.#.#.#.#.#.#.', '#.#.#.#.#.#.#.#.#.#'],
      faceUp: 1,
    },
    stock: { to: 'hole' },
    hole: { wraps: true },
  },
  pyramid: {
    win: 'pairs',
    tableau: {
      shape: [
        '......#......',
        '.....#.#.....',
        '....#.#.#....',
        '...#.#.#.#...',
        '..#.#.#.#.#..',
        '.#.#.#.#.#.#.',
        '#.#.#.#.#.#.#',
      ],
    },
    stock: { to: 'waste', redeals: 2 },
  },
};
