// Every position that a search has met, kept whole, so that two different positions are never taken for one.

const CHUNK_BITS = 10;
const CHUNK = 1 << CHUNK_BITS;

/** The fields of a record, which the position's words follow. */
export const PARENT = 0;
export const MOVE = 1;
export const NEXT = 2;
const FIELDS = 3;

export class Store {
  count = 0;
  /** How many records fit in the memory allowed. */
  readonly capacity: number;
  private readonly size: number;
  /** Records lie in chunks, so that growing never copies them. */
  private readonly chunks: Int32Array[] = [];
  /** Open addressing: pairs of a hash and a record's number plus one. It is at most half full. */
  private slots = new Int32Array(2048);

  constructor(
    private readonly words: Int32Array,
    private readonly mask: Int32Array,
    bytes: number,
  ) {
    this.size = FIELDS + words.length;
    // A table for n records takes 16n bytes, and those that it outgrew take as much again until they are collected.
    let capacity = 0;
    for (let most = 512; most * 32 < bytes; most *= 2)
      capacity = Math.max(capacity, Math.min(most, Math.floor((bytes - most * 32) / (this.size * 4))));
    this.capacity = capacity;
  }

  get(record: number, field: number): number {
    return this.chunks[record >> CHUNK_BITS][(record & (CHUNK - 1)) * this.size + field];
  }

  set(record: number, field: number, value: number): void {
    this.chunks[record >> CHUNK_BITS][(record & (CHUNK - 1)) * this.size + field] = value;
  }

  /** Makes a record's position the one at hand. */
  load(record: number): void {
    const { words } = this;
    const chunk = this.chunks[record >> CHUNK_BITS];
    const start = (record & (CHUNK - 1)) * this.size + FIELDS;
    for (let index = 0; index < words.length; index++) words[index] = chunk[start + index];
  }

  /** Records the position at hand and gives its number, or -1 if it has been met before. */
  add(parent: number, move: number): number {
    const { words, mask, slots } = this;
    let hash = 0;
    for (let index = 0; index < mask.length; index++) {
      hash = Math.imul(hash ^ (words[index] & mask[index]), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const last = slots.length - 2;
    let slot = hash & last;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & last)
      if (slots[slot] === hash && this.matches(slots[slot + 1] - 1)) return -1;
    const record = this.count++;
    slots[slot] = hash;
    slots[slot + 1] = record + 1;
    if ((record & (CHUNK - 1)) === 0) this.chunks.push(new Int32Array(CHUNK * this.size));
    const chunk = this.chunks[record >> CHUNK_BITS];
    const start = (record & (CHUNK - 1)) * this.size;
    chunk[start + PARENT] = parent;
    chunk[start + MOVE] = move;
    for (let index = 0; index < words.length; index++) chunk[start + FIELDS + index] = words[index];
    if (this.count * 4 > slots.length) this.grow();
    return record;
  }

  private matches(record: number): boolean {
    const { words, mask } = this;
    const chunk = this.chunks[record >> CHUNK_BITS];
    const start = (record & (CHUNK - 1)) * this.size + FIELDS;
    for (let index = 0; index < mask.length; index++)
      if (((chunk[start + index] ^ words[index]) & mask[index]) !== 0) return false;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const last = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & last;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & last;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
