// The asset catalogue: everything in a compiled game that is data and not code. It is plain JSON.

/** `#rrggbb` in lower case, or `transparent`. */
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
}

export interface GameObject {
  /** In lower case. */
  name: string;
  /** Counted from 0 at the bottom. */
  layer: number;
  colours: Colour[];
  /** Normally five rows of five: `.` is transparent and a digit indexes `colours`. Absent for a solid square. */
  sprite?: string[];
}

/** An entry of LEVELS: a map, as rows of glyphs that are all of one length, or a message. */
export type Entry = { rows: string[] } | { message: string };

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
}
