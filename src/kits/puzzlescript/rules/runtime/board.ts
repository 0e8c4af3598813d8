// The board as compiled rules see it. Each way of writing acts on up to 32 cells: bit n of `cells` is the cell `at + n`.
import { Commands } from './commands.ts';
import { UP } from './constants.ts';
import { Grid } from './grid.ts';
import { Matches } from './matches.ts';
import type { Plan } from './plan.ts';
import * as planes from './planes.ts';
import type { Rc4 } from './rc4.ts';
import { RigidMarks } from './rigid.ts';

/** What a rule does to the objects of one cell, when it is more than `put` and `remove` can say. */
export interface Change {
  /** Planes whose objects go, unless they are also added. */
  remove: number[];
  add: number[];
  /** One of these is drawn, and added in place of the rest of its layer. */
  pool: number[];
}

const farPart = planes.farPart;
const nearPart = planes.nearPart;

/** No list outlives the rule that fills it, so all boards share them. */
const lists: Matches[] = [];

export class Board extends Grid {
  readonly commands = new Commands();
  readonly rigid = new RigidMarks(this);
  /** Set when a rule does something that would count again next time: a command, a draw or a rigid mark. */
  hadEffect = false;
  /** Counts attempts at a turn. By object, the lists give the last in which a rule created it, and destroyed it. */
  attempt = 0;
  readonly createdIn: number[];
  readonly destroyedIn: number[];
  /** In a random group: how many more candidates to pass over. It is negative while they are being counted. */
  ticket = 0;

  constructor(
    plan: Plan,
    width: number,
    height: number,
    public random: Rc4,
  ) {
    super(plan, width, height);
    this.createdIn = plan.noAttempts.slice();
    this.destroyedIn = plan.noAttempts.slice();
  }

  /** Adds an object in place of any other on its layer. */
  put(object: number, at: number, cells = 1): void {
    if (nearPart(at, cells) !== 0) this.putInWord(object, at >> 5, nearPart(at, cells));
    if (farPart(at, cells) !== 0) this.putInWord(object, (at >> 5) + 1, farPart(at, cells));
  }

  /** Removes an object, every member of a property, or whatever is on a layer. */
  remove(plane: number, at: number, cells = 1): void {
    if (nearPart(at, cells) !== 0) this.destroy(plane, at >> 5, nearPart(at, cells), -1);
    if (farPart(at, cells) !== 0) this.destroy(plane, (at >> 5) + 1, farPart(at, cells), -1);
  }

  move(layer: number, movement: number, at: number, cells = 1): void {
    if (nearPart(at, cells) !== 0) this.setMovement(layer, movement, at >> 5, nearPart(at, cells));
    if (farPart(at, cells) !== 0) this.setMovement(layer, movement, (at >> 5) + 1, farPart(at, cells));
  }

  stop(layer: number, at: number, cells = 1): void {
    if (nearPart(at, cells) !== 0) this.clearMovement(layer, at >> 5, nearPart(at, cells));
    if (farPart(at, cells) !== 0) this.clearMovement(layer, (at >> 5) + 1, farPart(at, cells));
  }

  /** Changes one cell. Returns the layer of the object that it drew. */
  change(cell: number, { remove, add, pool }: Change): number {
    const { members, layerOf } = this.plan;
    const drawn = pool.length > 0 ? pool[this.draw(pool.length)] : -1;
    for (let index = drawn < 0 ? 0 : -1; index < remove.length; index++) {
      for (const object of members[index < 0 ? layerOf[drawn] : remove[index]]) {
        if (object !== drawn && this.has(object, cell) && !add.includes(object)) this.remove(object, cell);
      }
    }
    for (const object of add) this.create(object, cell >> 5, 1 << cell);
    if (drawn < 0) return -1;
    this.create(drawn, cell >> 5, 1 << cell);
    return layerOf[drawn];
  }

  /** A whole number from 0 up to but not including `limit`. */
  draw(limit: number): number {
    this.hadEffect = true;
    return this.random.below(limit);
  }

  drawDirection(): number {
    return UP + this.draw(4);
  }

  /** A rule of a random group says how many candidates it has, and learns which to rewrite, or -1 for none. */
  offer(count: number): number {
    const chosen = this.ticket;
    this.ticket -= count;
    return chosen >= 0 && chosen < count ? chosen : -1;
  }

  /** Queues a rule's commands, unless a cancel or restart stands in their way. `message` indexes the catalogue's. */
  queue(commands: number, message = -1): boolean {
    this.hadEffect = true;
    return this.commands.queue(commands, message);
  }

  /** An empty list for the matches of a rule's row. */
  matches(row: number): Matches {
    while (lists.length <= row) lists.push(new Matches());
    lists[row].count = 0;
    return lists[row];
  }

  private putInWord(object: number, word: number, cells: number): void {
    const layer = this.plan.layerOf[object];
    const others = this.plan.isExclusive[layer] ? cells & ~this.bits[object * this.words + word] : cells;
    if ((others & this.bits[layer * this.words + word]) !== 0) this.destroy(layer, word, others, object);
    this.create(object, word, cells);
  }

  private create(object: number, word: number, cells: number): void {
    const fresh = cells & ~this.bits[object * this.words + word];
    if (fresh === 0) return;
    this.createdIn[object] = this.attempt;
    this.enter(object, word, fresh);
  }

  private destroy(plane: number, word: number, cells: number, spared: number): void {
    const { bits } = this;
    const members = this.plan.members[plane];
    for (let index = 0; index < members.length && (cells & bits[plane * this.words + word]) !== 0; index++) {
      const object = members[index];
      const gone = cells & bits[object * this.words + word];
      if (gone === 0 || object === spared) continue;
      this.destroyedIn[object] = this.attempt;
      this.leave(object, word, gone);
    }
  }
}
