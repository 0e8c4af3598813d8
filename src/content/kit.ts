// The one object through which a kit plugs into the toolchain: the default export of its kit.ts or content/kit.ts.
// Nothing here reaches a page.
import type { z } from 'zod';
import type { EffectContext } from '../core/effects/effect.ts';
import type { Credit, GameData, Line } from '../player/game-data.ts';
import type { Place, Report } from './diagnostics.ts';
import type { Editor } from './editor.ts';
import type { Generator } from './generator.ts';
import type { Situation } from './situation.ts';
import type { SourceEditor } from './source-editor.ts';

export type Path = readonly (string | number)[];

/** A content file, or a section of game.jsonc, that fits its schema. */
export interface Thing<Value> {
  /** The file's name without its ending. */
  readonly id: string;
  /** With defaults filled in, and each `words()` field replaced by its key. */
  readonly value: Value;
  /** Where a field is written, or else its nearest parent. `within` counts characters into a string. */
  at(path?: Path, within?: number): Place;
}

/** A kind of content: the files `content/<name>/<id>.jsonc`. */
export interface Kind<Value = unknown> {
  /** The folder, in the plural: `layouts`. */
  readonly name: string;
  /** One of them, for messages and `baize add`: `layout`. */
  readonly one: string;
  /** Describe each field with `.describe()`, for editors. Unknown fields are always refused. */
  readonly schema: z.ZodType<Value>;
  /** Whether a game needs at least one. */
  readonly required?: boolean;
  /** Where game.jsonc may list their ids in order, such as `['shop', 'wares']`. The studio keeps that list up. */
  readonly listedAt?: Path;
  /** The commented file that `baize add` writes. It must pass `check`. Put the title in with `JSON.stringify`. */
  template(title: string): string;
  /** Checks of one file that a schema cannot make. They run even when other files are broken. */
  check?(thing: Thing<Value>, report: Report): void;
}

export interface SourceFile {
  /** As diagnostics name it. */
  readonly file: string;
  /** Without its folder. */
  readonly name: string;
  /** `decodeText` makes text of them. */
  readonly bytes: Uint8Array;
}

