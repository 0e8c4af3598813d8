// Sets of cells, one bit to a cell, so that a rule can test 32 cells at once.
//
// Cells run down each column, with an empty one between columns and an empty column before the first. So a neighbour is
// always a fixed step away, and a row of cells that leaves the level passes through one that no plane holds.
import { cellAt } from './snapshot.ts';

/** The part of 32 cells from `at` that lies in the word of `at`, and the part that spills into the next word. */
export const nearPart = (at: number, cells: number): number => cells << at;
export const farPart = (at: number, cells: number): number => (cells >>> 1) >>> ~at;

export class Planes {
  /** How many words each plane takes. */
  readonly words: number;
  readonly bits: Int32Array;
  /** By plane: 0 if it is empty. Otherwise a bit for each block of its words that holds anything. */
  readonly present: Int32Array;
  /** By direction: how far it is to the next cell. */
  readonly steps: number[];
  /** From a word to its block, and from a cell to its block. A block is one word, unless that makes over 32 blocks. */
  private readonly blockShift: number;
  private readonly cellShift: number;

  constructor(
    count: number,
    readonly width: number,
    readonly height: number,
  ) {
    const lastWord = cellAt(width, 0, height) >> 5;
    this.blockShift = 32 - Math.clz32(lastWord >> 5);
    this.cellShift = this.blockShift + 5;
    this.words = ((lastWord >> this.blockShift) + 1) << this.blockShift;
    // The spare plane is the empty column after the last plane.
    this.bits = new Int32Array((count + 1) * this.words);
    this.present = new Int32Array(count);
    this.steps = [0, -1, 1, -height - 1, height + 1, 0];
  }

  has(plane: number, cell: number): boolean {
    return (this.bits[plane * this.words + (cell >> 5)] & (1 << cell)) !== 0;
  }

  /** The 32 cells from `at`, which must be a multiple of 32, as `first` and `next` give. */
  word(plane: number, at: number): number {
    return this.bits[plane * this.words + (at >> 5)];
  }

  /** The 32 cells from any cell. */
  read(plane: number, at: number): number {
    const index = plane * this.words + (at >> 5);
    return (this.bits[index] >>> at) | ((this.bits[index + 1] << 1) << ~at);
  }

  /** The start of the first word in which a plane may hold anything, or a negative number. */
  first(plane: number): number {
    const blocks = this.present[plane];
    return (31 - Math.clz32(blocks & -blocks)) << this.cellShift;
  }

  next(plane: number, at: number): number {
    const block = at >> this.cellShift;
    if ((at + 32) >> this.cellShift === block) return at + 32;
    const blocks = this.present[plane] & (-2 << block);
    return (31 - Math.clz32(blocks & -blocks)) << this.cellShift;
  }

  protected gain(plane: number, word: number, cells: number): void {
    this.bits[plane * this.words + word] |= cells;
    this.present[plane] |= 1 << (word >> this.blockShift);
  }

  protected lose(plane: number, word: number, cells: number): void {
    const index = plane * this.words + word;
    const rest = this.bits[index] & ~cells;
    this.bits[index] = rest;
    if (rest !== 0 || (this.blockShift > 0 && !this.isBlockEmpty(index))) return;
    this.present[plane] &= ~(1 << (word >> this.blockShift));
  }

  protected empty(plane: number): void {
    for (let at = this.first(plane); at >= 0; at = this.next(plane, at)) this.bits[plane * this.words + (at >> 5)] = 0;
    this.present[plane] = 0;
  }

  private isBlockEmpty(index: number): boolean {
    const size = 1 << this.blockShift;
    for (let offset = 0; offset < size; offset++) if (this.bits[(index & -size) + offset] !== 0) return false;
    return true;
  }
}
