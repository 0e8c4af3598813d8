// The exact solver. Taking tiles never blocks others, so only who pairs with whom matters. After a few careless games
// it searches the pairings, and the relaxed game judges each partial one. Locks only ever open, so they change nothing in that.
import { Random } from '../../../core/random.ts';
import { Chooser } from './clause-search.ts';
import { type Lock, LockedPile, type Pile, pileOf } from './pile.ts';
import { type Pair, pairsOf } from './places.ts';
import { playCarelessly } from './playout.ts';
import { Pairings, Relaxed } from './relaxed-game.ts';
import { byUrgency } from './schedule.ts';
import type { Shape } from './shape.ts';

export type Solution = { verdict: 'clearable'; pairs: Pair[] } | { verdict: 'impossible' | 'unknown' };

/** Whether to go on, after so many passes over the board. */
type Budget = (passes: number) => boolean;

const FIRST_PLAYOUTS = 16;
/** Steps of the search between one careless game and the next. */
const STEPS = 64;
/** With more ways than this to pair two tiles, a search would fill the memory, and careless games seldom fail. */
const MOST_CHOICES = 200_000;
/** After this many rounds the shape itself is tested: if it cannot be cleared, ruling out every pairing would take too long. */
const ROUND_TO_CHECK_SHAPE = 8;

interface Search {
  step(): Solution | undefined;
  passes(): number;
}

/** It begins with the pairs of `start`, a careless game that went far. */
function searchOf(pile: Pile, members: number[][], start: number[]): Search {
  const choices = members.reduce((sum, { length }) => sum + (length * (length - 1)) / 2, 0);
  if (choices > MOST_CHOICES) return { step: () => undefined, passes: () => 0 };
  const pairings = new Pairings(members);
  const game = new Relaxed(pile, pairings);
  const chooser = new Chooser(pairings.count, pairings.rows);
  chooser.suggest(pairsOf(start).map(([first, second]) => pairings.between(first, second)));
  const judge = (values: Int8Array) => (game.clears(values) ? undefined : game.waysOut());
  return {
    step() {
      const ending = chooser.step(judge);
      return ending === 'chosen' ? { verdict: 'clearable', pairs: pairsOf(game.order) } : ending && { verdict: ending };
    },
    passes: () => game.passes,
  };
}

/** Tiles match if their `labels` are equal. The same input and the same number of passes give the same answer. */
export function solveShape(
  shape: Shape,
  labels: readonly unknown[],
  budget: Budget,
  locks: readonly Lock[] = [],
): Solution {
  const distinct = Array.from(new Set(labels));
  const groups = labels.map((label) => distinct.indexOf(label));
  const members = distinct.map((): number[] => []);
  groups.forEach((group, tile) => {
    members[group].push(tile);
  });
  if (members.some((tiles) => tiles.length % 2 === 1)) return { verdict: 'impossible' };

  const pile = locks.length > 0 ? new LockedPile(shape, locks) : pileOf(shape);
  const random = Random.seeded('solve');
  let longest: number[] = [];
  let search: Search | undefined;
  for (let round = -FIRST_PLAYOUTS; ; round++) {
    const order = playCarelessly(pile, groups, random);
    if (order.length === shape.size) return { verdict: 'clearable', pairs: pairsOf(order) };
    if (order.length > longest.length) longest = order;
    if (round < 0) continue;
    if (round === ROUND_TO_CHECK_SHAPE && !byUrgency(shape)) return { verdict: 'impossible' };
    search ??= searchOf(pile, members, longest);
    for (let steps = 0; steps < STEPS; steps++) {
      const solution = search.step();
      if (solution) return solution;
      if (!budget(search.passes() + round)) return { verdict: 'unknown' };
    }
  }
}
