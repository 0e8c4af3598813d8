// A complete best-first search, which can be run a slice at a time. It ends with a win, or when every position is tried.
import { LOST, type Space, type Step } from './space.ts';
import { MOVE, NEXT, PARENT, Store } from './store.ts';

export type Verdict = 'winnable' | 'impossible' | 'unknown';

const COSTS = 1024;
const STAGES = 64;
const RUT_BITS = 14;
const RESTLESS_AFTER = 5000;

export class Search {
  /** Nothing while the search can go on. `unknown` means that its memory is full. */
  verdict: Verdict | undefined;
  /** How many moves it has tried. This is the measure of its work, and is the same on every machine. */
  tried = 0;
  private readonly store: Store;
  private readonly first: Int32Array;
  /** For each stage and cost, the latest position that waits to be tried, plus one. Each names the next. */
  private readonly queues: Int32Array[] = [];
  private readonly cheapest = new Int32Array(STAGES).fill(COSTS);
  private stage = 0;
  private readonly ruts = new Int32Array(1 << RUT_BITS);
  /** The record of the position that seems nearest to a win. */
  private nearest = 0;
  private leastCost = Infinity;
  private waiting = 0;

  constructor(
    private readonly space: Space,
    bytes: number,
  ) {
    this.store = new Store(space.words, space.mask, bytes);
    this.first = space.words.slice();
    space.begin();
    this.meet(-1, 0);
  }

  /** Tries about this many more moves. */
  run(moves: number): void {
    const end = this.tried + moves;
    while (this.verdict === undefined && this.tried < end) {
      if (this.waiting === 0) this.verdict = 'impossible';
      else this.expand(this.take());
    }
  }

  /** The steps to the win, or else to the position that seems nearest to one. */
  line(): Step[] {
    const { space, store } = this;
    const moves: number[] = [];
    for (let record = this.nearest; record > 0; record = store.get(record, PARENT)) moves.push(store.get(record, MOVE));
    const steps: Step[] = [];
    space.steps = steps;
    space.words.set(this.first);
    space.begin();
    for (const move of moves.reverse()) space.play(move);
    space.steps = undefined;
    return steps;
  }

  private expand(record: number): void {
    const { space, store } = this;
    store.load(record);
    const count = space.list();
    this.tried += count + 1;
    if (store.count + count > store.capacity) this.verdict = 'unknown';
    for (let index = 0; index < count && this.verdict === undefined; index++) {
      if (index > 0) store.load(record);
      space.play(space.moves[index]);
      this.meet(record, space.moves[index]);
    }
  }

  private meet(parent: number, move: number): void {
    const record = this.store.add(parent, move);
    if (record < 0) return;
    const cost = this.space.cost();
    if (cost === LOST) return;
    if (cost === 0) this.verdict = 'winnable';
    if (cost < this.leastCost) {
      this.leastCost = cost;
      this.nearest = record;
    }
    // Cards that can be shuffled about to no effect give countless positions of one cost. Each repeat makes the next
    // look worse, so that the search turns to something new.
    const stage = Math.min(this.space.stage(), STAGES - 1);
    const rut = Math.imul((((stage << 12) + cost) << 8) | (move & 255), 0x9e3779b1) >>> (32 - RUT_BITS);
    const doublings = 32 - Math.clz32(this.ruts[rut]++);
    this.put(record, stage, Math.min(cost + this.space.costOfRut(doublings), COSTS - 1));
  }

  private put(record: number, stage: number, cost: number): void {
    while (this.queues.length <= stage) this.queues.push(new Int32Array(COSTS));
    const queue = this.queues[stage];
    this.store.set(record, NEXT, queue[cost]);
    queue[cost] = record + 1;
    if (cost < this.cheapest[stage]) this.cheapest[stage] = cost;
    this.waiting++;
  }

  /** The cheapest position of the next stage that has any. In a long search, one in four is a dearer one instead. */
  private take(): number {
    const { cheapest, queues } = this;
    let { stage } = this;
    do stage = stage + 1 < queues.length ? stage + 1 : 0;
    while (cheapest[stage] === COSTS);
    const queue = queues[stage];
    let cost = cheapest[stage];
    const luck = Math.imul(this.tried, 0x9e3779b1) >>> 16;
    let taken = this.tried > RESTLESS_AFTER && (luck & 3) === 0 ? Math.min(cost + (luck >> 10), COSTS - 1) : cost;
    while (queue[taken] === 0) taken--;
    const record = queue[taken] - 1;
    queue[taken] = this.store.get(record, NEXT);
    while (cost < COSTS && queue[cost] === 0) cost++;
    cheapest[stage] = cost;
    this.stage = stage;
    this.waiting--;
    return record;
  }
}
