// What the studio's server and its interface say to each other. Both come from one copy of Baize, and nothing is stored.
import type { Diagnostic } from '../../content/diagnostics.ts';
import type { Situation } from '../../content/situation.ts';
import type { Choice } from '../../player/tabletop.ts';
import type { Interval } from '../lab/statistics.ts';
import type { Preset } from '../presets/kind.ts';

export interface Remark extends Diagnostic {
  /** The text of its line. */
  readonly excerpt?: string;
}

/** What the stand is to show. */
export interface Opening {
  readonly preset?: string;
  readonly situation: Situation;
  /** What the board was set up from, where that is more than a situation says: a date, or a player's ledger. */
  readonly choice?: Choice;
  /** Whose view, if not the situation's own. */
  readonly seat?: number;
  /** The window, if not the one that the board is set up for. */
  readonly size?: string;
  /** The move that it rests at, or plays again and again. Default: all are played. */
  readonly move?: number;
  readonly repeats?: boolean;
}

export interface Edited {
  /** Counted from the game's folder. */
  readonly file: string;
  readonly kind?: string;
  readonly id?: string;
  readonly situation?: Situation;
}

export interface Status {
  /** If this changes, the interface itself is out of date. */
  readonly session: string;
  readonly title: string;
  readonly kit?: string;
  readonly isBare: boolean;
  readonly isFolder: boolean;
  readonly hasJourney?: boolean;
  /** The number of the last good build, or 0. */
  readonly build: number;
  /** Whether the files as they now are do not build. */
  readonly failed: boolean;
  readonly remarks: readonly Remark[];
  readonly presets: ReadonlyArray<{ id: string; preset: Preset; faults?: readonly string[] }>;
  readonly edited?: Edited;
  readonly editor?: { kind: string; one: string; passed: string; ids: readonly string[] };
  /** What the command asked for. */
  readonly opening?: Opening;
}

export type Fields = Record<string, unknown>;

export interface Sheet {
  readonly file: string;
  /** A hash of the file's bytes. A save is refused if the file no longer has it. */
  readonly stamp: string;
  readonly fields: Fields;
}

export interface Draft {
  readonly id: string;
  readonly stamp: string;
  /** All of the file's fields, as they should be. */
  readonly fields: Fields;
}

export interface Trying extends Draft {
  readonly screen: string;
  readonly options: Readonly<Record<string, string>>;
}

export interface WinRate {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly interval: Interval;
}

/** The answer to a draft comes in lines: first its faults and its page, and then rates that grow surer. */
export type Tried = { remarks: Remark[]; page?: number } | { rates: WinRate[] };

export interface Measuring {
  readonly what: 'levels' | 'aims' | 'journey';
  readonly games: number;
}

export type Measured = { done: number; total: number } | { report: string };
