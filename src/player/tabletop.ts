// A tabletop is all that a page needs of a game: rules, levels, a board and a debug surface. Kits make one from content,
// and a game with rules of its own writes one. The screens, saves, undo and bots are then derived.
import type { Thinker } from '../core/bots/thinker.ts';
import type { DeepReadonly, Json } from '../core/data.ts';
import type { Counts, Venue } from '../core/effects/venue.ts';
import type { Phrase, Wording } from '../core/phrase.ts';
import type { Outcome, Rules, Seat, Turn } from '../core/rules.ts';
import type { Beat } from '../stage/beats.ts';
import type { Art, Face } from '../stage/faces.ts';
import type { Size } from '../stage/scene.ts';
import type { Board, Control, Gauge } from './board.ts';

export interface Level {
  readonly id: string;
  /** Whether the id is made from what is on the level, and changes with each edit. Tools then name it by its number. */
  readonly isHashed?: boolean;
  readonly name: Phrase;
  /** A few words under the name. */
  readonly note?: Phrase;
  /** How it is won, for a board whose gauges do not say. It is shown before the board is dealt. */
  readonly goal?: Phrase;
  /** Its picture in the list of levels. */
  preview?(art: Art, screen: Size): Face;
}

/** Something that the player chooses before a board, such as the difficulty. */
export interface Option {
  readonly id: string;
  readonly name: Phrase;
  /** A line that explains the choice. */
  readonly note?: Phrase;
  /** A value's own note is shown in place of the option's while it is chosen. */
  readonly values: ReadonlyArray<{ readonly id: string; readonly name: Phrase; readonly note?: Phrase }>;
  /** Default: the first. */
  readonly initial?: string;
}

/** A setting whose name and values are all lines under `settings`. */
export const deviceSetting = (id: string, ...values: string[]): Option => ({
  id,
  name: `settings.${id}`,
  values: values.map((value) => ({ id: value, name: `settings.${value}` })),
});

/** What a board is set up from. It is saved with the board. */
export interface Choice {
  /** The id of a level, or of a mode. */
  readonly level: string;
  /** Each option's value. The daily board has the initial ones. */
  readonly options: Readonly<Record<string, string>>;
  /** The board's area when it was opened, in CSS pixels. */
  readonly screen: Size;
  /** The date, if this is the daily board. It must be the same for everyone, so its setup may not depend on `screen`. */
  readonly daily?: string;
  /** For a mode: the counts that the player had gathered when it was opened. */
  readonly ledger?: Counts;
  /** For a mode that the player has never played: the levels that they have won without it. */
  readonly won?: readonly string[];
  /** For a mode: the `EDITION` that it was begun under, and whether a maker is trying it out, with nothing locked. */
  readonly edition?: number;
  readonly isTryOut?: boolean;
  /** In online play, the one seat that is played on this device. */
  readonly seat?: Seat;
}

/** A part of How to play. */
export interface Chapter {
  readonly title: Phrase;
  /** Whether it is about boons, so that it can be held back until the player has met them. */
  readonly isOnBoons?: boolean;
  /** Paragraphs, each with any of the board's faces, or a picture, beside it. */
  readonly items: ReadonlyArray<{
    readonly text: Phrase;
    readonly faces?: readonly string[];
    readonly picture?: string;
    /** Whether it names keys, and so is left out where there is no keyboard. */
    readonly isOnKeys?: boolean;
    /** What is said in its place there. */
    readonly byTouch?: Phrase;
  }>;
}

/** Each pose edits one element of a copy of the rules' state, and takes only numbers, strings, booleans and null. */
export type Poses<State> = Record<string, (state: State, ...values: never[]) => void>;
export type Readings<State> = Record<string, (state: DeepReadonly<State>, ...values: never[]) => unknown>;

export interface Tabletop<Setup, State, Move, Event = never, View = State, Ui = undefined> {
  readonly rules: Rules<Setup, State, Move, Event, View>;
  readonly board: Board<View, Move, Event, Ui>;
  /** The one way that a setup is made. It must hold all the content that the rules read. */
  setupFor(choice: Choice): Setup;

