// Searches every position of a puzzle for one seat. Breadth first finds a shortest solution; best first follows the
// rules' `distance`, and finds one sooner. Either proves that there is none when it runs out of positions.
import type { DeepReadonly } from '../data.ts';
import { clamp } from '../numbers.ts';
import type { Random } from '../random.ts';
import { AUTHORITY } from '../rules.ts';
import type { BotRules } from './bot.ts';
import type { Solution } from './hints.ts';
import { Numbers, PackedPositions, type Positions, StatePositions } from './positions.ts';

export type Order = 'breadth' | 'best';

/** How many moves already made weigh as much as one still to go. Counting them a little keeps solutions short. */
const GREED = 4;
/** Distances past this are all alike. */
const FURTHEST = 100_000;
/** The most deadlines that it lets fall in a row. */
const LONGEST_WAIT = 1000;

/** Whole-number priorities, lowest first, and among equals the newest. */
class Buckets<Item> {
  private readonly buckets: Item[][] = [];
  private lowest = 0;

  add(item: Item, priority: number): void {
    while (this.buckets.length <= priority) this.buckets.push([]);
    this.buckets[priority].push(item);
    this.lowest = Math.min(this.lowest, priority);
  }

  take(): Item | undefined {
    while (this.lowest < this.buckets.length && this.buckets[this.lowest].length === 0) this.lowest++;
    return this.buckets[this.lowest]?.pop();
  }
}

/** A search in progress, from a state and the generator that goes with it. Neither is changed. */
export class PuzzleSearch<State, Move> {
  solution: Solution<Move> | undefined;
  isExhausted = false;
  /** False if it gave up on a wait that never settles. It then proves nothing: neither shortest nor impossible. */
  isComplete = true;
  private readonly kept: Positions<Move>;
  private readonly open = new Buckets<number>();
  /** By position: the one before it or -1, the move from there, and the player's moves so far. A deadline's cost nothing. */
  private readonly parents = new Numbers();
  private readonly moves: Array<Move | undefined> = [];
  private readonly lengths = new Numbers();

  constructor(
    rules: BotRules<State, Move>,
    from: DeepReadonly<State>,
    random: Random,
    private readonly order: Order,
  ) {
    // With no distance to go by, best first dives after the rules' hunches.
    const isRated = order === 'best' && !rules.distance && !!rules.rate;
    const cursor = rules.cursor?.(from, random);
    this.kept = cursor ? new PackedPositions(cursor) : new StatePositions(rules, from, random, isRated);
    this.reach(-1, undefined, 0);
  }

  get positions(): number {
    return this.parents.length;
  }

  get isOver(): boolean {
    return this.solution !== undefined || this.isExhausted;
  }

  /** Tries every move from up to so many positions. */
  run(positions: number): this {
    for (let count = 0; count < positions && !this.isOver; count++) {
      const position = this.open.take();
      if (position === undefined) this.isExhausted = true;
      else this.expand(position);
    }
    return this;
  }

  private expand(position: number): void {
    const { kept } = this;
    kept.visit(position);
    const moves = kept.walker.moves();
    for (let index = 0; index < moves.length && !this.solution; index++) {
      if (index > 0) kept.visit(position);
      kept.walker.play(moves[index], 0);
      this.reach(position, moves[index], this.lengths.values[position] + 1);
    }
    kept.release(position);
  }

  /** Notes the position at hand, and those that come of waiting in it. They have its length, so breadth first stays in order. */
  private reach(from: number, by: Move | undefined, length: number): void {
    const { walker } = this.kept;
    for (let waits = 0, parent = from, move = by; ; waits++) {
      const outcome = walker.outcome();
      if (outcome?.winners.length) this.solution = this.stepsTo(this.note(parent, move, length));
      if (outcome || !this.kept.add()) return;
      parent = this.note(parent, move, length);
      this.open.add(parent, this.priorityAt(length));
      move = walker.waiting();
      if (move === undefined) return;
      if (waits === LONGEST_WAIT) {
        this.isComplete = false;
        return;
      }
      walker.play(move, AUTHORITY);
    }
  }

  /** Gives the position's number. */
  private note(parent: number, move: Move | undefined, length: number): number {
    this.parents.push(parent);
    this.lengths.push(length);
    return this.moves.push(move) - 1;
  }

  private priorityAt(length: number): number {
    if (this.order === 'breadth') return length;
    const distance = this.kept.walker.distance();
    return distance === undefined ? 0 : length + GREED * Math.round(clamp(distance || 0, 0, FURTHEST));
  }

  private stepsTo(end: number): Solution<Move> {
    const [parents, lengths] = [this.parents.values, this.lengths.values];
    const steps = [];
    for (let at = end; parents[at] >= 0; at = parents[at]) {
      steps.push({ seat: lengths[at] === lengths[parents[at]] ? AUTHORITY : 0, move: this.moves[at] as Move });
    }
    return steps.reverse();
  }
}
