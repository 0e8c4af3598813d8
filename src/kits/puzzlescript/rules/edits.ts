// How a board differs from its drawn map, in one form for each position: pairs of a word's index and its flipped bits,
// in ascending order. Bringing them up to date, or going to other edits, costs only as much as there are of them.
import type { Board } from './runtime/board.ts';

export class Edits {
  pairs = new Int32Array(64);
  length = 0;
  private spare = new Int32Array(64);

  /** The board must be as it was drawn. */
  constructor(private readonly board: Board) {}

  /** Lets something change the board, and takes that in. */
  follow<Argument>(change: (argument: Argument) => void, argument: Argument): void {
    const { journal } = this.board;
    // A mark at its very start keeps the journal from being emptied.
    journal.length = journal.marks[0] = 0;
    change(argument);
    while (journal.marks.length > 1) journal.marks.pop();
    if (!journal.merge(0)) return;
    sortPairs(journal.changes, journal.length);
    this.length = this.combine(journal.changes, 0, journal.length);
    [this.pairs, this.spare] = [this.spare, this.pairs];
  }

  /** Makes the board's edits those from `start` up to `end`. */
  become(pairs: Int32Array, start: number, end: number): void {
    const { board } = this;
    const flips = this.combine(pairs, start, end);
    if (flips === 0) return;
    board.journal.length = 0;
    for (let at = 0; at < flips; at += 2) board.journal.record(this.spare[at], this.spare[at + 1]);
    board.rollBack(0);
    this.length = end - start;
    if (this.pairs.length < this.length) this.pairs = new Int32Array(2 * this.length);
    for (let at = 0; at < this.length; at++) this.pairs[at] = pairs[start + at];
  }

  /** Writes to `spare` the bits that are in these edits or the others, but not in both. Gives the length. */
  private combine(others: Int32Array, start: number, end: number): number {
    if (this.spare.length < this.length + end - start) this.spare = new Int32Array(2 * (this.length + end - start));
    const { pairs, length, spare } = this;
    let count = 0;
    for (let mine = 0, theirs = start; mine < length || theirs < end;) {
      const order = theirs === end ? -1 : mine === length ? 1 : pairs[mine] - others[theirs];
      const bits = (order <= 0 ? pairs[mine + 1] : 0) ^ (order >= 0 ? others[theirs + 1] : 0);
      if (bits !== 0) {
        spare[count++] = order <= 0 ? pairs[mine] : others[theirs];
        spare[count++] = bits;
      }
      if (order <= 0) mine += 2;
      if (order >= 0) theirs += 2;
    }
    return count;
  }
}

/** By insertion, since a turn changes few words. */
function sortPairs(pairs: Int32Array, length: number): void {
  for (let next = 2; next < length; next += 2) {
    const index = pairs[next];
    const bits = pairs[next + 1];
    let at = next;
    for (; at > 0 && pairs[at - 2] > index; at -= 2) {
      pairs[at] = pairs[at - 2];
      pairs[at + 1] = pairs[at - 1];
    }
    pairs[at] = index;
    pairs[at + 1] = bits;
  }
}
