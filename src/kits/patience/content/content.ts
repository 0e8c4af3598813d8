// What the kit hands to a page.
import type { Game } from '../rules/game.ts';
import type { Difficulty } from '../rules/state.ts';

export interface NamedGame {
  readonly id: string;
  /** The keys of its words. */
  readonly name: string;
  readonly note?: string;
  readonly game: Game;
}

export interface Content {
  readonly games: readonly NamedGame[];
  readonly difficulty: Difficulty;
  readonly daily: boolean;
}
