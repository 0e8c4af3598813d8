// `baize import` for mahjong: each board of another program's file becomes a layout of the game's own.
import { existsSync, readFileSync, statSync } from 'node:fs';
import type { Report } from '../../../content/diagnostics.ts';
import type { Imported, SourceFile } from '../../../content/kit.ts';
import { quote, titleFrom } from '../../../content/names.ts';
import { decodeText } from '../../../content/text.ts';
import { readDesktopEntry } from './formats/kmahjongg.ts';
import { faultInLayout, layoutFile, layouts } from './layouts.ts';
import { findBoards, nameOf } from './read-layouts.ts';

function entryBeside(file: string): { name?: string; by?: string } {
  const path = file.replace(/\.layout$/i, '.desktop');
  const isThere = path !== file && existsSync(path) && statSync(path).isFile();
  return isThere ? readDesktopEntry(decodeText(readFileSync(path))) : {};
}

/** A board that cannot be played is left out with a warning, so that it does not cost the rest of its file. */
export function importFile({ file, bytes }: SourceFile, report: Report): Imported[] {
  const entry = entryBeside(file);
  const boards = findBoards(bytes, file).map((board) => {
    const tiles = board.tiles();
    const name = board.name?.trim() || entry.name || titleFrom(nameOf(board, file));
    return { name, tiles, by: board.by || entry.by, line: board.line, fault: faultInLayout(tiles) };
  });
  const playable = boards.filter(({ fault }) => !fault);
  for (const { name, line, fault } of boards) {
    if (fault) report[playable.length > 0 ? 'warn' : 'error']({ file, line }, `${quote(name)} is left out. ${fault}`);
  }
  return playable.map(({ name, by, tiles }) => ({
    kind: layouts,
    name,
    // In the game's words, braces would mark a placeholder.
    text: layoutFile(name.replaceAll('{', '(').replaceAll('}', ')'), by, tiles),
  }));
}
