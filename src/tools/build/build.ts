// Checks or builds a game, or every game in a folder.

import { basename, dirname, join } from 'node:path';
import { type Diagnostic, Fault, Report } from '../../content/diagnostics.ts';
import { titleFrom } from '../../content/names.ts';
import { checkPresets, checkSolutions } from '../checks/checks.ts';
import { type Additions, compileGame, compileSurviving } from './compile.ts';
import { attempt, folded, isFolder, placeOf } from './disk.ts';
import { pageOf } from './html.ts';
import { indexPageOf, type Listed, listingOf } from './index-page.ts';
import { gamesIn, PAGE_MARK, stemOf } from './target.ts';
import { isOthers, writeFiles } from './write.ts';

export interface Built {
  readonly diagnostics: Diagnostic[];
  /** Each page written. An index comes last. */
  readonly pages: { readonly path: string; readonly bytes: number }[];
  /** The games that did not build. */
  readonly failed: string[];
}

/** Told before each game of a folder. */
export type Progress = (done: number, total: number) => void;

interface Building extends Additions {
  /** A file or a folder. By default, pages go to out/ in the current folder. */
  readonly out?: string;
  readonly progress?: Progress;
}

const PAGE = /\.html?$/i;

/** All that `check` does to one game with no browser. */
export async function checkOne(path: string, additions?: Additions, compile = compileGame) {
  const { game, diagnostics } = await compile(path, { ...additions, isThorough: true });
  if (!game) return { diagnostics };
  const hints = await checkSolutions(path, game);
  return { game, diagnostics: diagnostics.concat(await checkPresets(path, game), hints) };
}

export async function checkGame(game: string, progress?: Progress): Promise<Diagnostic[]> {
  const games = await gamesIn(game);
  if (!games) return (await checkOne(game)).diagnostics;
  const diagnostics: Diagnostic[][] = [];
  for (const each of games) {
    progress?.(diagnostics.length, games.length);
    diagnostics.push((await checkOne(each, {}, compileSurviving)).diagnostics);
  }
  return diagnostics.flat();
}

/** Writes a page, unless that would destroy a file of the maker's. Gives whether it did. */
function writePage(path: string, html: string, built: Built): boolean {
  const report = new Report();
  attempt(report, () => {
    if (isOthers(path, PAGE_MARK)) {
      const cure = 'Choose another place with --out.';
      throw new Fault(placeOf(path), `The page would overwrite this file, which Baize did not make. ${cure}`);
    }
    writeFiles([[path, html]]);
    if (!PAGE.test(path)) report.warn(placeOf(path), 'A browser opens this only if its name ends in .html. Rename it.');
    built.pages.push({ path, bytes: Buffer.byteLength(html) });
  });
  built.diagnostics.push(...report.diagnostics);
  return !report.failed;
}

async function buildAll(folder: string, games: string[], built: Built, building: Building) {
  const { out = join('out', stemOf(folder)), progress } = building;
  const index = PAGE.test(out) ? out : join(out, 'index.html');
  const taken = new Set([folded(basename(index))]);
  const listed: Listed[] = [];
  for (const [done, each] of games.entries()) {
    progress?.(done, games.length);
    let page = `${stemOf(each)}.html`;
    for (let count = 2; taken.has(folded(page)); count++) page = `${stemOf(each)}-${count}.html`;
    taken.add(folded(page));
    const { game, diagnostics } = await compileSurviving(each, building);
    built.diagnostics.push(...diagnostics);
    if (game && writePage(join(dirname(index), page), pageOf(game), built)) listed.push(listingOf(game, page));
    else built.failed.push(each);
  }
  if (listed.length === 0) return;
  if (!writePage(index, indexPageOf(titleFrom(stemOf(folder)), listed), built)) built.failed.push(folder);
}

export async function buildGame(game: string, building: Building = {}): Promise<Built> {
  const { out } = building;
  const built: Built = { diagnostics: [], pages: [], failed: [] };
  const games = await gamesIn(game);
  if (games) {
    await buildAll(game, games, built, building);
    return built;
  }
  const { game: compiled, diagnostics } = await compileGame(game, building);
  built.diagnostics.push(...diagnostics);
  const isFile = out !== undefined && !isFolder(out) && !/[\\/]$/.test(out);
  const path = isFile ? out : join(out ?? 'out', `${stemOf(game)}.html`);
  if (!compiled || !writePage(path, pageOf(compiled), built)) built.failed.push(game);
  return built;
}
