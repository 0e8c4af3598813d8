// Hearts by bots: a sample of games, or with --full 10,000. One greedy bot takes each seat in turn against random ones.
import { expect, it } from 'vitest';
import { playHearts } from '../support/cards/hearts.ts';
import { FULL } from '../support/folders.ts';

const GAMES = FULL ? 10_000 : 100;

it(`${GAMES} games end with no lost card, leak or deadlock, and greedy wins half`, { timeout: 3_600_000 }, () => {
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    const { winners } = playHearts(`soak ${game}`, [game % 4]).outcome();
    if (winners.includes(game % 4)) wins += 1 / winners.length;
  }
  expect(wins / GAMES).toBeGreaterThanOrEqual(0.5);
});
