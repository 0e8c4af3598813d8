// A board by value: small, never changed once made, and readable without the game's code.
import type { Catalogue } from './catalogue.ts';

export interface Snapshot {
  readonly width: number;
  readonly height: number;
  /** Three numbers for each word of a plane that holds anything: object, word and bits. Objects ascend. */
  readonly words: Int32Array;
}

/** The place of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Cells are numbered down each column. An empty column comes first, and an empty cell ends every column. */
export const cellAt = (x: number, y: number, height: number): number => (x + 1) * (height + 1) + y;
export const columnOf = (cell: number, height: number): number => Math.floor(cell / (height + 1)) - 1;
export const rowOf = (cell: number, height: number): number => cell % (height + 1);

/** Visits every object on a board, in drawing order. */
export function eachObject({ height, words }: Snapshot, visit: (object: number, x: number, y: number) => void): void {
  for (let index = 0; index < words.length; index += 3) {
    for (let bits = words[index + 2]; bits !== 0; bits &= bits - 1) {
      const cell = words[index + 1] * 32 + lowestBit(bits);
      visit(words[index], columnOf(cell, height), rowOf(cell, height));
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

export const sameBoard = (a: Snapshot, b: Snapshot): boolean =>
  a.words.length === b.words.length && a.words.every((word, index) => word === b.words[index]);
