// The asset catalogue: everything in a compiled game that is data and not code. It is plain JSON.

/** `#rrggbb` in lower case, or `transparent`. In Plus it may be `#rrggbbaa`. */
export type Colour = string;

/** A string of digits from which a sound is synthesised. */
export type Seed = string;

export interface Size {
  width: number;
  height: number;
}

/** The prelude. A flag that the source does not set is absent. */
export interface Metadata {
  title?: string;
  author?: string;
  homepage?: string;
  backgroundColour: Colour;
  textColour: Colour;
  againMs: number;
  keyRepeatMs: number;
  realtimeMs?: number;
  flickScreen?: Size;
  zoomScreen?: Size;
  runRulesOnLevelStart?: boolean;
  requirePlayerMovement?: boolean;
  noUndo?: boolean;
  noRestart?: boolean;
  noAction?: boolean;
  noRepeatAction?: boolean;
  throttleMovement?: boolean;
  scanline?: boolean;
  /** These two are of Plus. They are here because rules can change them, as they can much of the above. */
  smoothScreen?: SmoothScreen;
  textAlign?: 'left' | 'center' | 'right';
}

/** A view that glides after the player, who roams freely in a box at its centre. */
export interface SmoothScreen extends Size {
  box: Size;
  /** Whether it moves a whole box at a time. */
  flick: boolean;
  /** The part of the way that it covers in a frame. */
  speed: number;
}

export interface GameObject {
  /** In lower case, unless the game is `case_sensitive`. */
  name: string;
  /** Counted from 0 at the bottom. */
  layer: number;
  colours: Colour[];
  /** Normally five rows of five: `.` is transparent and a digit indexes `colours`. Absent for a solid square. */
  sprite?: string[];
}

/**
 * An entry of LEVELS: a map, as rows of glyphs that are all of one length, or a message. A `goto` of Plus is an empty
 * message with the entry that it leads to.
 */
export type Entry = { rows: string[] } | { message: string; goto?: number };

/** `sfx0` to `sfx10` are sound events too. */
export type SoundEvent =
  | `sfx${number}`
  | 'titlescreen'
  | 'startgame'
  | 'endgame'
  | 'startlevel'
  | 'endlevel'
  | 'undo'
  | 'restart'
  | 'cancel'
  | 'showmessage'
  | 'closemessage';

export interface ObjectSound {
  objects: number[];
  seed: Seed;
}

export interface MovementSound {
  object: number;
  /** Of `UP`, `DOWN`, `LEFT`, `RIGHT` and `ACTION`. */
  movements: number[];
  seed: Seed;
}

export interface Sounds {
  events: { [Event in SoundEvent]?: Seed };
  move: MovementSound[];
  cantMove: MovementSound[];
  create: ObjectSound[];
  destroy: ObjectSound[];
}

/** A win condition, as a guide for solvers. A cell meets a list if it holds an object of each set in it. */
export interface Goal {
  quantifier: 'all' | 'some' | 'no';
  subjects: number[][];
  places: number[][];
}

export type MouseWord = 'press' | 'drag' | 'release' | 'right-press' | 'right-drag' | 'right-release';

/** Settings that rules have changed. `null` takes one away. */
export type Twiddles = { readonly [Key in keyof Metadata]?: Metadata[Key] | null };

/** A command that acts as soon as it is queued: it loads an entry, or changes a setting. */
export type Order = { goto: number } | { twiddle: Twiddles };

/** A run of entries with one name. It ends where the next begins. */
export interface Section {
  name: string;
  first: number;
}

export interface LevelSelect {
  /** Whether "continue" opens the list. */
  isContinue?: boolean;
  /** In place of the tick beside a solved section. */
  symbol?: string;
  /** How many sections are open past the last that is solved, or how many unsolved ones are open. */
  lock?: { ahead: number } | { rollover: number };
}

/** What a game in PuzzleScript Plus has besides. */
export interface Plus {
  /** Pixels to the side of a sprite. */
  spriteSize: number;
  localRadius?: number;
  /** The object that each mouse word puts in a cell. */
  mouse: { [Word in MouseWord]?: number };
  /** In order, with `__WIN__` among them. */
  sections: Section[];
  /** `board.order` takes an index into this list. */
  orders: Order[];
  /** Whether some rule has the command `undo`, and whether some rule has `quit`. */
  undoes?: boolean;
  quits?: boolean;
  levelSelect?: LevelSelect;
  skipTitle?: boolean;
  noKeyboard?: boolean;
  /** `easing` is its number in the language, from 1. `snap` is the number of places in a cell at which a slide stops. */
  tween?: { ms: number; easing: number; snap: number };
  controlsText?: string;
  continueText?: string;
  /** A font file in base64, and its size beside the usual one. */
  font?: { data: string; size: number };
}

export interface Catalogue {
  metadata: Metadata;
  /** In drawing order. Everywhere else an object is its index in this list. */
  objects: GameObject[];
  /** The object that fills a map which shows nothing on the background layer. */
  background: number;
  /** The objects that each character of a map stands for. */
  glyphs: Record<string, number[]>;
  entries: Entry[];
  /** The texts that rules show. */
  messages: string[];
  sounds: Sounds;
  goals?: Goal[];
  /** Absent in plain PuzzleScript. */
  plus?: Plus;
}
