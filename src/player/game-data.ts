// Everything that the build hands to a page, apart from code and styles. It is plain JSON.
import type { Json } from '../core/data.ts';

/** A text with `{placeholders}`, or one for each plural category (`one`, `few`, ..., always `other`). */
export type Line = string | Record<string, string>;

export interface Language {
  /** Such as `en` or `pt-BR`. */
  code: string;
  /** What it calls itself. */
  name: string;
  rightToLeft?: boolean;
  /**
   * The plural category of each count, since old phones cannot work it out. Letter n is the first of the category of n
   * (`z`ero, `o`ne, `t`wo, `f`ew, `m`any), and a dash or no letter is `other`. A count past 199 is read at 100 + n % 100.
   */
  plurals: string;
  /** Every line that the game can ask for, by its dotted key. */
  lines: Record<string, Line>;
}

export interface Credit {
  what: string;
  by: string;
  licence?: string;
  /** Shown as text, never as a link. */
  address?: string;
}

/** Old names and what each is called now, so that saves follow. */
interface Renamed {
  /** The game's earlier ids. */
  game: string[];
  levels: Record<string, string>;
  fields: Record<string, string>;
}

export interface GameData<Content = unknown> {
  id: string;
  version: string;
  /** A hash of the code that rules come from: the game's own `src/`, or a PuzzleScript source. */
  code: string;
  /** The first is the game's own. Its title is the line `game.title`, and `game.tagline` may be empty. */
  languages: Language[];
  /** `data:` addresses, by name. */
  pictures: Record<string, string>;
  /** The name of the picture on the title screen. */
  cover?: string;
  credits: Credit[];
  /** The game's own saved fields, with their defaults. */
  saved: Record<string, Json>;
  renamed: Renamed;
  /** The options that the maker has switched off, each with the value that it keeps. */
  options?: Record<string, string>;
  /** What the kit made of the content files. */
  content: Content;
  /** A way to win each level that has one built in, for hints: each move in order, with its seat. */
  solutions?: Record<string, Array<{ seat: number; move: Json }>>;
  /** What each system made of its content, under the system's name. */
  [system: string]: unknown;
}

/** An id without the random ending that `baize new` gives it, for file names and seeds. */
export const plainId = (id: string): string => id.replace(/-id[0-9a-f]{8}$/, '');
