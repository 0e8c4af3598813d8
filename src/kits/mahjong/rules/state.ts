// The state of a board of mahjong solitaire, and its moves and events.
import type { DeepReadonly } from '../../../core/data.ts';
import type { Effect } from '../../../core/effects/effect.ts';
import type { Counts } from '../../../core/effects/venue.ts';
import type { Dealing } from './deal.ts';
import type { Coordinates, Pair } from './places.ts';

export const AIDS = ['hints', 'shuffles', 'undos'] as const;

export type Aid = (typeof AIDS)[number];

/** How many of each aid a board allows. `null` is any number. */
export type Rations = Record<Aid, number | null>;

/** What makes a tile special. A tile has one at most. */
export type Mark =
  /** Its face is hidden until it is free. */
  | { readonly type: 'veiled' }
  /** It cannot be taken until a pair that matches the kind `key` has been. */
  | { readonly type: 'sealed'; readonly key: number }
  /** It is hidden, and cannot be taken, until so many more pairs have been. */
  | { readonly type: 'rubble'; readonly pairs: number }
  /** It cannot be taken until a tile that touches it on its own layer has been. */
  | { readonly type: 'covered' }
  /** It matches any tile. There are two or none: the second takes on the kind that the first is paired with. */
  | { readonly type: 'wild' }
  /** It pays when it is taken. */
  | { readonly type: 'rich' | 'gem'; readonly currency: string; readonly amount: number };

export const MARKS = ['veiled', 'sealed', 'rubble', 'covered', 'wild', 'rich', 'gem'] as const;

/** In a view, the kind of a tile whose face is not on show. */
export const HIDDEN = -1;

export interface Boon {
  readonly id: string;
  readonly effects: readonly Effect[];
}

export interface Setup {
  places: readonly Coordinates[];
  /** By kind. Kinds match if these are equal. */
  groups: readonly number[];
  dealing: Dealing;
  rations: Rations;
  warns?: boolean;
  /** They shape the deal, in order. */
  effects?: readonly Effect[];
  /** The boons that the player brings, and how many of each. */
  boons?: readonly Boon[];
  satchel?: Counts;
}

/**
 * A tile is an index into the first four lists, and keeps that index wherever a shuffle takes it.
 * Copies of a state share their lists, and `survey` knows them by identity: replace a list, and never edit it.
 */
export interface Position {
  places: readonly Coordinates[];
  kinds: readonly number[];
  taken: readonly boolean[];
  marks: readonly (Mark | null)[];
  groups: readonly number[];
}

/** The first pair after which the board was proved lost, and the position in which it was taken. */
export interface Slip extends Position {
  pair: Pair;
  /** A pair that is proved to have led to a win. Without one, the board may have been lost earlier. */
  better: Pair | null;
}

export const TALLIES = ['movesMade', 'boonsUsed', 'tilesOpened', 'wildsTaken', 'treasuresTaken'] as const;

export type Tally = (typeof TALLIES)[number];

export interface State extends Position {
  rations: Rations;
  used: Record<Aid, number>;
  /** The pair that a hint is showing. */
  hint: Pair | null;
  resigned: boolean;
  /** Whether a dead end is told at once, only after a loss, or is not looked for, as when a bot tries moves out. */
  watch: 'warn' | 'silent' | 'off';
  /** Whether it is proved that pairs alone cannot clear the board. */
  doomed: boolean;
  slip: Slip | null;
  boons: readonly Boon[];
  satchel: Counts;
  boonsForbidden: boolean;
  earned: Counts;
  tallies: Record<Tally, number>;
}

/** `at` holds the tiles that the boon is aimed at: none, one or two. */
export type UseBoon = { type: 'boon'; boon: string; at: number[] };

/** The lower tile of a pair comes first. */
export type Move = { type: 'take'; tiles: Pair } | { type: 'hint' | 'shuffle' | 'resign' } | UseBoon;

export interface Moved {
  tile: number;
  from: Coordinates;
  to: Coordinates;
}

/** No event names a face, so none gives away a hidden tile. */
export type Event =
  | { type: 'taken'; tiles: Pair }
  | { type: 'hinted'; tiles: Pair }
  /** It is `reshaped` if tiles had to go to places that were empty. */
  | { type: 'shuffled'; moved: Moved[]; reshaped: boolean }
  | { type: 'swapped'; moved: Moved[] }
  | { type: 'marked' | 'lifted'; tile: number; mark: Mark['type'] }
  | { type: 'paid'; tile: number; currency: string; amount: number }
  | { type: 'rationed'; aid: Aid; change: number }
  | { type: 'boon'; boon: string };

export type Seen = DeepReadonly<State>;

export const takeMove = (a: number, b: number): Move => ({ type: 'take', tiles: a < b ? [a, b] : [b, a] });

export const positionOf = ({ places, kinds, taken, marks, groups }: Position): Position => ({
  places,
  kinds,
  taken,
  marks,
  groups,
});

export const isSamePosition = (a: Position, b: Position): boolean =>
  a.taken === b.taken && a.marks === b.marks && a.kinds === b.kinds && a.places === b.places && a.groups === b.groups;

export const copyOf = (state: Seen): State => ({
  ...(state as State),
  rations: { ...state.rations },
  used: { ...state.used },
  tallies: { ...state.tallies },
});

/** `Infinity` if the aid is not rationed. */
export const aidLeft = (state: Seen, aid: Aid): number =>
  Math.max(0, (state.rations[aid] ?? Infinity) - state.used[aid]);
