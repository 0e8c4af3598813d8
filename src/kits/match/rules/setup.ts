// What a board is started from. It is plain JSON, and holds all the content that the rules read.
import type { Effect } from '../../../core/effects/effect.ts';

/** A row must fit in the 30 bits that a phone's JavaScript keeps as a small integer. */
export const LONGEST_SIDE = 30;
/** The floor of a square that is not part of the board. */
export const NO_FLOOR = -1;

/** A board's shape. Squares are numbered row by row from the top left. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  /** The layers left to work on each square, or `NO_FLOOR`. */
  readonly floor: readonly number[];
  /** The cover on each square, counted from 1, or 0. */
  readonly covered: readonly number[];
}

/** A match that it is part of, a match on a square beside it, or a special or an effect that clears it. */
export type Breaker = 'match' | 'neighbour' | 'blast';

export interface CoverRule {
  readonly id: string;
  readonly layers: number;
  readonly brokenBy: readonly Breaker[];
  readonly canMatch: boolean;
  readonly canMove: boolean;
  readonly spreads: boolean;
}

export interface BadgeRule {
  readonly id: string;
  readonly weight: number;
  readonly effects: readonly Effect[];
}

export interface BoonRule {
  readonly id: string;
  readonly uses: number;
  readonly effects: readonly Effect[];
}

/** The id of the influence that a journey's effects act as. No file can have it. */
export const JOURNEY = '';

/** A hardship, or what a journey brings. It acts as the board starts or, with `every`, after every so many moves. */
export interface Influence {
  readonly id: string;
  readonly every?: number;
  readonly effects: readonly Effect[];
}

export interface Goals {
  /** Whether the whole floor must be finished. */
  readonly floor: boolean;
  readonly collect: ReadonlyArray<{ readonly kind: number; readonly count: number }>;
  readonly score: number;
}

export interface Points {
  readonly piece: number;
  /** More for each piece, for each fall that came before it in the move. */
  readonly cascade: number;
  readonly layer: number;
  readonly special: number;
  readonly spareMove: number;
}

export interface Setup {
  readonly plan: Plan;
  /** If set, each deal makes a new shape from the plan's squares, with about this many holes in a hundred. */
  readonly holes?: number;
  /** The most layers that a square's floor can have. */
  readonly thickest: number;
  readonly kinds: readonly string[];
  readonly moves: number;
  readonly goals: Goals;
  /** The scores for a second and a third star. A win is the first. */
  readonly stars: readonly number[];
  readonly points: Points;
  readonly covers: readonly CoverRule[];
  readonly badges: readonly BadgeRule[];
  /** How many new pieces in a hundred have a badge. */
  readonly badgeChance: number;
  readonly boons: readonly BoonRule[];
  readonly influences: readonly Influence[];
  readonly currencies: readonly string[];
}

export const indexOfId = (list: ReadonlyArray<{ readonly id: string }>, id: string): number =>
  list.findIndex((item) => item.id === id);
