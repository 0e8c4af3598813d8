// The places where one row of a rule matches. They are found in column order.
import { LEFT } from './constants.ts';
import { lowestBit, rowOf } from './snapshot.ts';

const unsorted: number[] = [];
const starts: number[] = [];

export class Matches {
  count = 0;
  /** The first cell of each match. */
  readonly cells: number[] = [];
  /** In a row with ellipses: the cell after the first gap, and the cell after the second. */
  readonly seconds: number[] = [];
  readonly thirds: number[] = [];

  /** Adds the cell `at + n` for each bit n of `found`. */
  add(at: number, found: number): void {
    for (let rest = found; rest !== 0; rest &= rest - 1) this.cells[this.count++] = at + lowestBit(rest);
  }

  addSpan(first: number, second: number, third = 0): void {
    this.cells[this.count] = first;
    this.seconds[this.count] = second;
    this.thirds[this.count++] = third;
  }

  /** For a horizontal rule, puts the matches in row order by counting how many each row of the level has. */
  sort(direction: number, height: number): void {
    const { cells, count } = this;
    if (count < 2 || direction < LEFT) return;
    for (let row = 0; row <= height; row++) starts[row] = 0;
    for (let index = 0; index < count; index++) {
      unsorted[index] = cells[index];
      starts[rowOf(cells[index], height) + 1]++;
    }
    for (let row = 1; row < height; row++) starts[row] += starts[row - 1];
    for (let index = 0; index < count; index++) cells[starts[rowOf(unsorted[index], height)]++] = unsorted[index];
  }
}
