// What the table knows of a PuzzleScript game: its setup, state, moves and events. One table plays one entry of LEVELS.
import type { Rules } from '../../../core/rules.ts';
import type { MouseWord, Seed, Twiddles } from './runtime/catalogue.ts';
import type { History } from './runtime/plus/history.ts';
import type { Snapshot } from './runtime/snapshot.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Setup {
  /** The index in LEVELS, counting messages. */
  entry: number;
  /** For PuzzleScript's own generator. The default is drawn from the table's. */
  seed?: string;
  /** In Plus, for a table that plays the whole game: the sections solved so far, and a hash of the source. */
  whole?: { solved: readonly string[]; code: string };
}

/** A board with the top left cell of the view, which is 0, 0 in a game with no camera. */
export interface Scene {
  board: Snapshot;
  camera: Point;
}

export interface State extends Scene {
  entry: number;
  /** The text on screen, which `dismiss` takes away. A message entry starts with one, over an empty board. */
  message: string | undefined;
  /** An again turn is due, so the player may only restart or undo. */
  again: boolean;
  won: boolean;
  /** The level as it began, or the latest checkpoint. */
  restartPoint: Scene;
  /** The generator is its seed and a count of draws. Undo leaves it alone. */
  seed: string;
  draws: number;
  /** What a late `randomdir` left behind, as `listMovements` gives it. */
  movements: readonly number[];
  /** How many moves undo can take back, and how many turns have run with no input. */
  steps: number;
  ticks: number;
  plus?: PlusState;
}

/** What a game in Plus has besides. */
export interface PlusState {
  readonly twiddles: Twiddles;
  /** Rules can pop the undo stack, so it is theirs and not the table's. */
  readonly history: History;
  readonly solved: readonly string[];
  /** No movement has been resolved on this map yet. */
  readonly isFresh: boolean;
  /** Play has left its entry: by `quit`, or by `winning` one that nothing follows. */
  readonly left?: 'quit' | 'winning';
  /** The hash of the source, at a table that plays the whole game. */
  readonly code?: string;
  /** The setup gave the seed, so every entry has it. */
  readonly isSeeded: boolean;
}

export type Key = 'up' | 'down' | 'left' | 'right' | 'action';

/** `again` and `tick` are the moves of deadlines. */
export type Move =
  | { type: Key | 'restart' | 'dismiss' | 'again' | 'tick' }
  | { type: MouseWord; x: number; y: number }
  /** A choice from the menus of a game in Plus. */
  | { type: 'load'; entry: number };

export type Event =
  | { type: 'sound'; seed: Seed }
  | { type: 'message'; text: string }
  /** An object went to the next cell by its movement, or in Plus acted where it is. Late rules may since have changed or removed it. */
  | { type: 'moved'; object: number; from: Point; to: Point }
  | { type: 'restarted' }
  /** In Plus, play has gone to another entry. */
  | { type: 'loaded' }
  | { type: 'won' };

export type GameRules = Rules<Setup, State, Move, Event>;
