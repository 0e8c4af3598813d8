// What a board is started from. It is plain JSON, and holds all the content that the rules read.
import type { Effect } from '../../../core/effects/effect.ts';

/** A row must fit in the 30 bits that a phone's JavaScript keeps as a small integer. */
export const LONGEST_SIDE = 30;
/** The floor of a square that is not part of the board. */
export const NO_FLOOR = -1;

/** What a square starts with, or a spawner gives. A kind is counted from 0, and a special or a cover from 1. */
export interface Filling {
  readonly kind?: number;
  readonly special?: number;
  readonly cover?: number;
  readonly layers?: number;
}

/** New pieces enter here. So many in a hundred are its filling, while the board has fewer than `most` of that cover. */
export interface Spawner extends Filling {
  readonly chance: number;
  readonly most?: number;
}

/** All that a plan says of a square beyond its floor and its cover. */
export interface Mark extends Omit<Filling, 'cover'> {
  readonly square: number;
  readonly exit?: boolean;
  readonly spawns?: Spawner;
  /** The square at which a piece that falls from this one comes out. */
  readonly portalTo?: number;
  readonly conveyor?: 'up' | 'right' | 'down' | 'left';
}

/** A board's shape. Squares are numbered row by row from the top left. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  /** The layers left to work on each square, or `NO_FLOOR`. */
  readonly floor: readonly number[];
  /** The cover on each square, counted from 1, or 0. */
  readonly covered: readonly number[];
  readonly marks?: readonly Mark[];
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
  /** With this it fills its square, and has no piece beneath. */
  readonly sort?: 'blocker' | 'item';
  /** For bringing an item down. */
  readonly points?: number;
}

export interface BadgeRule {
  readonly id: string;
  readonly weight: number;
  readonly effects: readonly Effect[];
}

export interface BoonRule {
  readonly id: string;
  readonly uses: number;
  /** Whether it can be used only before the first swap. */
  readonly booster?: boolean;
  readonly effects: readonly Effect[];
}

/** The id of the influence that a journey's effects act as. No file can have it. */
export const FROM_MODE = '';

/** A hardship, or what a journey brings. It acts as the board starts or, with `every`, after every so many moves. */
export interface Influence {
  readonly id: string;
  readonly every?: number;
  readonly effects: readonly Effect[];
}

/** A goal to break covers, bring items down, or make or fire specials. */
export interface Task {
  readonly verb: 'break' | 'bring' | 'make' | 'fire';
  /** A cover or a special, counted from 1. 0 is any special. */
  readonly of: number;
  /** Without this, none may be left on the board. */
  readonly count?: number;
}

export interface Goals {
  /** Whether the whole floor must be finished. */
  readonly floor: boolean;
  readonly collect: ReadonlyArray<{ readonly kind: number; readonly count: number }>;
  readonly score: number;
  readonly tasks?: readonly Task[];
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
  // Saves and logs are matched to a setup, so each of the rest is left out unless a game asks for it.
  /** Whether four in a block is a match, which makes a homing special. */
  readonly homing?: boolean;
  /** The specials that spare moves become at a win. */
  readonly finale?: readonly number[];
  /** Whether `stars` are moves to spare, and not scores. */
  readonly starsByMoves?: boolean;
  /** Idle seconds before a hint, or false for none. */
  readonly hint?: number | false;
  /** The boosters that were chosen, and are spent as the board is dealt. */
  readonly boosters?: readonly string[];
  /** The extra facts to give. */
  readonly watch?: readonly string[];
}

export const indexOfId = (list: ReadonlyArray<{ readonly id: string }>, id: string): number =>
  list.findIndex((item) => item.id === id);

/** Whether anything may keep pieces from falling straight down, which is much quicker to work out. */
export const mayDivert = ({ plan, covers }: Pick<Setup, 'plan' | 'covers'>): boolean =>
  plan.marks !== undefined || covers.some(({ sort }) => sort);
