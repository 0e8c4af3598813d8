// A level's objects and movements. It keeps the planes of layers and properties in step with their members, and
// journals every change to an object.
import { ACTION, MOVING, UP } from './constants.ts';
import { Journal } from './journal.ts';
import type { Plan } from './plan.ts';
import { Planes } from './planes.ts';
import type { Snapshot } from './snapshot.ts';

export class Grid extends Planes {
  readonly journal: Journal;
  /** Set by every change. */
  changed = false;

  constructor(plan: Plan, width: number, height: number) {
    super(plan, width, height);
    this.journal = new Journal(plan.objectCount * this.words);
  }

  /** Makes a cell part of the level. */
  include(cell: number): void {
    this.gain(this.plan.inside, cell >> 5, 1 << cell);
  }

  /** Puts an object in some cells of a word, none of which holds it. */
  enter(object: number, word: number, cells: number): void {
    this.journal.record(object * this.words + word, cells);
    this.changed = true;
    this.gainObject(object, word, cells);
  }

  /** Takes an object from some cells of a word, all of which hold it. */
  leave(object: number, word: number, cells: number): void {
    this.journal.record(object * this.words + word, cells);
    this.changed = true;
    this.loseObject(object, word, cells);
  }

  /** Gives a layer a movement, or none for 0, in some cells of a word. */
  setMovement(layer: number, movement: number, word: number, cells: number): void {
    const { bits, words } = this;
    const moving = bits[(layer + MOVING) * words + word];
    const differing = cells & (movement === 0 ? moving : ~bits[(layer + movement) * words + word]);
    if (differing === 0) return;
    this.changed = true;
    for (let old = UP, rest = differing & moving; rest !== 0; old++) {
      const stopped = rest & bits[(layer + old) * words + word];
      if (stopped !== 0) this.lose(layer + old, word, stopped);
      rest ^= stopped;
    }
    if (movement === 0) {
      this.lose(layer + MOVING, word, differing);
    } else {
      this.gain(layer + movement, word, differing);
      if ((differing & ~moving) !== 0) this.gain(layer + MOVING, word, differing);
    }
  }

  stopLayer(layer: number): void {
    for (let at = this.first(layer + MOVING); at >= 0; at = this.next(layer + MOVING, at)) {
      this.setMovement(layer, 0, at >> 5, -1);
    }
  }

  stopAll(): void {
    for (const layer of this.plan.layers) this.stopLayer(layer);
  }

  /** Every movement, as the arguments of `setMovement` one after another. */
  listMovements(): number[] {
    const list: number[] = [];
    for (const layer of this.plan.layers) {
      for (let at = this.first(layer + MOVING); at >= 0; at = this.next(layer + MOVING, at)) {
        for (let movement = UP; movement <= ACTION; movement++) {
          const cells = this.word(layer + movement, at);
          if (cells !== 0) list.push(layer, movement, at >> 5, cells);
        }
      }
    }
    return list;
  }

  restoreMovements(list: readonly number[]): void {
    this.stopAll();
    for (let at = 0; at < list.length; at += 4) this.setMovement(list[at], list[at + 1], list[at + 2], list[at + 3]);
  }

  snapshot(): Snapshot {
    const words: number[] = [];
    for (let object = 0; object < this.plan.objectCount; object++) {
      for (let at = this.first(object); at >= 0; at = this.next(object, at)) {
        if (this.word(object, at) !== 0) words.push(object, at >> 5, this.word(object, at));
      }
    }
    return { width: this.width, height: this.height, words: new Int32Array(words) };
  }

  /** Makes the objects those of a snapshot. Only what differs is touched, so groups that it does not concern sleep on. */
  restore({ words }: Snapshot): void {
    const { journal } = this;
    const place = journal.begin();
    for (let object = 0; object < this.plan.objectCount; object++) {
      for (let at = this.first(object); at >= 0; at = this.next(object, at)) {
        journal.record(object * this.words + (at >> 5), this.word(object, at));
      }
    }
    for (let at = 0; at < words.length; at += 3) journal.record(words[at] * this.words + words[at + 1], words[at + 2]);
    this.flipSince(place);
  }

  /** Takes the objects back to a place in the journal, and says whether that made a difference. */
  rollBack(place: number): boolean {
    const differed = this.flipSince(place);
    this.journal.length = place;
    return differed;
  }

  private flipSince(place: number): boolean {
    if (!this.journal.merge(place)) return false;
    const { changes, length } = this.journal;
    const { words } = this;
    // All losses come first, so that no layer holds two objects on the way.
    const gains: number[] = [];
    for (let at = place; at < length; at += 2) {
      const index = changes[at];
      const lost = changes[at + 1] & this.bits[index];
      if (lost !== changes[at + 1]) gains.push(index, changes[at + 1] ^ lost);
      if (lost !== 0) this.loseObject((index / words) | 0, index % words, lost);
    }
    for (let at = 0; at < gains.length; at += 2) {
      this.gainObject((gains[at] / words) | 0, gains[at] % words, gains[at + 1]);
    }
    return true;
  }

  private gainObject(object: number, word: number, cells: number): void {
    this.gain(object, word, cells);
    const unions = this.plan.unionsOf[object];
    for (let index = 0; index < unions.length; index++) this.gain(unions[index], word, cells);
  }

  private loseObject(object: number, word: number, cells: number): void {
    this.lose(object, word, cells);
    const { unionsOf, isExclusive } = this.plan;
    const unions = unionsOf[object];
    for (let index = 0; index < unions.length; index++) {
      const union = unions[index];
      this.lose(union, word, isExclusive[union] ? cells : cells & ~this.membersIn(union, word));
    }
  }

  private membersIn(union: number, word: number): number {
    const members = this.plan.members[union];
    let cells = 0;
    for (let index = 0; index < members.length; index++) cells |= this.bits[members[index] * this.words + word];
    return cells;
  }
}
