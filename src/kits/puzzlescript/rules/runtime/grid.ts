// A level's objects and movements. It keeps the planes of layers and properties in step with their members, and
// journals every change to an object.
import { Agenda } from './agenda.ts';
import * as constants from './constants.ts';
import { Journal } from './journal.ts';
import type { Plan } from './plan.ts';
import { farPart, nearPart, Planes } from './planes.ts';
import type { Snapshot } from './snapshot.ts';

const ACTION = constants.ACTION;
const MOVING = constants.MOVING;
const UP = constants.UP;

/** Room for `flipSince` to work in. */
const gains: number[] = [];

export class Grid extends Planes {
  readonly journal: Journal;
  readonly agenda: Agenda;
  /** Set by every change. */
  changed = false;

  constructor(
    readonly plan: Plan,
    width: number,
    height: number,
  ) {
    super(plan.planeCount, width, height);
    this.agenda = new Agenda(plan);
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

  /** Moves an object a step from some cells of a word, to cells where its layer is empty. */
  carry(object: number, word: number, cells: number, step: number): void {
    const target = word * 32 + step;
    const near = nearPart(target, cells);
    const far = farPart(target, cells);
    const staysInWord = target >> 5 === word ? far === 0 : target >> 5 === word - 1 && near === 0;
    if (!staysInWord || !this.plan.isSolitary[object]) {
      if (near !== 0) this.enter(object, target >> 5, near);
      if (far !== 0) this.enter(object, (target >> 5) + 1, far);
      this.leave(object, word, cells);
      return;
    }
    const flipped = cells | near | far;
    const planes = this.plan.planesOf[object];
    for (let index = 0; index < planes.length; index++) this.bits[planes[index] * this.words + word] ^= flipped;
    this.journal.record(object * this.words + word, flipped);
    this.agenda.gained(object);
    this.agenda.lost(object);
  }

  /** Gives a layer a movement in some cells of a word. */
  setMovement(layer: number, movement: number, word: number, cells: number): void {
    const differing = cells & ~this.bits[(layer + movement) * this.words + word];
    if (differing === 0) return;
    if ((differing & this.bits[(layer + MOVING) * this.words + word]) !== 0) this.clearMovement(layer, word, differing);
    this.changed = true;
    this.gain(layer + movement, word, differing);
    this.gain(layer + MOVING, word, differing);
    this.agenda.gained(layer + movement);
  }

  clearMovement(layer: number, word: number, cells: number): void {
    let rest = cells & this.bits[(layer + MOVING) * this.words + word];
    for (let movement = UP; rest !== 0; movement++) {
      const stopped = rest & this.bits[(layer + movement) * this.words + word];
      if (stopped !== 0) this.dropMovement(layer, movement, word, stopped);
      rest ^= stopped;
    }
  }

  /** Clears a movement from some cells of a word, all of which have it. */
  dropMovement(layer: number, movement: number, word: number, cells: number): void {
    this.changed = true;
    this.lose(layer + movement, word, cells);
    this.lose(layer + MOVING, word, cells);
    this.agenda.lost(layer + movement);
  }

  stopAll(): void {
    const { layers } = this.plan;
    for (let index = 0; index < layers.length; index++) {
      if (this.present[layers[index] + MOVING] !== 0) this.stopLayer(layers[index]);
    }
  }

  private stopLayer(layer: number): void {
    for (let plane = layer + UP; plane <= layer + MOVING; plane++) {
      if (this.present[plane] === 0) continue;
      this.empty(plane);
      this.agenda.lost(plane);
    }
  }

  isMoving(): boolean {
    const { layers } = this.plan;
    for (let index = 0; index < layers.length; index++) if (this.present[layers[index] + MOVING] !== 0) return true;
    return false;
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
    let count = 0;
    for (let at = place; at < length; at += 2) {
      const index = changes[at];
      const lost = changes[at + 1] & this.bits[index];
      if (lost !== changes[at + 1]) {
        gains[count++] = index;
        gains[count++] = changes[at + 1] ^ lost;
      }
      if (lost !== 0) this.loseObject((index / words) | 0, index % words, lost);
    }
    for (let at = 0; at < count; at += 2) {
      this.gainObject((gains[at] / words) | 0, gains[at] % words, gains[at + 1]);
    }
    return true;
  }

  private gainObject(object: number, word: number, cells: number): void {
    const planes = this.plan.planesOf[object];
    for (let index = 0; index < planes.length; index++) {
      if (this.present[planes[index]] === 0) this.agenda.appeared(planes[index]);
      this.gain(planes[index], word, cells);
    }
    this.agenda.gained(object);
  }

  private loseObject(object: number, word: number, cells: number): void {
    const { planesOf, isExclusive } = this.plan;
    const planes = planesOf[object];
    for (let index = 0; index < planes.length; index++) {
      const plane = planes[index];
      this.lose(plane, word, isExclusive[plane] ? cells : cells & ~this.membersIn(plane, word));
    }
    this.agenda.lost(object);
  }

  private membersIn(union: number, word: number): number {
    const members = this.plan.members[union];
    let cells = 0;
    for (let index = 0; index < members.length; index++) cells |= this.bits[members[index] * this.words + word];
    return cells;
  }
}