  /** Default: one level, and no list. */
  readonly levels?: readonly Level[];
  /** Whether each level is locked until the one before is won. */
  readonly inOrder?: boolean;
  /** Whether a win leads straight to the next level, with no result until the last. */
  readonly runsOn?: boolean;
  /** A few words for the title screen, and whether the page opens past it, as if Play had been pressed. */
  readonly title?: { readonly note?: Phrase; readonly isSkipped?: boolean };
  /** Whether there is a daily board. */
  readonly daily?: boolean;
  /** Whether a board can be dealt afresh as well as played again on the same seed. */
  readonly deals?: boolean;
  /** Whether the list of levels offers each one's wins, streaks and fewest `movesMade`. A board left for a new deal is then lost. */
  readonly statistics?: boolean;
  readonly options?: readonly Option[];
  /** Settings of the device, beside the shell's own. They may change the look, but never the rules. */
  readonly settings?: readonly Option[];
  readonly help?: readonly Chapter[];
  /** The seats that bots take. */
  bots?(choice: Choice): Seat[];
  /** How they choose, such as `treeSearch()`. Default: greedily, by the rules' `rate`. */
  thinker?(choice: Choice): Thinker | undefined;
  /** What the board calls a seat, and its face, which also head its win. In online play, the name of whoever sits there is said instead. */
  seat?(seat: Seat): { name?: Wording; face?: string };
  /** What is shown as the device is passed to a seat, in a game with secrets. Everyone sees it. */
  handover?(view: DeepReadonly<View>, seat: Seat): { name: Wording; face?: string; note?: Phrase };
  /** The heading of the result, a line on how it came about, and its readings. Default: won, lost or drawn, and the score. */
  result?(view: DeepReadonly<View>, outcome: Outcome): { title?: Phrase; note?: Phrase; gauges?: Gauge[] };
  /** Edits the game's own saved fields when a board ends. */
  record?(fields: Record<string, Json>, outcome: Outcome, state: DeepReadonly<State>): void;
  /**
   * For a game that makes its own sounds: plays a cue's. It is not called while the game is muted. Beside the board's
   * cues come `title`, `begin` (on leaving the title) and `end` (of the last level).
   */
  sound?(name: string): void;
  /** The cards or boons that moves use, so that `baize sim` can say which of them matter. */
  readonly items?: {
    readonly all: ReadonlyArray<{ readonly id: string; readonly name: Phrase }>;
    usedBy(state: DeepReadonly<State>, move: Move): string | undefined;
  };
  /** For `baize sim`: whether a fair deal from this opening can be won by someone who sees everything. Nothing means unknown. */
  canBeWon?(opening: DeepReadonly<State>): boolean | undefined;
  /** Whole numbers about the board so far, by name, for goals in content to ask about. Always give the same names. */
  facts?(state: DeepReadonly<State>): Counts;
  /**
   * What content can do to a board between moves, by name: boons, relics and omens are made of these. They are part
   * of the rules. One that would do nothing must change nothing, and return false.
   */
  readonly verbs?: Readonly<Record<string, (state: State, amount: number, turn: Turn<Event>) => unknown>>;
  /** Whether the player cannot go on without help. Default: the game is not over, and nobody has a move. */
  stuck?(state: DeepReadonly<State>): boolean;
  /** In place of the three above, for a kit whose own rules aim boons, shape their deals and pay currencies. */
  readonly venue?: Venue<Setup, State, Move, Event, View>;
  /** A few of the board's faces that show off a look in this slot, drawn one over or beside another. */
  samples?(slot: string): string[];
  /** With these, the game's debug surface. */
  readonly poses?: Poses<State>;
  readonly readings?: Readings<State>;
}

/** Colours by token, pictures to draw in place of others, and a picture behind everything. */
export interface Dress {
  readonly tokens: Readonly<Record<string, string>>;
  readonly pictures: Readonly<Record<string, string>>;
  readonly backdrop?: string;
  /** The colour that each of these pictures is dyed. */
  readonly tints?: Readonly<Record<string, string>>;
}

/** What should be heard: a piece of music, the kit's view that sets its mood, how the board has ended, and an effect. */
export interface Ambience {
  readonly music?: string;
  readonly board?: unknown;
  readonly ending?: 'won' | 'lost';
  readonly sound?: string;
}

/** Gives a tabletop its types. */
export const defineTabletop = <Setup, State, Move, Event = never, View = State, Ui = undefined>(
  tabletop: Tabletop<Setup, State, Move, Event, View, Ui>,
): Tabletop<Setup, State, Move, Event, View, Ui> => tabletop;

/** The player's code treats every game alike, and never looks inside its types. */
export interface AnyTabletop extends Tabletop<unknown, unknown, unknown, unknown, unknown, unknown> {
  /** What systems have added. */
  readonly modes?: readonly Mode[];
}

/**
 * Another way to play a game, which a system adds. It is a tabletop of its own, so it is saved, logged and played by
 * bots as a level is. It keeps its own options, shows its own ending, and outlives changes to its content.
 * The first mode is where Play leads, and the game's levels are then its free play.
 */
export interface Mode extends AnyTabletop {
  /** It begins with `@`, which no level's id does. */
  readonly id: string;
  /** The pose of the debug surface that starts it. */
  readonly opener: string;
  /** Whether the game's levels can also be played one by one. */
  readonly freePlay: boolean;
  /** All that it is played on. A play log is void once this has changed. */
  contentFor(choice: Choice): unknown;
  /** The player's lifetime counts, which are copied to the profile after every move. */
  ledgerOf(state: unknown): Counts;
  /** The game's levels that the ledger shows were won in it. They count as won in free play too. */
  levelsWon(ledger: Counts): readonly string[];
  /** Brings a copy of a saved state up to date with a choice's ledger and screen. */
  bringUpToDate(state: unknown, choice: Choice): void;
  /** Its choices beside the game's. */
  readonly ownOptions?: readonly Option[];
  /** What would be lost with a game of it, a line for each thing. */
  holdings?(state: unknown): Phrase[];
  /** The action that takes a new player past its opening screens, to a board. */
  readonly firstAction?: string;
  /** The game's level that is being played in it, if one is, and whether a move has yet been made there. */
  levelIn?(view: unknown): { level: string; isTouched: boolean } | undefined;
  /** More buttons for the title screen. Each opens the mode, and sends its action to the board. */
  buttons?(hasPlayed: boolean): Control[];
  /** Whether a screen of its own, such as a map, hides the board and its bars. */
  isCovered(view: unknown): boolean;
  ambience(view: unknown): Ambience;
  /** Changes the beats of any of the game's boards to suit what the player wears. `view` is given in the mode itself. */
  restyle?(beats: Beat<unknown>[], ledger: Counts, view?: unknown): Beat<unknown>[];
  /** How to play, for a player who has come this far. */
  helpFor(ledger: Counts): readonly Chapter[];
}
