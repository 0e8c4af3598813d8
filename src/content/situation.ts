// A situation says how to bring a game to a position through its debug surface, and what is then played. A preset
// holds one, and so does a jump in the studio. It is plain JSON.
import type { Json } from '../core/data.ts';
import type { Snapshot } from '../core/log.ts';

/** The name of a pose or a reading, and then its values. */
export type Call = readonly [name: string, ...values: Array<Exclude<Json, object>>];

/** Seats count from 0. With none, a move is the first seat's that may play it. */
export type Direction =
  | { readonly seat?: number; readonly move: unknown }
  | { readonly seat?: number; readonly undo: true }
  | { readonly bots: number };

export interface Situation {
  /** Default: the first. */
  readonly level?: string;
  readonly options?: Readonly<Record<string, string>>;
  /** `tall`, `wide`, or a window's size such as `800x600`. A board may be set up differently for each. */
  readonly screen?: string;
  readonly seed?: string;
  /** A face of the board that the studio draws large beside a form. */
  readonly face?: string;
  /** Whose view is shown first. */
  readonly seat?: number;
  /** Takes the place of the opening position. */
  readonly position?: Snapshot;
  readonly poses?: readonly Call[];
  /** What is played once the position is set up. */
  readonly moves?: readonly Direction[];
}
