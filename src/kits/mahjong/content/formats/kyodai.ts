// Kyodai's `.lay`: a heading, a title, and 3,400 digits with a `1` for each tile's top left corner.
import { type Found, linesOf, readGrid } from './imported-board.ts';

const GRID = { width: 34, height: 20, depth: 5, stray: /[^01]/ };

export function readKyodai(file: string, text: string): Found[] {
  const rows = linesOf(text)
    .filter((line) => line.text !== '')
    .slice(1);
  // The title may be blank, or may itself be a few digits.
  const title = /^[01]{34,}$/.test(rows[0]?.text ?? '') ? '' : (rows.shift()?.text ?? '');
  const credited = title.split('::')[0];
  const by = credited.toLowerCase().lastIndexOf(' by ');
  const board = readGrid(file, rows, GRID);
  board.name = (by < 0 ? credited : credited.slice(0, by)).trim();
  board.by = by < 0 ? undefined : credited.slice(by + ' by '.length).trim();
  return [board];
}
