// Reads the PuzzleScript conformance data, which lies beside the project.
import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('../../../shared/puzzlescript/', import.meta.url);

const readText = (path: string) => readFileSync(new URL(path, folder), 'utf8');
export const readGame = (file: string) => readText(`games/${encodeURIComponent(file)}`);
export const readJson = (path: string) => JSON.parse(readText(path));
export const readCases = (name: string) =>
  readdirSync(new URL(name, folder)).map((file) => ({ file, ...readJson(`${name}/${file}`) }));

/** FNV-1a of a board's names, as the data's README defines it. */
export function hashBoard(board: string[][][]): string {
  const text = board.map((row) => row.map((cell) => cell.join(' ')).join('|')).join('\n');
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
