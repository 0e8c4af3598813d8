// The state of a board, its moves and its events. The state is a few lists of small integers, so a copy is a few slices.
import type { DeepReadonly } from '../../../core/data.ts';
import type { Turn } from '../../../core/rules.ts';
import type { Piece } from './piece.ts';
import type { Setup } from './setup.ts';
import type { Blast } from './specials.ts';

/** What a board counts, in the order of `State.counts`. The pieces collected of each kind follow, then any tallies. */
export const COUNTED = [
  'movesMade',
  'piecesCleared',
  'floorWorked',
  'coversBroken',
  'specialsMade',
  'specialsFired',
  'specialsCombined',
  'badgesFired',
  'boonsUsed',
  'shuffles',
  'longestCascade',
] as const;
export const MOVES_MADE = 0;
export const CLEARED = 1;
export const FLOOR_WORKED = 2;
export const COVERS_BROKEN = 3;
export const SPECIALS_MADE = 4;
export const SPECIALS_FIRED = 5;
export const SPECIALS_COMBINED = 6;
export const BADGES_FIRED = 7;
export const BOONS_USED = 8;
export const SHUFFLES = 9;
export const LONGEST_CASCADE = 10;
export const COLLECTED = 11;

/** The numbers that the bar shows. */
interface Tally {
  moves: number;
  score: number;
  /** The sum of the floor's layers. */
  floorLeft: number;
  counts: number[];
  /** How much has been given of each currency. It is replaced, never edited, so copies can share it. */
  purse: readonly number[];
}

export interface State extends Tally {
  readonly setup: Setup;
  readonly width: number;
  readonly height: number;
  readonly pieces: Piece[];
  /** A number for each piece that stays with it as it moves, so that a view can follow it. */
  readonly serials: number[];
  readonly floor: number[];
  nextSerial: number;
  /** How many pieces are covered, with blockers and items. */
  coversLeft: number;
  badgeChance: number;
  /** The uses left of each boon. Like `purse`, it is replaced and never edited. */
  boons: readonly number[];
  boonsForbidden: boolean;
}

export type Seen = DeepReadonly<State>;

export const copy = (state: Seen): State => ({
  setup: state.setup,
  width: state.width,
  height: state.height,
  pieces: state.pieces.slice(),
  serials: state.serials.slice(),
  floor: state.floor.slice(),
  nextSerial: state.nextSerial,
  coversLeft: state.coversLeft,
  moves: state.moves,
  score: state.score,
  floorLeft: state.floorLeft,
  counts: state.counts.slice(),
  purse: state.purse,
  badgeChance: state.badgeChance,
  boons: state.boons,
  boonsForbidden: state.boonsForbidden,
});

/** `from` is the lower square, unless two specials are combined: that happens at `to`, so either way round is a move. */
export interface Swap {
  from: number;
  to: number;
}

export interface UseBoon {
  boon: string;
  /** The square that it is aimed at, if it needs one. */
  at?: number;
}

export type Move = Swap | UseBoon;

/** A piece's way from one square to another. A new piece comes `from` a square above the board, which has a number below 0. */
export interface Trip {
  serial: number;
  piece: Piece;
  from: number;
  to: number;
}

/** An event's parent is what caused it: a clear names its match or blast, and a blast names the clear that set it off. */
export type Event =
  | { type: 'swap'; journeys: Trip[] }
  | { type: 'match'; squares: number[]; kind: number; special: number; square: number }
  | { type: 'combine'; square: number; specials: number[] }
  | { type: 'blast'; square: number; kind: number; blast: Blast }
  | { type: 'prism'; square: number; kind: number }
  | { type: 'homing'; square: number; to: number; kind: number; carries: number }
  | { type: 'badge'; square: number; badge: string }
  | { type: 'boon'; square: number; boon: string }
  | { type: 'influence'; influence: string }
  | { type: 'spread'; square: number }
  | { type: 'clear'; square: number; serial: number; piece: Piece; points: number }
  | { type: 'break'; square: number; serial: number; piece: Piece }
  | { type: 'deliver'; square: number; serial: number; piece: Piece }
  | { type: 'make'; square: number; serial: number; piece: Piece }
  | { type: 'change'; square: number; serial: number; was: Piece; piece: Piece }
  | { type: 'floor'; square: number; was: number; layers: number }
  | { type: 'gain'; of: 'moves' | 'score' | 'badgeChance' | 'currency'; amount: number; currency?: string }
  | { type: 'forbid' }
  /** Ends a wave: everything since the last fall happened together. `depth` counts the move's waves from 1. */
  | { type: 'wave'; depth: number; tally: Tally }
  | { type: 'fall'; journeys: Trip[] }
  /** A fall by way of blockers, portals or spawners: each step from one square to the next, in order. */
  | { type: 'flow'; steps: Trip[] }
  | { type: 'convey'; journeys: Trip[] }
  | { type: 'finale' }
  | { type: 'shuffle'; journeys: Trip[] }
  | { type: 'win'; bonus: number };

export type MatchTurn = Turn<Event>;
