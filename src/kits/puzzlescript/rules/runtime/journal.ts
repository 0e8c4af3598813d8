// The changes made to a board's objects, which serve in place of copies of it: for cancelling a turn and for undo.

/** Past this many numbers, the older half of the undo history is forgotten. A simple move takes three. */
export const LIMIT = 1 << 21;

/** Where changes to one word are summed. It is all zeros between uses, so every journal can share it. */
let sums = new Int32Array(0);

export class Journal {
  /** Two numbers to a change: the index of a word among the planes, and the bits of it that flipped. */
  changes = new Int32Array(1024);
  length = 0;
  /** The places that undo goes back to. */
  readonly marks: number[] = [];
  /** Changes since this place may be merged. */
  private floor = 0;

  /** `size` is the number of words in all the objects' planes. */
  constructor(private readonly size: number) {
    if (sums.length < size) sums = new Int32Array(size);
  }

  record(index: number, flipped: number): void {
    if (this.length === this.changes.length) this.makeRoom();
    this.changes[this.length++] = index;
    this.changes[this.length++] = flipped;
  }

  /** The present place, which stays good until the next call. */
  begin(): number {
    const { marks } = this;
    if (marks.length === 0) this.length = 0;
    // Turns with no input leave no mark, and a realtime game may run any number of them.
    else if (this.length - marks[marks.length - 1] > 4 * this.size) this.merge(marks[marks.length - 1]);
    if (this.length + marks.length > LIMIT) this.forgetOlderHalf();
    this.floor = this.length;
    return this.length;
  }

  /** Leaves at most one change to each word since `place`, and says whether any are left. */
  merge(place: number): boolean {
    const { changes, length } = this;
    const sum = sums;
    for (let at = place; at < length; at += 2) sum[changes[at]] ^= changes[at + 1];
    let end = place;
    for (let at = place; at < length; at += 2) {
      const index = changes[at];
      if (sum[index] === 0) continue;
      changes[end++] = index;
      changes[end++] = sum[index];
      sum[index] = 0;
    }
    this.length = end;
    return end > place;
  }

  private makeRoom(): void {
    this.merge(this.floor);
    if (this.length * 2 < this.changes.length) return;
    const larger = new Int32Array(this.changes.length * 4);
    larger.set(this.changes);
    this.changes = larger;
  }

  private forgetOlderHalf(): void {
    const { marks } = this;
    marks.splice(0, marks.length >> 1);
    const start = marks[0];
    this.changes.copyWithin(0, start, this.length);
    this.length -= start;
    for (let index = 0; index < marks.length; index++) marks[index] -= start;
  }
}
