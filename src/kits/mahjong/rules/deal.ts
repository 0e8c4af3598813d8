// Dealing. The two tiles of each pair along a way through the shape are made to match, so the deal can be cleared.
import { upTo } from '../../../core/numbers.ts';
import type { Draws } from '../../../core/random.ts';
import { pairsOf } from './places.ts';
import { countStuck } from './playout.ts';
import { explainNoOrder, findOrder } from './removal-order.ts';
import { isOpen, type Shape } from './shape.ts';

/** How a board is dealt. */
export interface Dealing {
  /** The most groups of matching tiles. Each has four tiles, or more once these run out. */
  variety: number;
  /** The percentage of groups of four in which one tile is put under a matching one, where the shape allows. */
  bury: number;
  /** Deals several candidates, and keeps the one on which a careless bot gets stuck nearest to `stuck` games in 100. */
  careless?: { stuck: number; candidates: number; games: number };
  /** Whether any pairs clear the board. It overrides `bury` and `careless`, and may need a group for every pair. */
  isForgiving?: boolean;
}

interface Deal {
  /** By tile, counted from 0. Tiles match if these are equal. */
  groups: number[];
  /** A way through: each two tiles are a pair. */
  order: readonly number[];
}

const NONE = -1;

/** Reorders the pairs so that some are followed by a pair that lies partly under them. Each two such pairs are then given one face. */
function buryTwins(shape: Shape, order: readonly number[], pairs: number[], bury: number, random: Draws): number[] {
  const pairOf = new Array<number>(shape.size);
  order.forEach((tile, index) => {
    pairOf[tile] = index >> 1;
  });
  const buried = new Set<number>();
  for (const pair of pairs) {
    if (buried.has(pair) || !random.chance(bury, 100)) continue;
    const under = shape.under(order[2 * pair]).concat(shape.under(order[2 * pair + 1]));
    const choices = under.map((tile) => pairOf[tile]).filter((other) => !buried.has(other));
    if (choices.length > 0) buried.add(pair).add(random.pick(choices));
  }
  return Array.from(buried).concat(pairs.filter((pair) => !buried.has(pair)));
}

/**
 * Two pairs share a group only if all four tiles are free once the earlier groups have gone. However a player pairs
 * them, the earliest group that is left then always offers a move.
 */
function forgivingGroups(shape: Shape, order: readonly number[], variety: number, random: Draws): number[] {
  const groups = new Array<number>(shape.size).fill(NONE);
  let left = pairsOf(order);
  for (let group = 0; left.length > 0; group++) {
    const blocks = shape.blocksWithout(groups.map((each) => each !== NONE));
    const [first, ...rest] = left;
    const free = rest.filter((pair) => pair.every((tile) => isOpen(blocks[tile])));
    const second = free.length > 0 ? random.pick(free) : undefined;
    for (const tile of [...first, ...(second ?? [])]) groups[tile] = group % variety;
    left = rest.filter((pair) => pair !== second);
  }
  return groups;
}

function dealOnce(shape: Shape, { variety, bury, isForgiving }: Dealing, random: Draws): Deal {
  const order = findOrder(shape, random);
  if (typeof order === 'string') throw new Error(explainNoOrder(order, shape));
  if (isForgiving) return { groups: forgivingGroups(shape, order, variety, random), order };
  const shuffled = random.shuffle(upTo(shape.size / 2));
  const pairs = bury > 0 ? buryTwins(shape, order, shuffled, bury, random) : shuffled;
  const groups = new Array<number>(shape.size).fill(NONE);
  for (let index = 0; index < pairs.length; index++) {
    const group = (index >> 1) % variety;
    groups[order[2 * pairs[index]]] = group;
    groups[order[2 * pairs[index] + 1]] = group;
  }
  return { groups, order };
}

/** Throws if the shape cannot be cleared. */
export function dealShape(shape: Shape, dealing: Dealing, random: Draws): Deal {
  let best = dealOnce(shape, dealing, random);
  if (!dealing.careless || dealing.isForgiving) return best;
  const { stuck, candidates, games } = dealing.careless;
  const missOf = ({ groups }: Deal): number => Math.abs(100 * countStuck(shape, groups, games, random) - stuck * games);
  let least = missOf(best);
  for (let dealt = 1; dealt < candidates && least > 0; dealt++) {
    const candidate = dealOnce(shape, dealing, random);
    const miss = missOf(candidate);
    if (miss >= least) continue;
    best = candidate;
    least = miss;
  }
  return best;
}
