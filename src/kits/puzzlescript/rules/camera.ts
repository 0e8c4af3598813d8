// Where the view is, in a game with `flickscreen` or `zoomscreen`.
import { clamp } from '../../../core/numbers.ts';
import type { Machine } from './runtime/machine.ts';
import { columnOf, rowOf } from './runtime/snapshot.ts';
import type { Point } from './state.ts';

export const pointOf = (cell: number, height: number): Point => ({ x: columnOf(cell, height), y: rowOf(cell, height) });

const flick = (player: number, view: number): number => player - (player % view);
const zoom = (player: number, view: number, level: number): number => clamp(player - (view >> 1), 0, level - view);

/** With no player, the view stays where it was. */
export function followPlayer({ board, player }: Machine, was: Point): Point {
  const { flickScreen, zoomScreen } = board.plan.program.catalogue.metadata;
  const view = flickScreen ?? zoomScreen;
  const cell = view ? player.firstCell() : -1;
  if (!view || cell < 0) return was;
  const { x, y } = pointOf(cell, board.height);
  const place = flickScreen ? flick : zoom;
  return { x: place(x, view.width, board.width), y: place(y, view.height, board.height) };
}
