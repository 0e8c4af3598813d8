// Searches every position of a puzzle for one seat. Breadth first finds a shortest solution; best first follows the
// rules' `distance`, and finds one sooner. Either proves that there is none when it runs out of positions.
import { type DeepReadonly, lend, sameData } from '../data.ts';
import { clamp } from '../numbers.ts';
import { Random } from '../random.ts';
import { AUTHORITY, copyState, noEvent, quietTurn, type Seat, type Turn } from '../rules.ts';
import type { BotRules } from './bot.ts';
import { rateMove } from './greedy.ts';
import { keyOf, type Solution } from './hints.ts';

export type Order = 'breadth' | 'best';

interface Trail<Move> {
  readonly seat: Seat;
  readonly move: Move;
  readonly before: Trail<Move> | undefined;
}

interface Position<State, Move> {
  readonly state: State;
  readonly random: Random;
  readonly trail: Trail<Move> | undefined;
  /** The player's moves so far. A deadline's cost nothing. */
  readonly length: number;
}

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

/** Copies the generator only if the rules reach for it, which those of a puzzle seldom do. */
class SilentTurn implements Turn<unknown> {
  readonly listening = false;
  readonly emit = noEvent;
  drawn: Random | undefined;

  constructor(
    readonly seat: Seat,
    private readonly source: Random,
  ) {}

  get random(): Random {
    this.drawn ??= this.source.copy();
    return this.drawn;
  }
}

/** A search in progress, from a state and the generator that goes with it. Neither is changed. */
export class PuzzleSearch<State, Move> {
  solution: Solution<Move> | undefined;
  isExhausted = false;
  /** False if it gave up on a wait that never settles. It then proves nothing: neither shortest nor impossible. */
  isComplete = true;
  private readonly seen = new Set<string>();
  private readonly open = new Buckets<Position<State, Move>>();
  private readonly hunches = quietTurn(Random.seeded('hunches'));

  constructor(
    private readonly rules: BotRules<State, Move>,
    from: DeepReadonly<State>,
    private readonly opening: Random,
    private readonly order: Order,
  ) {
    const state = copyState(rules, from);
    this.reach({ state, random: this.opening, trail: undefined, length: 0 });
  }

  get positions(): number {
    return this.seen.size;
  }

  get isOver(): boolean {
    return this.solution !== undefined || this.isExhausted;
  }

  /** Tries every move from up to so many positions. */
  run(positions: number): this {
    for (let count = 0; count < positions && !this.isOver; count++) {
      const position = this.open.take();
      if (!position) this.isExhausted = true;
      else for (const move of this.movesFrom(position)) if (!this.solution) this.reach(this.after(position, move, 0));
    }
    return this;
  }

  /** With no distance to go by, best first dives after the rules' hunches, so the best-rated move is added last. */
  private movesFrom({ state }: Position<State, Move>): Move[] {
    const { rules } = this;
    const moves = rules.moves(lend(state), 0);
    if (this.order === 'breadth' || rules.distance || !rules.rate) return moves;
    return moves
      .map((move, index) => ({ move, index, rating: rateMove(rules, lend(state), move, this.hunches) }))
      .sort((a, b) => a.rating - b.rating || a.index - b.index)
      .map(({ move }) => move);
  }

  private after(from: Position<State, Move>, move: Move, seat: Seat): Position<State, Move> {
    const state = copyState(this.rules, lend(from.state));
    const turn = new SilentTurn(seat, from.random);
    this.rules.play(state, move, turn);
    const random = turn.drawn && !sameData(turn.drawn.save(), from.random.save()) ? turn.drawn : from.random;
    const length = from.length + (seat === AUTHORITY ? 0 : 1);
    return { state, random, trail: { seat, move, before: from.trail }, length };
  }

  /** Notes a position, and those that come of waiting in it. They have its length, so breadth first stays in order. */
  private reach(first: Position<State, Move>): void {
    const { rules, seen } = this;
    let position = first;
    for (let waits = 0; ; waits++) {
      const state = lend(position.state);
      const outcome = rules.outcome(state);
      if (outcome?.winners.length) this.solution = stepsOf(position.trail);
      if (outcome) return;
      const key = keyOf(rules, state) + (position.random === this.opening ? '' : position.random.save().join());
      if (seen.size === seen.add(key).size) return;
      this.open.add(position, this.priorityOf(position));
      const deadline = rules.deadline?.(state);
      if (!deadline) return;
      if (waits === LONGEST_WAIT) {
        this.isComplete = false;
        return;
      }
      position = this.after(position, deadline.move, AUTHORITY);
    }
  }

  private priorityOf({ state, length }: Position<State, Move>): number {
    if (this.order === 'breadth') return length;
    if (!this.rules.distance) return 0;
    return length + GREED * Math.round(clamp(this.rules.distance(lend(state)) || 0, 0, FURTHEST));
  }
}

function stepsOf<Move>(end: Trail<Move> | undefined): Solution<Move> {
  const steps = [];
  for (let trail = end; trail; trail = trail.before) steps.push({ seat: trail.seat, move: trail.move });
  return steps.reverse();
}
