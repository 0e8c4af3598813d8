// Other programs' layout files, from ../shared/layouts.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TURTLE } from '../../bench/turtle.js';
import { Report } from '../../src/content/diagnostics.ts';
import { Random } from '../../src/core/random.ts';
import { readLayouts, solve } from '../../src/kits/mahjong/index.ts';
import { placesOf, tidyPlaces } from '../../src/kits/mahjong/rules/places.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { importFiles } from '../../src/tools/build/import-files.ts';
import { copyOf, FULL, ROOT } from '../support/folders.ts';
import { clears, expectDealt } from '../support/mahjong.ts';
import { importAndWin } from '../support/mahjong-import.ts';

const FILES = ['kmahjongg-1.0', 'kmahjongg-1.1', 'kyodai', 'gnome', 'mah'].flatMap((format) => {
  const folder = join(ROOT, '../shared/layouts', format);
  const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  return Object.keys(expected).map((name) => ({ name, path: join(folder, name), boards: expected[name].boards }));
});

const KMAHJONGG_TURTLE = FILES.find(({ name }) => name === 'default.layout');

test.each(FILES)('$name is read as expected, and can be dealt', ({ name, path, boards }) => {
  const wanted = boards.map((board) => ({ name: board.name ?? name.replace(/\.\w+$/, ''), tiles: board.tiles }));
  expect(readLayouts(readFileSync(path), name)).toEqual(wanted);
  for (const { tiles } of boards) for (const seed of ['a', 'b', 'c']) expectDealt(tiles, seed);
});

test('all 53 files are imported into one game, which holds every board as it was', async () => {
  expect(FILES).toHaveLength(53);
  const folder = copyOf('src/kits/mahjong/template');
  const report = new Report();
  await importFiles(
    FILES.map(({ path }) => path),
    folder,
    report,
  );
  const { game, diagnostics } = await compileGame(folder);
  expect(diagnostics).toEqual([]);
  // Several programs ship the same boards, and each repeat is named.
  const repeat = { severity: 'warning', message: expect.stringContaining('is left out, since it repeats') };
  expect(report.diagnostics).toMatchObject(Array(26).fill(repeat));
  const held = new Set(game.data.content.layouts.map(({ usual }) => JSON.stringify(placesOf(usual))));
  for (const { tiles } of FILES.flatMap(({ boards }) => boards)) expect(held).toContain(JSON.stringify(tiles));
});

test("KMahjongg's Turtle is imported into a new game, built, and won by real clicks", {
  timeout: 180_000,
}, async () => {
  await importAndWin(KMAHJONGG_TURTLE.path, 'Default', KMAHJONGG_TURTLE.boards[0].tiles);
});

test("the benchmark's Turtle is the real one", () => {
  expect(tidyPlaces(TURTLE)).toEqual(KMAHJONGG_TURTLE.boards[0].tiles);
});

test('about 2.95% of random Turtle deals are impossible', { timeout: 1_800_000 }, () => {
  const deals = FULL ? 30_000 : 1500;
  const random = Random.seeded('turtle');
  const verdicts = { clearable: 0, impossible: 0, unknown: 0 };
  for (let dealt = 0; dealt < deals; dealt++) {
    const kinds = random.shuffle(TURTLE.map((_, tile) => tile >> 2));
    const solution = solve(TURTLE, kinds, { budgetMs: 60_000 });
    verdicts[solution.verdict]++;
    if (solution.pairs) expect(clears(TURTLE, kinds, solution.pairs)).toBe(true);
  }
  const deviation = Math.sqrt((0.0295 * (1 - 0.0295)) / deals);
  expect(verdicts.unknown).toBe(0);
  expect(Math.abs(verdicts.impossible / deals - 0.0295)).toBeLessThan(3 * deviation);
});
