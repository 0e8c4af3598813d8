// What the table knows of a PuzzleScript game: its setup, state, moves and events. One table plays one entry of LEVELS.
import type { Seed } from './runtime/catalogue.ts';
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
}

export type Key = 'up' | 'down' | 'left' | 'right' | 'action';

/** `again` and `tick` are the moves of deadlines. */
export type Move = { type: Key | 'restart' | 'dismiss' | 'again' | 'tick' };

export type Event =
  | { type: 'sound'; seed: Seed }
  | { type: 'message'; text: string }
  /** An object went to the next cell by its movement. Late rules may since have changed or removed it. */
  | { type: 'moved'; object: number; from: Point; to: Point }
  | { type: 'restarted' }
  | { type: 'won' };
