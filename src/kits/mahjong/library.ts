// Dealing and solving as the package offers them: on plain lists, which are checked, since they come from anywhere.
import { Random } from '../../core/random.ts';
import { dealShape } from './rules/deal.ts';
import { type Coordinates, faultInPlaces, MOST_TILES, type Pair, pairsOf, samePlace } from './rules/places.ts';
import { Shape } from './rules/shape.ts';
import { type Solution, solveShape } from './rules/solve.ts';

/** `[x, y, z]` for each tile: its top left corner in half tiles, and its layer. */
type Tiles = ReadonlyArray<readonly number[]>;

interface DealOptions {
  /** The same seed gives the same deal. */
  seed: string | number;
  /** From 0 to 100: how often a tile is put under one of its own kind, which makes the order matter. Default: 0. */
  bury?: number;
}

interface SolveOptions {
  /** The verdict is `unknown` if it takes longer. Default: 2000. */
  budgetMs?: number;
  /** Lists of kinds that all match each other. */
  groups?: ReadonlyArray<readonly number[]>;
}

let latest = new Shape([]);

const isLatest = (places: readonly Coordinates[]): boolean =>
  places?.length === latest.size &&
  latest.places.every((place, tile) => places[tile]?.length === 3 && samePlace(place, places[tile]));

/** Callers tend to use one layout many times, and may edit it between, so it is remembered by value. */
function shapeFor(tiles: Tiles): Shape {
  const places = tiles as readonly Coordinates[];
  if (isLatest(places)) return latest;
  const fault = faultInPlaces(places);
  if (fault) throw new TypeError(fault);
  latest = new Shape(places.map(([x, y, z]) => [x, y, z]));
  return latest;
}

/**
 * Gives each tile a kind, in fours and one pair if need be, and lists pairs that clear the board in that order.
 * Throws if the layout has an odd count or cannot be cleared.
 */
export function deal(tiles: Tiles, options: DealOptions): { kinds: number[]; pairs: Pair[] } {
  const { seed, bury = 0 } = options ?? {};
  if (typeof seed !== 'string' && typeof seed !== 'number') throw new TypeError('A deal needs { seed: "any text" }.');
  if (!(bury >= 0 && bury <= 100)) throw new RangeError(`bury must be from 0 to 100, not ${bury}.`);
  const { groups, order } = dealShape(shapeFor(tiles), { variety: MOST_TILES, bury }, Random.seeded(String(seed)));
  return { kinds: groups, pairs: pairsOf(order) };
}

/** Decides whether a deal can be cleared. `clearable` comes with the pairs to take, and `impossible` is proved. */
export function solve(tiles: Tiles, kinds: ArrayLike<number>, options: SolveOptions = {}): Solution {
  const { budgetMs = 2000, groups = [] } = options;
  const end = Date.now() + budgetMs;
  const shape = shapeFor(tiles);
  if (kinds?.length !== shape.size) throw new TypeError(`There must be a kind for each of the ${shape.size} tiles.`);
  if (!(budgetMs >= 0)) throw new RangeError(`budgetMs must be 0 or more, not ${budgetMs}.`);
  const labels = Array.from(kinds, (kind) => {
    const own = groups.filter((group) => group.includes(kind));
    if (own.length > 1) throw new RangeError(`Kind ${kind} is in more than one group.`);
    return own[0] ?? kind;
  });
  return solveShape(shape, labels, () => Date.now() < end);
}
