// The state of a game in play, and its moves and events.
import type { Game } from './game.ts';
import type { CardMove } from './moves.ts';
import type { Position, Seen } from './position.ts';

/** `any` is a plain shuffle. The others are proved winnable. */
export const DIFFICULTIES = ['easy', 'medium', 'hard', 'any'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Setup {
  readonly game: Game;
  readonly difficulty: Difficulty;
}

export interface Tallies {
  movesMade: number;
  redealsUsed: number;
  hintsUsed: number;
  undosUsed: number;
}

interface Progress {
  difficulty: Difficulty;
  /** It gives the shuffles from which the deal is chosen. */
  seed: number;
  /** The deal's number, or 0 until one is chosen. */
  deal: number;
  /** The most cards that have yet been seen or sent up, together, and the moves made since that last grew. */
  furthest: number;
  idle: number;
  resigned: boolean;
}

export interface State extends Position, Progress {
  /** Whether each card has been face up. A view has the faces of these cards only. */
  seen: boolean[];
  tallies: Tallies;
}

/** A state or a view that is only looked at. */
export interface View extends Seen, Readonly<Progress> {
  readonly seen: readonly boolean[];
  readonly tallies: Readonly<Tallies>;
}

/**
 * A game opens with `deal`, which takes one of its shuffles. Finding a winnable one takes time, so it is done before
 * that move and not in it: a page can then spread the work over frames, and a log replays without the solver.
 * `safe` sends up every safe card, and `finish` plays out a game that is as good as won.
 */
export type Move =
  | CardMove
  | { readonly type: 'deal'; readonly shuffle: number }
  | { readonly type: 'safe' | 'finish' | 'hint' | 'resign' };

/** A card that lies face up. */
export type Shown = [card: number, face: number];

export type Event =
  | { type: 'dealt'; deal: number; base: number; piles: Position['piles']; shown: Shown[] }
  | { type: 'carried'; from: string; to: string; cards: number[]; shown: Shown[]; uncovered?: number }
  | { type: 'hinted' };
