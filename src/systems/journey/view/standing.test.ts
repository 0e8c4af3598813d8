import { expect, it } from 'vitest';
import { bookOf, traveller } from '../../../../test/support/journey.ts';
import { standingOf } from './standing.ts';

const kit = { board: { gauges: () => [{ label: 'score', fraction: 0.7, stars: [0.6, 1] }] } };

it.each([
  [{ fact: 'board.boonsUsed', atMost: 0 }, 'journey.standing.yes'],
  [{ fact: 'board.movesLeft', atLeast: 3 }, 'journey.standing.yes'],
  [{ fact: 'board.movesLeft', atMost: 1 }, 'journey.standing.no'],
  [{ fact: 'board.movesLeft', atLeast: 6 }, '4/6'],
  [{ fact: 'board.stars', atLeast: 3 }, '2/3'],
])('%j reads %s on a new board', (goal, read) => {
  const { brief } = standingOf(traveller(bookOf()).begin('a').sight, kit, goal);
  expect(brief.text ?? brief.key).toBe(read);
});
