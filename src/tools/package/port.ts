// The contract of a port: a target of `baize package` that plays one kit's games in another engine.

import type { Place, Report } from '../../content/diagnostics.ts';
import type { GameData } from '../../player/game-data.ts';

/** What a folder is to hold, by paths with `/`. */
export type Files = Record<string, string | Uint8Array>;

/** A game that has passed its checks. */
export interface Exported<Content = unknown> {
  readonly data: GameData<Content>;
  /** On one line, in the game's own language. It may hold quotes and letters of any script. */
  readonly title: string;
  /** Nothing, for a lone file. */
  readonly folder?: string;
  /** Whether it has a `src/game.ts`. */
  readonly hasCode: boolean;
  /** The page's styles, with the game's tokens and fonts. */
  readonly style: string;
  readonly report: Report;
  /** Where a field of game.jsonc is written, or else its nearest parent. */
  at(...path: string[]): Place;
  /** The game's icon as a square PNG. */
  icon(side: number): Promise<Uint8Array>;
}

export interface Port<Content = unknown> {
  /** The name of the kit whose games it plays. */
  readonly kit: string;
  /** Gives the same bytes for the same game, and writes nothing. Its files are dropped if it reports an error. */
  make(game: Exported<Content>): Files | Promise<Files>;
  /** What to do next with the output. */
  advice(isZip: boolean): string;
}
