// What a kit can offer to a mode that wraps it: how to set a board up, its verbs, its facts, and whether it is stuck.
import { type DeepReadonly, own } from '../data.ts';
import type { Rules, Turn } from '../rules.ts';
import type { Effect } from './effect.ts';

/** Numbers by id or name. One that is missing is 0. */
export type Counts = Readonly<Record<string, number>>;

export const countOf = (counts: Counts, key: string): number => own(counts, key) ?? 0;

/** What a mode brings to a level. */
export interface Modifiers {
  /** The value of each of the kit's options, such as `difficulty`. */
  readonly options: Readonly<Record<string, string>>;
  /** The board's area, in CSS pixels. */
  readonly screen: { readonly width: number; readonly height: number };
  /** Effects that shape the deal, in order. None is aimed. */
  readonly effects: readonly Effect[];
  /** How many of each boon the player brings. The kit's own rules and board play them. */
  readonly boons: Counts;
  /** The boosters among them that the player chose. The kit spends one of each as it deals. */
  readonly boosters?: readonly string[];
  /** A set of pieces, in place of the level's own. */
  readonly pieces?: readonly string[];
  /** The extra facts that the mode's content names, each as `name` or `name.of`. `facts` then gives these too. */
  readonly watch?: readonly string[];
  /** What the player has yet to meet, and the board must do without: `badges`, `curses`, or both. */
  readonly without?: readonly string[];
  /** The strength of whatever is cursed on the board, as a percentage. */
  readonly curseStrength?: number;
  /** The boons that `addBoon` may bring while the board is in play. */
  readonly onSale?: readonly string[];
}

export interface Venue<Setup, State, Move, Event, View = State> {
  readonly rules: Rules<Setup, State, Move, Event, View>;
  setupFor(level: string, modifiers: Modifiers): Setup;
  /**
   * Runs unaimed effects between moves, even on a board that is stuck or out of moves, and leaves it at rest.
   * If none of them would do anything it changes nothing and returns false.
   */
  act(state: State, effects: readonly Effect[], turn: Turn<Event>): boolean;
  /** Whole numbers about the board so far. Every kit has `movesMade` and `boonsUsed`. */
  facts(state: DeepReadonly<State>): Counts;
  /** Whether the player cannot go on without help, having no move to make or no moves left. */
  stuck(state: DeepReadonly<State>): boolean;
  boonsLeft(state: DeepReadonly<State>): Counts;
  /** Puts one more of a boon that is `onSale` into the player's hands. */
  addBoon?(state: State, boon: string): void;
  /** On a board that has just been lost: each boon in hand that would let play go on, with the move that uses it. */
  rescues?(state: DeepReadonly<State>): Array<{ boon: string; move: Move }>;
  /** The currencies that the board has paid so far. */
  earned(state: DeepReadonly<State>): Counts;
}

export type AnyVenue = Venue<unknown, unknown, unknown, unknown, unknown>;
