// Whether a shape can be taken apart two free tiles at a time, whatever their faces.
//
// That is scheduling on two processors with no idle step. If only "a must go before b" counted, Coffman and Graham's
// ranking would settle it exactly. A tile in a row needs its left OR its right cleared, which that leaves out, so the
// ranking's "no" is a proof, and its "yes" is the guide for a search.
import { isOpen, type Shape } from './shape.ts';

/** A set of tiles, one bit each. */
type Bits = Int32Array;

const has = (bits: Bits, tile: number): number => (bits[tile >> 5] >>> (tile & 31)) & 1;

/** Adds a tile, and all that it needs, to a set. */
function include(bits: Bits, tile: number, needs: Bits): void {
  for (let word = 0; word < bits.length; word++) bits[word] |= needs[word];
  bits[tile >> 5] |= 1 << (tile & 31);
}

/** By tile: the tiles that must go before it can be free, whether it is reached from the left or from the right. */
function needsOf({ size, places, links, blocked }: Shape): Bits[] {
  const [fromLeft, fromRight, needs] = [0, 1, 2].map(() => places.map(() => new Int32Array((size + 31) >> 5)));
  const passOn = (tile: number, sets: Bits[], own: Bits, to: (other: number) => boolean): void => {
    for (let link = links[tile]; link < links[tile + 1]; link++) {
      if (to(blocked[link])) include(sets[blocked[link]], tile, own);
    }
  };
  for (const z of Array.from(new Set(places.map((place) => place[2]))).sort((a, b) => b - a)) {
    const layer = places.map((_, tile) => tile).filter((tile) => places[tile][2] === z);
    layer.sort((a, b) => places[a][0] - places[b][0] || a - b);
    const sweep = (sets: Bits[], way: number) => (tile: number) => {
      // So far `needs` holds only what comes of the layers above.
      sets[tile] = sets[tile].map((word, at) => word | needs[tile][at]);
      passOn(
        tile,
        sets,
        sets[tile],
        (other) => places[other][2] === z && places[other][0] === places[tile][0] + 2 * way,
      );
    };
    layer.forEach(sweep(fromLeft, 1));
    layer.reverse().forEach(sweep(fromRight, -1));
    for (const tile of layer) {
      needs[tile] = fromLeft[tile].map((word, at) => word & fromRight[tile][at]);
      passOn(tile, needs, needs[tile], (other) => places[other][2] < z);
    }
  }
  return needs;
}

/** The tiles, most urgent first: those that hold up the most urgent tiles come earliest. */
function rank(needs: Bits[]): number[] {
  const waiters = needs.map((_, tile) => needs.reduce((sum, bits) => sum + has(bits, tile), 0));
  const ranked: number[] = [];
  let queue = needs.map((_, tile) => tile);
  while (queue.length > 0) {
    const next = queue[queue.findIndex((tile) => waiters[tile] === 0)];
    const holders = queue.filter((tile) => has(needs[next], tile));
    for (const tile of holders) waiters[tile]--;
    queue = queue.filter((tile) => tile !== next && !has(needs[next], tile)).concat(holders);
    ranked.push(next);
  }
  return ranked.reverse();
}

/** The tiles, most urgent first, or nothing if some tile is sure to be left with no partner. */
export function byUrgency(shape: Shape): number[] | undefined {
  const needs = needsOf(shape);
  const ranked = rank(needs);
  const holders = needs.map((bits) => ranked.reduce((sum, tile) => sum + has(bits, tile), 0));
  let left = ranked;
  while (left.length > 0) {
    const [first, second] = left.filter((tile) => holders[tile] === 0);
    if (second === undefined) return undefined;
    left = left.filter((tile) => tile !== first && tile !== second);
    for (const tile of left) holders[tile] -= has(needs[tile], first) + has(needs[tile], second);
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
