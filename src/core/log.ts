// What a table writes down: snapshots, which hold a position, and logs, which hold the way to one.
import type { Json } from './data.ts';
import type { SavedRandom } from './random.ts';
import type { Seat } from './rules.ts';

export const LOG_VERSION = 1;

/**
 * Raised when a mode's rules are corrected. A mode is played to its end under the edition that it began with, so that
 * older logs still replay. The first release, which recorded none, is edition 1.
 */
export const EDITION = 2;

export interface Snapshot {
  state: Json;
  random: SavedRandom;
  /** The id of the next event. */
  nextEvent: number;
}

export type Entry<Move> = { seat: Seat; move: Move } | { seat: Seat; undo: true };

export interface Log<Setup, Move> {
  version: number;
  /** A hash of the content that the game was played on. */
  content: string;
  setup: Setup;
  seed: string;
  /** Where the log begins, if not at the start of the game: after a pose, or in a very long game. */
  from?: Snapshot;
  /** The positions that undo could return to when the log began, oldest first. */
  earlier?: Array<{ seat: Seat; snapshot: Snapshot }>;
  entries: Entry<Move>[];
}

/** A game in progress. The snapshot is what counts; the log only adds the way back, for undo. */
export interface SavedTable<Setup, Move> {
  snapshot: Snapshot;
  log: Log<Setup, Move>;
}
