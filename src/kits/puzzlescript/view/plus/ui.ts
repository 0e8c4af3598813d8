// The view's own state in Plus, beside what is held down: the pointer, what is in motion, and whether the list is open.
import type { Moment, Reaction } from '../../../../player/board.ts';
import type { Move, Point, State } from '../../rules/state.ts';
import type { Ui } from '../reading.ts';

/** Something that movement brought to a slot, and the way back to where it came from. An action has 0, 0. */
export interface Slide extends Point {
  readonly layer: number;
  readonly back: Point;
}

export interface PlusUi extends Ui {
  /** The button that is down, and the cell of its last event. */
  readonly pointer?: { readonly isRight: boolean; readonly cell: Point };
  /** Mouse moves that wait their turn, since a quick drag crosses several cells in one frame. */
  readonly queue: readonly Move[];
  /** A touch stands for the right button. */
  readonly isRightTouch?: boolean;
  readonly slides: readonly Slide[];
  /** How much of the tween is left, from 1 to 0. */
  readonly rest: number;
  /** The view's corner, while a smooth camera is on its way to the state's. */
  readonly corner?: Point;
  /** The time of the last frame that moved anything. */
  readonly movedAt?: number;
  readonly isListOpen?: boolean;
}

export type Now = Moment<State, Move, PlusUi>;
export type Answer = Reaction<State, Move, PlusUi>;

export const isInMenu = (view: State, ui: PlusUi): boolean => !!(ui.isListOpen || view.plus?.left);
