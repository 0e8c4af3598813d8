// The undo stack of a game in Plus. Rules can pop it and `goto` can put boards of any size on it, so it holds whole
// boards, and is a value that many states can share.
import type { Twiddles } from '../catalogue.ts';
import { type Snapshot, sameBoard } from '../snapshot.ts';
import type { Point } from './board.ts';

/** A board, with what travels with it. */
export interface Kept {
  readonly board: Snapshot;
  readonly twiddles: Twiddles;
  readonly camera: Point;
}

export type History = { readonly top: Kept; readonly rest: History; readonly depth: number } | undefined;

/** Undo reaches back at least this many boards, and at most twice as many. */
const DEPTH = 1000;

/** The latest boards, the oldest of them first. */
export function latest(history: History, count: number): Kept[] {
  const boards: Kept[] = [];
  for (let link = history; link && boards.length < count; link = link.rest) boards.push(link.top);
  return boards.reverse();
}

export function pushed(history: History, top: Kept): History {
  const rest = history && history.depth >= 2 * DEPTH ? latest(history, DEPTH).reduce(pushed, undefined) : history;
  return { top, rest, depth: (rest?.depth ?? 0) + 1 };
}

/** Without the boards on top that are the same as this one, since going back to those would show nothing. */
export function differingFrom(board: Snapshot, history: History): History {
  let link = history;
  while (link && sameBoard(link.top.board, board)) link = link.rest;
  return link;
}
