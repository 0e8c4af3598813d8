// A way through a shape: an order of its tiles in which each two are free together. Deals are built along one.
import type { Draws } from '../../../core/random.ts';
import { type Pile, pileOf } from './pile.ts';
import { searchOrder } from './schedule.ts';
import type { Shape } from './shape.ts';

type NoOrder = 'odd' | 'impossible' | 'unknown';

/** For each attempt, how many free tiles are drawn so as to take the highest. Attempts fail when a stack is left for last. */
const DRAWS = [1, 1, 1, 2, 2, 3, 4, 8, 16, 32];

function pullHighest(pile: Pile, draws: number, random: Draws): number {
  const { places } = pile.shape;
  let best = random.below(pile.count);
  for (let drawn = 1; drawn < draws; drawn++) {
    const slot = random.below(pile.count);
    if (places[pile.free[slot]][2] > places[pile.free[best]][2]) best = slot;
  }
  return pile.pull(best);
}

function attempt(shape: Shape, draws: number, random: Draws): number[] | undefined {
  const pile = pileOf(shape);
  const order = new Array<number>(shape.size);
  for (let done = 0; done < shape.size; done += 2) {
    if (pile.count < 2) return undefined;
    order[done] = pullHighest(pile, draws, random);
    order[done + 1] = pullHighest(pile, draws, random);
    pile.lift(order[done]);
    pile.lift(order[done + 1]);
  }
  return order;
}

const searched = new WeakMap<Shape, number[] | NoOrder>();

/** A random way through if one comes easily, and otherwise whatever an exact search finds. */
export function findOrder(shape: Shape, random: Draws): readonly number[] | NoOrder {
  if (shape.size % 2 === 1) return 'odd';
  for (const draws of DRAWS) {
    const order = attempt(shape, draws, random);
    if (order) return order;
  }
  const found = searched.get(shape) ?? searchOrder(shape);
  searched.set(shape, found);
  return found;
}

/** A sentence for the maker. */
export function explainNoOrder(why: NoOrder, { size }: Shape): string {
  if (why === 'odd') return `This layout has an odd number of tiles (${size}). Add one or take one away.`;
  const cure = 'Lower its tallest stack, or add tiles that lie free beside it.';
  if (why === 'unknown') return `No way to clear this layout was found, though there may be one. ${cure}`;
  return `This layout cannot be cleared: in any order, a tile comes to be the only free one. ${cure}`;
}
