// Deals with known verdicts from ../shared/patience, and published rates. Budgets count moves, so no machine is too slow.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solve } from '../../src/kits/patience/index.ts';
import { dealt } from '../../src/kits/patience/rules/deal.ts';
import { gameFrom } from '../../src/kits/patience/rules/game.ts';
import { GAMES } from '../../src/kits/patience/rules/games.ts';
import { writtenFrom } from '../../src/kits/patience/rules/notation.ts';
import { FULL, ROOT } from '../support/folders.ts';
import { crossCheck, wins } from '../support/patience.ts';

const FOLDER = join(ROOT, '../shared/patience');
const FILES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.json'))
  .map((name) => JSON.parse(readFileSync(join(FOLDER, name), 'utf8')));

/** Percentages, from Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games" (2026). */
const PUBLISHED = {
  'klondike-3': 81.945,
  'klondike-1': 90.48,
  freecell: 99.998881,
  'bakers-game': 75.053,
  'seahaven-towers': 89.332,
  'eight-off': 99.8805,
  'beleaguered-castle': 68.17,
  canfield: 71.245,
  golf: 45.109,
  'black-hole': 86.944,
};

const LONG = { timeout: 3_600_000 };

test('there are 968 deals of ten games', () => {
  expect(FILES.map(({ game }) => game).sort()).toEqual(Object.keys(PUBLISHED).sort());
  expect(FILES.flatMap(({ deals }) => deals)).toHaveLength(968);
});

test.each(FILES)('$game: every deal gets its verdict, and every win replays', LONG, ({ game, deals }) => {
  for (const { position, verdict } of deals.filter((_, index) => FULL || index % 3 === 0)) {
    const solution = solve(game, position, { budgetMs: Infinity, budgetMoves: 8_000_000 });
    expect(solution.verdict, JSON.stringify(position)).toBe(verdict);
    if (solution.moves) expect(wins(GAMES[game], position, solution.moves)).toBe(true);
  }
});

test.each(Object.entries(PUBLISHED))('%s: fresh shuffles agree with the published rate', LONG, (game, percent) => {
  const deals = FULL ? 500 : 60;
  const counts = { winnable: 0, impossible: 0, unknown: 0 };
  for (let deal = 1; deal <= deals; deal++) {
    const position = writtenFrom(dealt(gameFrom(GAMES[game]), 100_000 + deal));
    counts[solve(game, position, { budgetMs: Infinity, budgetMoves: FULL ? 1e6 : 1e5 }).verdict]++;
  }
  if (FULL) console.log(game, counts);
  // Three standard deviations, and one deal more for the rates that are all but 100%.
  const expected = (deals * percent) / 100;
  const margin = 3 * Math.sqrt(expected * (1 - percent / 100)) + 1;
  expect(counts.winnable).toBeLessThanOrEqual(expected + margin);
  expect(counts.winnable + counts.unknown).toBeGreaterThanOrEqual(expected - margin);
  expect(counts.unknown).toBeLessThan(deals * (FULL ? 0.08 : 0.25));
});

test('no shortcut changes a verdict, on many small random games', LONG, () => {
  expect(crossCheck('corpus', FULL ? 20_000 : 2000, 3000).wrong).toEqual([]);
});
