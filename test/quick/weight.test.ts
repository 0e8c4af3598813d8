import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newGame } from '../../src/tools/build/scaffold.ts';
import { scratch } from '../support/folders.ts';
import { buildPage } from '../support/pages.ts';

/** In kB: what each kit's new game weighed in the first release, plus a fifth. */
const LIMITS = { blank: 175, cards: 312, mahjong: 320, match: 314, puzzlescript: 102, bare: 19.2 };

it.each(Object.entries(LIMITS))('builds a new %s game to at most %d kB', async (kit, limit) => {
  const folder = join(scratch(), 'my-game');
  await newGame(folder, kit);
  expect(statSync(await buildPage(folder)).size).toBeLessThanOrEqual(limit * 1000);
});
