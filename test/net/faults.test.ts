// Seeded card games over a link that drops, delays, repeats and cuts, while pages reload and the game changes hands.
import { expect, it } from 'vitest';
import { setupOf } from '../../src/kits/cards/rules/rules.ts';
import { cardGame } from '../support/cards/games.ts';
import { FULL } from '../support/folders.ts';
import { playThroughFaults } from '../support/parties.ts';

const GAMES = FULL ? 1000 : 20;

it(`ends ${GAMES} games with every seat's view equal to the host's projection`, {
  timeout: GAMES * 10_000,
}, async () => {
  const { game, rules } = await cardGame('examples/cards');
  const counts = {};
  for (let index = 0; index < GAMES; index++) {
    const seats = 2 + (index % 5);
    try {
      playThroughFaults({ rules, setupFor: () => setupOf(game.book, seats) }, seats, `game ${index}`, counts);
    } catch (cause) {
      throw new Error(`Game ${index} went wrong.`, { cause });
    }
    // The test runner has messages of its own to answer.
    await new Promise(setImmediate);
  }
  console.info(counts);
  for (const name of ['cuts', 'absences', 'silences', 'reloads', 'crashes', 'handovers', 'late'])
    expect(counts[name], name).toBeGreaterThan(GAMES / 4);
  // People, and not only bots and deadlines, played these games.
  expect(counts.confirmed).toBeGreaterThan(counts.moves * 0.7);
});
