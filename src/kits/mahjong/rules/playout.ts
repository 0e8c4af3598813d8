// A careless player, who takes any free pair. It measures how trappy a deal is, and is the solver's first try.
import type { Draws } from '../../../core/random.ts';
import { type Pile, pileOf } from './pile.ts';
import type { Shape } from './shape.ts';

/** Plays until no pair is free. Tiles match if their `groups` are equal. Returns the tiles in the order taken. */
export function playCarelessly(pile: Pile, groups: readonly number[], random: Draws): number[] {
  const { free, shape } = pile.fill();
  const order: number[] = [];
  const seen = new Int16Array(groups.reduce((most, group) => Math.max(most, group), 0) + 1);
  const earlierTwins = new Int16Array(shape.size);
  for (;;) {
    let pairs = 0;
    for (let slot = 0; slot < pile.count; slot++) {
      earlierTwins[slot] = seen[groups[free[slot]]]++;
      pairs += earlierTwins[slot];
    }
    if (pairs === 0) return order;
    for (let slot = 0; slot < pile.count; slot++) seen[groups[free[slot]]] = 0;

    let skip = random.below(pairs);
    let later = 0;
    while (skip >= earlierTwins[later]) skip -= earlierTwins[later++];
    let earlier = 0;
    while (groups[free[earlier]] !== groups[free[later]] || skip-- > 0) earlier++;

    const first = pile.pull(later);
    const second = pile.pull(earlier);
    pile.lift(first);
    pile.lift(second);
    order.push(first, second);
  }
}

/** How many of so many careless games get stuck. */
export function countStuck(shape: Shape, groups: readonly number[], games: number, random: Draws): number {
  const pile = pileOf(shape);
  let stuck = 0;
  for (let game = 0; game < games; game++) if (playCarelessly(pile, groups, random).length < shape.size) stuck++;
  return stuck;
}
