// The state of a board of mahjong solitaire, its moves and events, and what can be read from it.
import type { DeepReadonly } from '../../../core/data.ts';
import type { Dealing } from './deal.ts';
import type { Pair, Place } from './places.ts';
import { blockage, isOpen, shapeOf } from './shape.ts';

export const AIDS = ['hints', 'shuffles', 'undos'] as const;

export type Aid = (typeof AIDS)[number];

/** How many of each aid a board allows. `null` is any number. */
export type Rations = Record<Aid, number | null>;

export interface Setup {
  places: readonly Place[];
  /** By kind. Kinds match if these are equal. */
  groups: readonly number[];
  dealing: Dealing;
  rations: Rations;
}

/** A tile is an index into the first three lists. It keeps that index and its kind wherever a shuffle takes it. */
export interface State {
  /** Shared between copies of a state, as `groups` is: replace the list, and never edit it. */
  places: readonly Place[];
  kinds: number[];
  taken: boolean[];
  groups: readonly number[];
  rations: Rations;
  used: Record<Aid, number>;
  /** The pair that a hint is showing. */
  hint: Pair | null;
  resigned: boolean;
}

/** The lower tile of a pair comes first. */
export type Move = { type: 'take'; tiles: Pair } | { type: 'hint' } | { type: 'shuffle' } | { type: 'resign' };

export type Event =
  | { type: 'taken'; tiles: Pair }
  | { type: 'hinted'; tiles: Pair }
  /** It is `reshaped` if tiles had to go to places that were empty. */
  | { type: 'shuffled'; moved: { tile: number; from: Place; to: Place }[]; reshaped: boolean };

export type Seen = DeepReadonly<State>;

export const takeMove = (a: number, b: number): Move => ({ type: 'take', tiles: a < b ? [a, b] : [b, a] });

export const groupOf = (state: Seen, tile: number): number => state.groups[state.kinds[tile]];

export const matches = (state: Seen, a: number, b: number): boolean => groupOf(state, a) === groupOf(state, b);

export function tilesLeft({ taken }: Seen): number[] {
  const tiles: number[] = [];
  for (let tile = 0; tile < taken.length; tile++) if (!taken[tile]) tiles.push(tile);
  return tiles;
}

export function freeTiles(state: Seen): number[] {
  const blocks = shapeOf(state.places).blocksWithout(state.taken);
  return tilesLeft(state).filter((tile) => isOpen(blocks[tile]));
}

export function freePairs(state: Seen): Pair[] {
  const free = freeTiles(state);
  const groups = free.map((tile) => groupOf(state, tile));
  const pairs: Pair[] = [];
  for (let first = 0; first < free.length; first++) {
    for (let second = first + 1; second < free.length; second++) {
      if (groups[first] === groups[second]) pairs.push([free[first], free[second]]);
    }
  }
  return pairs;
}

/** What keeps a tile from being taken: the tiles above it, or failing that those on its two sides. */
export function obstacle(state: Seen, tile: number): { why: 'covered' | 'flanked'; by: number[] } | undefined {
  const { places } = state;
  const blockers = tilesLeft(state).filter((other) => blockage(places[other], places[tile]) > 0);
  if (isOpen(blockers.reduce((blocks, other) => blocks + blockage(places[other], places[tile]), 0))) return undefined;
  const above = blockers.filter((other) => places[other][2] > places[tile][2]);
  return above.length > 0 ? { why: 'covered', by: above } : { why: 'flanked', by: blockers };
}

/** `Infinity` if the aid is not rationed. */
export const aidLeft = (state: Seen, aid: Aid): number =>
  Math.max(0, (state.rations[aid] ?? Infinity) - state.used[aid]);

export const isCleared = (state: Seen): boolean => !state.taken.includes(false);

export const isStuck = (state: Seen): boolean => !isCleared(state) && freePairs(state).length === 0;