export interface Picture {
  /** Such as `image/svg+xml`. An SVG is minified, and has a width and height. */
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** A game's folder, once read. */
export interface Reading<Settings> {
  readonly report: Report;
  /** The kit's section of game.jsonc. */
  readonly settings: Thing<Settings>;
  /** As `order` in game.jsonc lists them, and then by their ids, `2` before `10`. Files that break their schema are left out. */
  all<Value>(kind: Kind<Value>): Thing<Value>[];
  /** The id of every file of a kind, broken or not. */
  ids(kind: string): string[];
  /** Any other file, by its path in the game. A missing one is reported at `from`, with the nearest name. */
  file(path: string, from: Place): SourceFile | undefined;
  /** Puts a picture in the page, as a `picture()` field does, and gives it. A missing one is reported at `from`. */
  picture(name: string, from: Place): Picture | undefined;
  /** Adds a line in the game's own language, as a `words()` field does. */
  line(key: string, line: Line, from: Place): void;
  /** Where its `src/game.ts` is, if it has one. */
  readonly code?: Place;
  /** Runs `src/game.ts` in Node and gives its default export. Nothing, if it is missing or broken. */
  own(): Promise<unknown>;
}

/** What a system's content may refer to in a kit whose tabletop has a `venue`, for checking. */
export interface VenueTerms {
  readonly levels: readonly string[];
  /** The values of each option, the initial one first. A kit with difficulties calls that option `difficulty`. */
  readonly options: Readonly<Record<string, readonly string[]>>;
  /** `name` and `text` are keys. */
  readonly boons: ReadonlyArray<{ id: string; name: string; text?: string; picture?: string; booster?: boolean }>;
  /** Each has the lines `facts.<name>.atLeast`, `.atMost` and `.none` among the kit's words. */
  readonly facts: readonly string[];
  /** Facts that a board gives only when asked to `watch` them. `of` has the key of the name of each thing that one can count. */
  readonly extraFacts?: Readonly<Record<string, { readonly of?: Readonly<Record<string, string>> }>>;
  /**
   * What a set of pieces can be made from, and the most that it can have. The kit draws each in the colour of the token
   * `piece-<id>`, if that is set. `pictures` has the picture of each that has one.
   */
  readonly pieces?: {
    readonly ids: readonly string[];
    readonly most: number;
    readonly pictures?: Readonly<Record<string, string | undefined>>;
  };
  /** Whether its boards have badges, which a mode can hold back. */
  readonly hasBadges?: boolean;
  /** The effects that can shape a deal, and those that can act on a board in play. */
  readonly deal: EffectContext<never>;
  readonly play: EffectContext<never>;
}

/** What a kit makes of a game. */
export interface Assembly<Content = unknown> {
  /** Plain JSON: the page's `data.content`. */
  readonly content: Content;
  /**
   * TypeScript by file name, which stands in for the game's `src/`: the default export of `game.ts` is the page
   * module's `own`. The files may import each other, `baize` and `baize/<kit>`.
   */
  readonly generated?: Readonly<Record<string, string>>;
  /** The text that `generated` was made from. Saves are matched to it, so that a better compiler restarts no board. */
  readonly origin?: string;
  readonly credits?: readonly Credit[];
  /** For a kit whose tabletop has a `venue`. */
  readonly venue?: VenueTerms;
  /** For a game that needs more of its kit than most do: a page module in place of the kit's, and more words and styles. */
  readonly extension?: Pick<Kit, 'page' | 'words' | 'styles'>;
  /** CSS to follow the kit's own. Never put a maker's text in it unchecked. */
  readonly style?: string;
  /** SVG text with a width and a height, for the tab and the title screen of a game that names no pictures for them. */
  readonly icon?: string;
  readonly cover?: string;
}

/** What a kit and a system have in common: each brings content, words, styles and sounds to a game. */
export interface Feature {
  /** Also the name of its section in game.jsonc. */
  readonly name: string;
  /** The section's schema. A section that is left out is read as `{}`. */
  readonly settings: z.ZodType;
  readonly kinds?: readonly Kind[];
  /** Default English words, a JSONC file of nested keys: `new URL('./words.jsonc', import.meta.url)`. */
  readonly words?: URL;
  readonly styles?: readonly URL[];
  /** The sounds that its cues name, each with one of the stock effects. A kit that has any also has music. */
  readonly sounds?: Readonly<Record<string, string>>;
  /** A situation in which one of its content files can be seen at work, for the studio to jump to. `before` is the build before the edit. */
  show?(kind: string, id: string, data: GameData, before?: GameData): Situation | undefined;
}

/** What `baize import` adds: a content file, which is given a free id near its name, or a file at a fixed path. */
export type Imported =
  | { readonly kind: Kind; readonly name: string; readonly text: string }
  | { readonly path: string; readonly text: string };

/** A game that is one file, with no game.jsonc. */
interface LoneGame<Content = unknown> extends Assembly<Content> {
  readonly title: string;
  readonly tagline?: string;
  /** Saves are kept under it. Default: made from the title. */
  readonly id?: string;
}

/** For a kit whose games can be lone files. A folder of them is built with an index page. */
interface LoneFiles<Content = unknown> {
  /** In lower case, with the dot. An address given as GAME arrives as the text of a file named `link.txt`. */
  readonly endings: readonly string[];
  /** Gives nothing if no game results. Errors that the game survives go to `report.tolerate`. */
  open(source: SourceFile, report: Report): LoneGame<Content> | undefined;
  /** The project that `baize emit` writes: each file's text, by its path. */
  emit?(source: SourceFile, report: Report): Record<string, string> | undefined;
}

export interface Kit<Settings = unknown, Content = unknown> extends Feature {
  readonly settings: z.ZodType<Settings>;
  /**
   * The module that goes into the page: `new URL('../view/page.ts', import.meta.url)`. Its default export is
   * `(data: GameData<Content>, own) => Tabletop`, where `own` is the default export of the game's `src/game.ts`, if any.
   */
  readonly page: URL;
  /** Whether its board is made with `cardBoard`. Its pages then have the card table's words, styles and sounds. */
  readonly hasCardTable?: boolean;
  /** For a page with no shell: `page` is then given the assets and gives a `Game`, and `content` is its size. */
  readonly bare?: boolean;
  /** Whether the page's script, styles and data are deflated however long they are. Otherwise a part over 1 MB is not. */
  readonly packed?: boolean;
  /** For a kit that needs a `src/game.ts`: what it must export by default, in words and as a test. */
  readonly code?: { readonly exports: string; fits(own: unknown): boolean };
  /**
   * Makes the checks that span files, and the content. It also runs on a game with faults, so that all are reported at
   * once; `report.failed` tells, and whatever it then gives or throws is dropped.
   */
  assemble(game: Reading<Settings>): Assembly<Content> | undefined | Promise<Assembly<Content> | undefined>;
  /** Serves `baize import`. Nothing is written if it reports an error or throws a `Fault`. */
  importFile?(source: SourceFile, report: Report): Imported[];
  readonly lone?: LoneFiles<Content>;
  readonly editor?: Editor;
  readonly sourceEditor?: SourceEditor;
  /** Serves `baize generate`. */
  readonly generator?: Generator<Content>;
  /** Lets a game declare kinds of content in its `src/kinds.ts`. Gives the members that differ for such a game. */
  withKinds?(kinds: readonly Kind[]): Partial<Kit<Settings, Content>>;
}

export const defineKind = <Value>(kind: Kind<Value>): Kind<Value> => kind;
export const defineKit = <Settings, Content>(kit: Kit<Settings, Content>): Kit<Settings, Content> => kit;

/** By their field `order`. Those without come last, as they were. */
export const sortedByOrder = <Value extends { order?: number }>(things: Thing<Value>[]): Thing<Value>[] =>
  things.toSorted((a, b) => (a.value.order ?? Number.MAX_SAFE_INTEGER) - (b.value.order ?? Number.MAX_SAFE_INTEGER));
