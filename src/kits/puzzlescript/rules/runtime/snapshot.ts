// A board by value: small, never changed once made, and readable without the game's code.
import type { Catalogue } from './catalogue.ts';

export interface Snapshot {
  readonly width: number;
  readonly height: number;
  /** Three numbers for each word of a plane that holds anything: object, word and bits. Objects ascend. */
  readonly words: Int32Array;
  /** A large board holds only this: an entry of LEVELS, and the bits in which it differs from that map, as `words` are. */
  readonly edit?: { readonly entry: number; readonly changes: Int32Array };
}

/** The place of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Cells are numbered down each column. An empty column comes first, and an empty cell ends every column. */
export const cellAt = (x: number, y: number, height: number): number => (x + 1) * (height + 1) + y;
export const columnOf = (cell: number, height: number): number => Math.floor(cell / (height + 1)) - 1;
export const rowOf = (cell: number, height: number): number => cell % (height + 1);

/** A rectangle of cells. */
export interface Region {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Visits every object on a board, or in a region of it, in drawing order. */
export function eachObject(
  board: Snapshot,
  visit: (object: number, x: number, y: number) => void,
  region: Region = { x: 0, y: 0, width: board.width, height: board.height },
): void {
  const { height, words } = board;
  const [first, end] = [region.x, region.x + region.width].map((x) => cellAt(x, 0, height));
  for (let index = 0; index < words.length; index += 3) {
    const at = words[index + 1] * 32;
    for (let bits = at + 32 > first && at < end ? words[index + 2] : 0; bits !== 0; bits &= bits - 1) {
      const cell = at + lowestBit(bits);
      const y = rowOf(cell, height);
      if (cell < first || cell >= end || y < region.y || y >= region.y + region.height) continue;
      visit(words[index], columnOf(cell, height), y);
    }
  }
}

/** Rows of cells, each the sorted names of its objects. */
export function namesOn(board: Snapshot, { objects }: Catalogue): string[][][] {
  const makeRow = (): string[][] => Array.from({ length: board.width }, () => []);
  const rows = Array.from({ length: board.height }, makeRow);
  eachObject(board, (object, x, y) => rows[y][x].push(objects[object].name));
  for (const row of rows) for (const cell of row) cell.sort();
  return rows;
}

export function sameBoard(a: Snapshot, b: Snapshot): boolean {
  if (a.width !== b.width || a.height !== b.height || a.words.length !== b.words.length) return false;
  let at = a === b ? 0 : a.words.length;
  while (at > 0 && a.words[at - 1] === b.words[at - 1]) at--;
  return at === 0;
}
