// The whole of a maker's first job: a new game, a layout file imported by the command, a build, and a win in a browser.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openPage } from './browser.ts';
import { COMMAND, ROOT, scratch } from './folders.ts';
import { clickToWin, type Tiles } from './mahjong.ts';

const baize = (...words: string[]) => execFileSync(process.execPath, [...COMMAND, ...words], { cwd: ROOT });

/** `tiles` are the layout's, as `readLayouts` sorts them. */
export async function importAndWin(file: string, name: string, tiles: Tiles): Promise<void> {
  const game = join(scratch(), 'game');
  const built = join(scratch(), 'game.html');
  baize('new', game, '--kit', 'mahjong');
  baize('import', file, '--into', game);
  baize('build', game, '--out', built);
  const { page, faults } = await openPage(built);
  await page.getByRole('button', { name: 'Layouts', exact: true }).click();
  await page.getByText(name, { exact: true }).click();
  await clickToWin(page, tiles);
  expect(faults).toEqual([]);
}
