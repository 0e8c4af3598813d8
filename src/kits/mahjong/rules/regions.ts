// What mahjong's effects act on, and the places that they can name. A spot is a tile that is still on the board.
import type { Region } from '../../../core/effects/effect.ts';
import type { MahjongTurn } from './changes.ts';
import { wayFrom } from './dead-ends.ts';
import { freeTiles, groupOf, hidesFace, isLock, liesOnTop, tilesLeft, twinsOf } from './free-tiles.ts';
import type { Pair } from './places.ts';
import type { State } from './state.ts';

export class World {
  constructor(
    readonly state: State,
    readonly turn: MahjongTurn,
    /** The tiles that a boon is aimed at. */
    readonly aims: readonly number[] = [],
    private known?: readonly Pair[],
  ) {}

  /** A way to clear the board, along which hardships are laid so that it stays one. It is empty if none is found. */
  way(): readonly Pair[] {
    this.known ??= wayFrom(this.state) ?? [];
    return this.known;
  }

  /** After tiles have moved or gone. */
  forgetWay(): void {
    this.known = undefined;
  }

  /** The tiles that go before this one on the way. */
  before(tile: number): number[] {
    const index = this.way().findIndex((pair) => pair.includes(tile));
    return ([] as number[]).concat(...this.way().slice(0, Math.max(0, index)));
  }
}

export const canMove = ({ marks }: State, tile: number): boolean => !isLock(marks[tile]) && !hidesFace(marks[tile]);

function two({ state, aims: [first, second] }: World): number[] {
  const isSound =
    freeTiles(state).includes(first) && canMove(state, second) && groupOf(state, first) !== groupOf(state, second);
  return isSound ? [first, second] : [];
}

const leftOf = ({ state }: World, tiles: readonly number[]): number[] => tiles.filter((tile) => !state.taken[tile]);

export const PLACES: Record<string, Region<World>> = {
  board: { spots: ({ state }) => tilesLeft(state) },
  top: { spots: ({ state }) => tilesLeft(state).filter((tile) => liesOnTop(state, tile)) },
  buried: { spots: ({ state }) => tilesLeft(state).filter((tile) => !liesOnTop(state, tile)) },
  free: { spots: ({ state }) => freeTiles(state) },
  tile: { aimed: true, spots: (world, aim) => leftOf(world, [aim]) },
  kind: {
    aimed: true,
    spots: (world, aim) =>
      hidesFace(world.state.marks[aim]) ? [] : leftOf(world, [aim, ...twinsOf(world.state, aim)]),
  },
  around: {
    aimed: true,
    reaches: true,
    spots({ state }, aim, { reach = 1 }) {
      const isNear = (tile: number, axis: number) =>
        Math.abs(state.places[tile][axis] - state.places[aim][axis]) <= 2 * reach;
      return tilesLeft(state).filter((tile) => isNear(tile, 0) && isNear(tile, 1));
    },
  },
  two: { aimed: true, spots: (world) => leftOf(world, two(world)) },
};
