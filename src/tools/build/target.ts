// What a command's GAME stands for: a game's folder, a lone file, an address, or a folder of games.
import { basename, dirname, extname, join, resolve } from 'node:path';
import { Fault, type Report } from '../../content/diagnostics.ts';
import type { Kit, SourceFile } from '../../content/kit.ts';
import { MANIFEST } from '../../content/manifest.ts';
import { idFrom, nearest, quote } from '../../content/names.ts';
import { find, folded, isAddress, isFolder, namesIn, placeOf, readSource, statOf } from './disk.ts';
import { type Draft, draftOfFile, draftOfFolder } from './draft.ts';
import { folderOf, kitForFile } from './game-folder.ts';
import { gameAround, manifestIn, misnamedManifestIn } from './strays.ts';

export function refuseMissing(path: string): void {
  if (statOf(path)) return;
  const names = namesIn(dirname(path));
  const typed = folded(basename(path));
  const meant = nearest(typed, names) ?? names.find((name) => idFrom(name).startsWith(idFrom(typed, '.')));
  const cure = meant ? ` Did you mean ${quote(meant)}?` : extname(path) ? '' : gameAround(path);
  throw new Fault(placeOf(path), `There is no such file or folder.${cure}`);
}

/** Reads a file. An address is never fetched: it is itself the text. */
export function sourceOf(file: string): SourceFile {
  if (isAddress(file)) return { file: 'link', name: 'link.txt', bytes: Buffer.from(file) };
  refuseMissing(file);
  return readSource(file);
}

export async function openLoneFile(file: string): Promise<{ kit: Kit; source: SourceFile }> {
  const source = sourceOf(file);
  const kit = await kitForFile(source.name);
  if (isBuiltPage(file)) throw new Fault(placeOf(file), "This page was built from a game. Name the game's own folder.");
  if (kit) return { kit, source };
  const cure = gameAround(file) || ` Name a folder with a ${MANIFEST}, or bring this into a game with "baize import".`;
  throw new Fault({ file: source.file }, `A file with this ending is not a game by itself.${cure}`);
}

export async function draftOf(game: string, report: Report): Promise<Draft | undefined> {
  if (isFolder(folderOf(game))) return draftOfFolder(folderOf(game), report);
  const { kit, source } = await openLoneFile(game);
  return draftOfFile(kit, source, report);
}

/** What a game's page is called, without its ending. */
export function stemOf(game: string): string {
  if (isAddress(game)) return 'game';
  const path = resolve(folderOf(game));
  return isFolder(path) ? basename(path) : basename(path, extname(path));
}

/** How every page that Baize writes begins. */
export const PAGE_MARK = /^<!doctype html>.{0,4000}?<meta name="generator" content="Baize">/s;

/** Whether a file is a page that Baize wrote, and so no game to read. */
export function isBuiltPage(path: string): boolean {
  if (!/\.html?$/i.test(path) || !statOf(path)?.isFile()) return false;
  return PAGE_MARK.test(Buffer.from(readSource(path).bytes.subarray(0, 5000)).toString());
}

/** The games in a folder of games. Nothing, if GAME is not one. */
export async function gamesIn(folder: string): Promise<string[] | undefined> {
  // A game that has lost its game.jsonc should be told so, not taken for a folder of games.
  if (!isFolder(folder) || manifestIn(folder) || misnamedManifestIn(folder) || find(folder, 'content'))
    return undefined;
  const games: string[] = [];
  for (const name of namesIn(folder)) {
    if (/^(readme|licen[cs]e|copying|package(-lock)?|tsconfig)(\.\w+)?$/i.test(name)) continue;
    const path = join(folder, name);
    if (isFolder(path) ? manifestIn(path) : (await kitForFile(name)) && !isBuiltPage(path)) games.push(path);
  }
  return games.length > 0 ? games : undefined;
}
