// Whether a shape can be taken apart two free tiles at a time, whatever their faces.
//
// That is scheduling on two processors with no idle step. If only "a must go before b" counted, Coffman and Graham's
// ranking would settle it exactly. A tile in a row needs its left OR its right cleared, which that leaves out, so the
// ranking's "no" is a proof, and its "yes" is the guide for a search.
import { pileOf } from './pile.ts';
import { isOpen, type Shape } from './shape.ts';

/** Row a has a 1 for each tile that cannot come free while a is on the board. */
function whoWaits(shape: Shape): Uint8Array[] {
  return shape.places.map((_, held) => {
    const waits = new Uint8Array(shape.size).fill(1);
    const pile = pileOf(shape);
    waits[held] = 0;
    while (pile.count > 0) {
      const tile = pile.pull(pile.count - 1);
      waits[tile] = 0;
      if (tile !== held) pile.lift(tile);
    }
    return waits;
  });
}

/** The tiles, most urgent first: those that hold up the most urgent tiles come earliest. */
function rank(waits: Uint8Array[]): number[] {
  const unranked = waits.map((row) => row.reduce((sum, one) => sum + one, 0));
  const ranked: number[] = [];
  let queue = waits.map((_, tile) => tile);
  while (queue.length > 0) {
    const next = queue[queue.findIndex((tile) => unranked[tile] === 0)];
    const holders = queue.filter((tile) => waits[tile][next]);
    for (const tile of holders) unranked[tile]--;
    queue = queue.filter((tile) => tile !== next && !waits[tile][next]).concat(holders);
    ranked.push(next);
  }
  return ranked.reverse();
}

/** The tiles, most urgent first, or nothing if some tile is sure to be left with no partner. */
export function byUrgency(shape: Shape): number[] | undefined {
  const waits = whoWaits(shape);
  const ranked = rank(waits);
  const holders = waits.map((_, tile) => waits.reduce((sum, row) => sum + row[tile], 0));
  let left = ranked;
  while (left.length > 0) {
    const [first, second] = left.filter((tile) => holders[tile] === 0);
    if (second === undefined) return undefined;
    left = left.filter((tile) => tile !== first && tile !== second);
    for (const tile of left) holders[tile] -= waits[first][tile] + waits[second][tile];
  }
  return ranked;
}

/** The search gives up after ranking about this many tiles times tiles: some seconds. */
const MOST_WORK = 2e8;

class Search {
  readonly order: number[] = [];
  work = 0;
  private readonly taken: boolean[];
  private readonly hopeless = new Set<string>();

  constructor(private readonly shape: Shape) {
    this.taken = shape.places.map(() => false);
  }

  /** Ranks what is left of the shape afresh, which may prove it hopeless. */
  rerank(left: number[]): number[] | undefined {
    this.work += (left.length + 20) ** 2;
    return byUrgency(this.shape.part(left))?.map((index) => left[index]);
  }

  /** Ranking is slow, so a position inherits its parent's, and is ranked itself only once its first try has failed. */
  clears(left: number[]): boolean {
    if (left.length === 0) return true;
    const key = this.taken.map(Number).join('');
    if (this.hopeless.has(key)) return false;
    this.work += this.shape.size;
    const blocks = this.shape.blocksWithout(this.taken);
    const isFree = (tile: number): boolean => isOpen(blocks[tile]);
    const [first, second] = left.filter(isFree);
    if (second === undefined) return false;
    if (this.clearsAfter(left, first, second)) return true;
    const ranked = (this.work < MOST_WORK && this.rerank(left)) || [];
    const free = ranked.filter(isFree);
    for (let later = 1; later < free.length; later++) {
      for (let earlier = 0; earlier < later && this.work < MOST_WORK; earlier++) {
        if (this.clearsAfter(ranked, free[earlier], free[later])) return true;
      }
    }
    this.hopeless.add(key);
    return false;
  }

  private clearsAfter(left: number[], first: number, second: number): boolean {
    this.taken[first] = this.taken[second] = true;
    this.order.push(first, second);
    if (this.clears(left.filter((tile) => !this.taken[tile]))) return true;
    this.order.length -= 2;
    this.taken[first] = this.taken[second] = false;
    return false;
  }
}

/** Every tile in an order in which each two are free together, or why there is none. */
export function searchOrder(shape: Shape): number[] | 'impossible' | 'unknown' {
  const ranked = byUrgency(shape);
  if (!ranked) return 'impossible';
  const search = new Search(shape);
  if (search.clears(ranked)) return search.order;
  return search.work < MOST_WORK ? 'impossible' : 'unknown';
}
