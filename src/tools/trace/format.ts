// The trace: what happened on the stage, as JSON Lines. docs/analyser.md describes each line.
import type { Entry, Log } from '../../core/log.ts';
import type { Pose, Size } from '../../stage/scene.ts';

export const TRACE_VERSION = 1;

/** Pieces that differ from before. Nothing, for one that is gone. */
export type Changes = ReadonlyArray<readonly [piece: string, pose: Pose | undefined]>;

/** The board is drawn afresh: it has been opened, resized, posed or passed to another seat. */
export interface BoardLine {
  readonly type: 'board';
  readonly time: number;
  readonly choice: { readonly level: string };
  readonly log: Log<unknown, unknown>;
  readonly seat: number;
  readonly window: Size;
  readonly area: Size;
  /** Whether the game is drawn a square at a time, on purpose. */
  readonly cuts: boolean;
  readonly view: unknown;
}

export interface MoveLine {
  readonly type: 'move';
  readonly time: number;
  /** How many of the log's entries stand, and those that follow them. A pinch can take one back. */
  readonly kept: number;
  readonly entries: readonly Entry<unknown>[];
  readonly events: ReadonlyArray<{ readonly id: number; readonly type?: unknown }>;
  readonly view: unknown;
  /** Faces that the move has put where this seat may not see them. */
  readonly secrets: readonly string[];
}

export interface BeatLine {
  readonly type: 'beat';
  readonly time: number;
  readonly beat: number;
  readonly name: string;
  readonly event?: number;
  readonly reveals?: boolean;
  /** Milliseconds until it is due to end. */
  readonly due: number;
}

interface FrameLine {
  readonly type: 'frame';
  readonly time: number;
  /** The stage's own milliseconds, which stand still while nothing plays. */
  readonly at: number;
  readonly poses: Changes;
}

/** `time` is the engine's milliseconds. The lines that tell of a frame come before it. */
export type Line =
  | { readonly type: 'trace'; readonly version: number; readonly game: string }
  | BoardLine
  | { readonly type: 'action'; readonly time: number; readonly name: string; readonly payload?: unknown }
  | MoveLine
  /** Where pieces are to rest. Those on one layer are painted in this order. */
  | { readonly type: 'scene'; readonly unit: number; readonly poses: Changes; readonly order: readonly string[] }
  /** The solid part of a face, in the scene's units. */
  | ({ readonly type: 'face'; readonly name: string } & Size)
  | BeatLine
  /** The view is left out while it is the same as in the last such line. */
  | { readonly type: 'start' | 'end'; readonly time: number; readonly beat: number; readonly view?: unknown }
  | {
      readonly type: 'step';
      readonly at: number;
      readonly piece: string;
      readonly beat: number;
      readonly motion: string;
      readonly ms: number;
      readonly from?: Pose;
    }
  /** A piece just before and just after an instant between frames. */
  | {
      readonly type: 'break';
      readonly at: number;
      readonly piece: string;
      readonly edge: 'start' | 'end' | 'within';
      readonly before?: Pose;
      readonly after?: Pose;
    }
  | FrameLine
  /** The queue is empty. The poses are those of the view that the last frame does not show. */
  | { readonly type: 'rest'; readonly time: number; readonly poses: Changes };

const rounded = (value: number): number => Math.round(value * 1e5) / 1e5;

function listOf({ face, x, y, turn, scale, stretch, alpha, layer, blend }: Pose): unknown[] {
  // Layers may differ by very little.
  const list = [face, ...[x, y, turn, scale, stretch, alpha].map(rounded), layer];
  return blend ? list.concat(blend.face, rounded(blend.amount)) : list;
}

/** In a file, a pose is a list. */
export function formatLine(line: Line): string {
  if (line.type === 'step') return JSON.stringify({ ...line, from: line.from && listOf(line.from) });
  if (line.type === 'break') {
    const { before, after } = line;
    return JSON.stringify({ ...line, before: before && listOf(before), after: after && listOf(after) });
  }
  if (!('poses' in line)) return JSON.stringify(line);
  return JSON.stringify({ ...line, poses: line.poses.map(([piece, pose]) => [piece, pose ? listOf(pose) : null]) });
}
