// Every example and template moves without a fault: a sample of games, or with --full 200 of each example.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { json } from '../quick/lab/support.ts';
import { FULL, ROOT } from '../support/folders.ts';

const templates = readdirSync(join(ROOT, 'src/kits')).filter((name) => name !== 'bare' && !name.endsWith('.ts'));
const GAMES = [
  ...['cards', 'hearts', 'match', 'saga', 'mahjong', 'tictactoe'].map((name) => [`examples/${name}`, FULL ? 200 : 9]),
  ...['examples/puzzlescript', ...templates.map((name) => `src/kits/${name}/template`)].map((game) => [
    game,
    FULL ? 30 : 3,
  ]),
];

it.each(GAMES)('finds nothing in %s over %i games', { timeout: 3_600_000 }, async (game, games) => {
  const { beats, findings } = await json(
    'analyse',
    join(ROOT, game),
    '--games',
    `${games}`,
    '--workers',
    `${availableParallelism()}`,
  );
  expect(findings).toEqual([]);
  expect(beats).toBeGreaterThan(5 * games);
});
