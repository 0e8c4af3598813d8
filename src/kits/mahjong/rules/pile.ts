// A pile is a shape being taken apart, with the list of its free tiles kept up to date. Dealing and solving run on it.
import { ABOVE, isOpen, type Shape } from './shape.ts';

export class Pile {
  /** The free tiles fill the first `count` slots, in no order. */
  readonly free: Int16Array;
  count = 0;
  protected readonly blocks: Int32Array;
  private readonly firstFree: number[] = [];

  constructor(readonly shape: Shape) {
    this.free = new Int16Array(shape.size);
    this.blocks = new Int32Array(shape.size);
    for (let tile = 0; tile < shape.size; tile++) if (isOpen(shape.blocks[tile])) this.firstFree.push(tile);
  }

  /** Puts every tile on the board. */
  fill(): this {
    const { free, firstFree } = this;
    this.blocks.set(this.shape.blocks);
    for (let slot = 0; slot < firstFree.length; slot++) free[slot] = firstFree[slot];
    this.count = firstFree.length;
    return this;
  }

  /** Takes a tile off the free list, whose last tile moves into the slot. It blocks others until it is lifted. */
  pull(slot: number): number {
    const tile = this.free[slot];
    this.free[slot] = this.free[--this.count];
    return tile;
  }

  /** Lifts a pulled tile off the board, and lists the tiles that this frees. */
  lift(tile: number): void {
    const { blocks, free } = this;
    const { links, blocked, amounts } = this.shape;
    for (let link = links[tile], end = links[tile + 1]; link < end; link++) {
      const other = blocked[link];
      const before = blocks[other];
      const after = before - amounts[link];
      blocks[other] = after;
      if (isOpen(after) && !isOpen(before)) free[this.count++] = other;
    }
  }
}

/** It keeps a tile from coming free until any of its `keys` has been taken, or so many `pairs` have. */
export interface Lock {
  readonly tile: number;
  readonly keys: readonly number[];
  readonly pairs: number;
}

/** A lock counts as one more tile lying on top. */
export class LockedPile extends Pile {
  private shut: Lock[] = [];
  private lifted = 0;

  constructor(
    shape: Shape,
    private readonly locks: readonly Lock[],
  ) {
    super(shape);
  }

  override fill(): this {
    super.fill();
    this.shut = this.locks.slice();
    this.lifted = 0;
    for (const { tile } of this.shut) this.blocks[tile] += ABOVE;
    for (let slot = this.count - 1; slot >= 0; slot--) if (!isOpen(this.blocks[this.free[slot]])) this.pull(slot);
    return this;
  }

  override lift(lifted: number): void {
    const { shut, blocks } = this;
    super.lift(lifted);
    this.lifted++;
    for (let index = shut.length - 1; index >= 0; index--) {
      const { tile, keys, pairs } = shut[index];
      if (this.lifted < 2 * pairs && !keys.includes(lifted)) continue;
      shut.splice(index, 1);
      blocks[tile] -= ABOVE;
      if (isOpen(blocks[tile])) this.free[this.count++] = tile;
    }
  }
}

const piles = new WeakMap<Shape, Pile>();

/** A full pile. It is the same one each time for a shape, because making typed arrays costs more than a deal. */
export function pileOf(shape: Shape): Pile {
  let pile = piles.get(shape);
  if (!pile) {
    pile = new Pile(shape);
    piles.set(shape, pile);
  }
  return pile.fill();
}
