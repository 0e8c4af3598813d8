// How a kit adds a target of its own to `baize package`, such as a project for another engine.
import type { GameData } from '../player/game-data.ts';
import type { Place, Report } from './diagnostics.ts';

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

export interface Exporter<Content = unknown> {
  /** Gives the same bytes for the same game, and writes nothing. Its files are dropped if it reports an error. */
  make(game: Exported<Content>): Files | Promise<Files>;
  /** What to do next with the output. */
  advice(isZip: boolean): string;
}

/** By the word after `--for`. Each is loaded only when it is asked for. */
export type Exporters = Readonly<Record<string, () => Promise<Exporter<never>>>>;
