// A shuffle keeps the same tiles and gives them new places, along a fresh way through, so the board can be cleared again.
import type { Draws } from '../../../core/random.ts';
import { groupOf, tilesLeft } from './free-tiles.ts';
import { type Coordinates, pairsOf } from './places.ts';
import { findOrder } from './removal-order.ts';
import { type Shape, shapeOf } from './shape.ts';
import type { Seen } from './state.ts';

/** The places of a shape in the order of a way through, if it has one. */
function wayThrough(shape: Shape, random: Draws): Coordinates[] | undefined {
  const order = findOrder(shape, random);
  return typeof order === 'string' ? undefined : order.map((tile) => shape.places[tile]);
}

/** The tiles in random matching pairs, one after another. */
function inPairs(state: Seen, tiles: number[], random: Draws): number[] {
  const mixed = random.shuffle(tiles.slice());
  const sorted = mixed
    .map((tile, rank) => ({ tile, rank, group: groupOf(state, tile) }))
    .sort((a, b) => a.group - b.group || a.rank - b.rank)
    .map(({ tile }) => tile);
  const spare = sorted.splice(0, sorted.length % 2);
  return spare.concat(...random.shuffle(pairsOf(sorted)));
}

/**
 * Where every tile goes, and the `order` in which they can then be taken. If the places in use cannot be cleared with
 * any faces, the tiles move to the last places on a way through the whole layout. The taken tiles are given the other
 * places, so that the layout keeps its outline.
 */
export function shufflePlaces(
  state: Seen,
  random: Draws,
): { places: Coordinates[]; order: number[]; reshaped: boolean } {
  const whole = shapeOf(state.places);
  const left = tilesLeft(state);
  const places = state.places.slice();
  const inUse = wayThrough(whole.part(left), random);
  const taken = inUse ? [] : places.map((_, tile) => tile).filter((tile) => state.taken[tile]);
  // Only a posed board can lack a way through its whole layout. A single column has all its tiles free.
  const way = inUse ?? wayThrough(whole, random) ?? places.map((_, row): Coordinates => [0, 2 * row, 0]);
  const order = inPairs(state, left.slice(), random);
  taken.concat(order).forEach((tile, index) => {
    places[tile] = way[index];
  });
  return { places, order, reshaped: !inUse };
}
