import { expect, it } from 'vitest';
import { bookOf, traveller } from '../../../../test/support/journey.ts';
import { standingOf } from './standing.ts';

const kit = { board: { gauges: () => [{ label: 'score', fraction: 0.7, stars: [0.6, 1] }] } };

it.each([
  [{ fact: 'board.boonsUsed', atMost: 0 }, 'met'],
  [{ fact: 'board.movesLeft', atLeast: 3 }, 'met'],
  [{ fact: 'board.movesLeft', atMost: 1 }, 'unmet'],
  [{ fact: 'board.movesLeft', atLeast: 6 }, '4/6'],
  [{ fact: 'board.stars', atLeast: 3 }, '2/3'],
])('%j reads %s on a new board', (goal, read) => {
  const { have, need, isCounted, count } = standingOf(traveller(bookOf()).begin('a').sight, kit, goal);
  expect(isCounted ? count : have < need ? 'unmet' : 'met').toBe(read);
});
