// The positions that a puzzle search has reached, numbered from 0. Any rules can keep them as states; rules that have a
// cursor keep them as a few numbers each, which is several times quicker and smaller.
import { type DeepReadonly, lend, sameData } from '../data.ts';
import { Random } from '../random.ts';
import { type Cursor, copyState, noEvent, quietTurn, type Seat, type Turn } from '../rules.ts';
import type { BotRules } from './bot.ts';
import { rateMove } from './greedy.ts';
import { keyOf } from './hints.ts';

/** One position is at hand, and `walker` plays on from it. */
export interface Positions<Move> {
  readonly walker: Omit<Cursor<Move>, 'keep' | 'restore'>;
  /** Keeps the position at hand under the next number, unless it has been reached before. Says whether it was new. */
  add(): boolean;
  visit(position: number): void;
  /** It will not be visited again. */
  release(position: number): void;
}

/** A list of 32-bit numbers that grows. */
export class Numbers {
  values = new Int32Array(1024);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(Math.ceil(this.length * 1.5));
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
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

export class StatePositions<State, Move> implements Positions<Move> {
  readonly walker = this;
  private now: { state: DeepReadonly<State>; random: Random };
  private readonly kept: Array<typeof this.now | undefined> = [];
  private readonly seen = new Set<string>();
  private readonly hunches = quietTurn(Random.seeded('hunches'));

  /** With `isRated`, the best-rated move comes last. */
  constructor(
    private readonly rules: BotRules<State, Move>,
    from: DeepReadonly<State>,
    private readonly opening: Random,
    private readonly isRated: boolean,
  ) {
    this.now = { state: lend(copyState(rules, from)), random: opening };
  }

  add(): boolean {
    const { seen, now } = this;
    const key = keyOf(this.rules, now.state) + (now.random === this.opening ? '' : now.random.save().join());
    return seen.size < seen.add(key).size && this.kept.push(now) > 0;
  }

  visit(position: number): void {
    this.now = this.kept[position] ?? this.now;
  }

  release(position: number): void {
    this.kept[position] = undefined;
  }

  moves(): Move[] {
    const { rules, now } = this;
    const moves = rules.moves(now.state, 0);
    if (!this.isRated) return moves;
    return moves
      .map((move, index) => ({ move, index, rating: rateMove(rules, now.state, move, this.hunches) }))
      .sort((a, b) => a.rating - b.rating || a.index - b.index)
      .map(({ move }) => move);
  }

  play(move: Move, seat: Seat): void {
    const { random } = this.now;
    const state = copyState(this.rules, this.now.state);
    const turn = new SilentTurn(seat, random);
    this.rules.play(state, move, turn);
    const { drawn } = turn;
    this.now = { state: lend(state), random: drawn && !sameData(drawn.save(), random.save()) ? drawn : random };
  }

  outcome = () => this.rules.outcome(this.now.state);
  waiting = () => this.rules.deadline?.(this.now.state)?.move;
  distance = () => this.rules.distance?.(this.now.state);
}

/** All positions lie end to end in one list, and a hash table with open addressing finds them by their keys. */
export class PackedPositions<Move> implements Positions<Move> {
  private readonly numbers = new Numbers();
  /** By position: where it begins. One more entry closes the last. */
  private readonly starts = new Numbers();
  /** Two numbers to a slot: a position plus 1, or 0 if it is empty, and that position's hash. */
  private slots = new Int32Array(2048);

  constructor(readonly walker: Cursor<Move>) {
    this.starts.push(0);
  }

  add(): boolean {
    const { numbers, starts, slots } = this;
    const start = numbers.length;
    this.walker.keep(numbers);
    const hash = hashOf(numbers.values, start + 1, numbers.length);
    let slot = (hash << 1) & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot + 1] !== hash || !this.isSame(slots[slot] - 1, start)) continue;
      numbers.length = start;
      return false;
    }
    slots[slot] = starts.length;
    slots[slot + 1] = hash;
    starts.push(numbers.length);
    if (starts.length * 3 > slots.length) this.grow();
    return true;
  }

  visit(position: number): void {
    this.walker.restore(this.numbers.values, this.starts.values[position], this.starts.values[position + 1]);
  }

  release(): void {}

  /** Whether a kept position has the key of the one that has just been written from `start`. */
  private isSame(position: number, start: number): boolean {
    const { values, length } = this.numbers;
    const from = this.starts.values[position];
    if (this.starts.values[position + 1] - from !== length - start) return false;
    for (let at = 1; start + at < length; at++) if (values[from + at] !== values[start + at]) return false;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) {
      if (old[at] === 0) continue;
      let slot = (old[at + 1] << 1) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[at];
      slots[slot + 1] = old[at + 1];
    }
    this.slots = slots;
  }
}

function hashOf(values: Int32Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) {
    hash = Math.imul(hash ^ values[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}
