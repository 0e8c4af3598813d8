// Where the view is, in a game with `flickscreen` or `zoomscreen`.
import { clamp } from '../../../core/numbers.ts';
import type { Metadata, Size } from './runtime/catalogue.ts';
import { columnOf, rowOf } from './runtime/snapshot.ts';
import type { Point } from './state.ts';

export const pointOf = (cell: number, height: number): Point => ({ x: columnOf(cell, height), y: rowOf(cell, height) });

const flick = (player: number, view: number): number => player - (player % view);
const zoom = (player: number, view: number, level: number): number => clamp(player - (view >> 1), 0, level - view);

/** The view's top left cell, or nothing in a game with neither camera. */
export function cornerFor({ flickScreen, zoomScreen }: Metadata, level: Size, { x, y }: Point): Point | undefined {
  const view = flickScreen ?? zoomScreen;
  const place = flickScreen ? flick : zoom;
  return view && { x: place(x, view.width, level.width), y: place(y, view.height, level.height) };
}
