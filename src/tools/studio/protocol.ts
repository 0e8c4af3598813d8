// What the studio's server and its interface say to each other. Both come from one copy of Baize, and nothing is stored.
import type { Choices, Diagnostic } from '../../content/diagnostics.ts';
import type { Mark } from '../../content/fields.ts';
import type { Curve } from '../../content/generator.ts';
import type { Situation } from '../../content/situation.ts';
import type { Choice } from '../../player/tabletop.ts';
import type { Offered } from '../lab/outline.ts';
import type { Mark as TuningMark, WrittenAim } from '../lab/section.ts';
import type { Solved } from '../lab/solve.ts';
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
  /** The whole path of its folder, or of its one file. */
  readonly game: string;
  readonly title: string;
  readonly kit?: string;
  readonly isBare: boolean;
  readonly isFolder: boolean;
  readonly hasJourney?: boolean;
  readonly hasChart?: boolean;
  /** The number of the last good build, or 0. */
  readonly build: number;
  /** Whether the files as they now are do not build. */
  readonly failed: boolean;
  readonly remarks: readonly Remark[];
  readonly presets: ReadonlyArray<{ id: string; preset: Preset; faults?: readonly string[] }>;
  readonly edited?: Edited;
  readonly editor?: { kind: string; passed: string };
  /** The text file that the kit's source editor opens. */
  readonly source?: string;
  /** What has forms: each kind of content, and game.jsonc. */
  readonly kinds: readonly KindInfo[];
  /** What the command asked for. */
  readonly opening?: Opening;
}

/** A kit that a game can be started from. */
export interface KitInfo {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** A `data:` address. */
  readonly cover?: string;
}

/** What a folder holds, for choosing a game or the place of a new one. Paths are whole. */
export interface Place {
  readonly path: string;
  readonly parent?: string;
  readonly games: ReadonlyArray<{ name: string; path: string }>;
  readonly folders: ReadonlyArray<{ name: string; path: string }>;
}

export interface KindInfo {
  readonly name: string;
  readonly one: string;
}

/** game.jsonc is edited as a kind with one file. */
export const SETTINGS = 'game.jsonc';

/** Any text file of a game is edited as this kind. Its id is its path in the game, and its one field is `text`. */
export const TEXTS = 'text files';

/** What is gathered from several files, such as the words, is edited as this kind. See views/view.ts. */
export const VIEWS = 'gathered views';

/** A picture that has been added. `namesake` is one that already had the name that it wanted. */
export interface Added {
  readonly name: string;
  readonly namesake?: string;
  readonly change: number;
}

export interface TextFile {
  readonly id: string;
  /** As faults name it. */
  readonly path: string;
}

export interface Listed {
  readonly id: string;
  readonly name: string;
  readonly stamp: string;
}

/** The files of each kind, in the game's order. */
export type Catalogue = Readonly<Record<string, readonly Listed[]>>;

/** The answer to a change in a list of files: the file to show next, and the number by which the change is undone. */
export interface Done {
  readonly id: string;
  readonly change: number;
}

/** A JSON Schema, as far as forms read one, with the marks of content/fields.ts. */
export interface FormSchema {
  readonly type?: string | readonly string[];
  readonly mark?: Mark | { readonly is: 'colour' };
  /** A field beside it that may not be given too. */
  readonly insteadOf?: string;
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly examples?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly items?: FormSchema | false;
  readonly prefixItems?: readonly FormSchema[];
  readonly properties?: Readonly<Record<string, FormSchema>>;
  readonly required?: readonly string[];
  readonly propertyNames?: FormSchema;
  readonly additionalProperties?: FormSchema | boolean;
  readonly anyOf?: readonly FormSchema[];
  readonly oneOf?: readonly FormSchema[];
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, FormSchema>>;
}

/** A draft's faults and, if it has none, its page and where in the game it can be seen. */
export interface Checked {
  readonly remarks: readonly Remark[];
  readonly page?: number;
  readonly situation?: Situation;
  /** What the game's checks would accept, by each field's whole name. */
  readonly choices?: Choices;
}

export type Fields = Record<string, unknown>;

export interface Sheet {
  readonly file: string;
  /** A hash of the file's bytes. A save is refused if the file no longer has it. */
  readonly stamp: string;
  readonly fields: Fields;
  /** For a view: whatever else is needed to show it. */
  readonly about?: unknown;
}

export interface Draft {
  /** Default: the kind that the kit's editor draws. */
  readonly kind?: string;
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

export interface Measuring extends Pick<WrittenAim, 'bot' | 'careless' | 'options'> {
  readonly what: 'levels' | 'events' | 'aims' | 'journey';
  readonly games: number;
}

export interface Progress {
  readonly done: number;
  readonly total: number;
  readonly stage?: string;
}

/** A level that the bots did not play. */
export interface LeftOut {
  readonly name: string;
  readonly why: string;
}

/** What the lab found. `verdicts` are the solver's, on a puzzle. There is no report if every level was left out. */
export interface Findings {
  readonly report?: string;
  readonly verdicts?: ReadonlyArray<Pick<Solved, 'name' | 'verdict'> & { text: string }>;
  readonly leftOut: readonly LeftOut[];
}

export type Measured = Progress | Findings;

/** A number that is written in a file, or in each level's, with a range in which it might be tuned. */
export interface Tunable extends Pick<TuningMark, 'file' | 'field' | 'from' | 'to'> {
  /** What holds it, in words. */
  readonly owner: string;
}

/** What a game offers the lab. */
export interface Survey {
  /** Each id is what an aim calls the level. */
  readonly levels: ReadonlyArray<{ id: string; name: string }>;
  readonly options: readonly Offered[];
  /** What an aim can be for. */
  readonly subjects: readonly WrittenAim['for'][];
  readonly tunables: readonly Tunable[];
  readonly isPuzzle: boolean;
  readonly hasSeats: boolean;
  /** The kit's own idea of how hard levels should be. It has one if it can generate them. */
  readonly curve?: Curve;
  /** Whether levels have scores for their stars, which tuning can set. */
  readonly hasThresholds: boolean;
}
