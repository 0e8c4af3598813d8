// The words that a player gives a game.
import type { MouseWord } from './catalogue.ts';
import { ACTION, DOWN, LEFT, RIGHT, UP } from './constants.ts';

/** A mouse word is followed by a cell's x and y, as in `press 3 4`. */
export type Input =
  'up' | 'down' | 'left' | 'right' | 'action' | 'undo' | 'restart' | 'tick' | `${MouseWord} ${number} ${number}`;

export const NO_INPUT = 0;

/** The movement that an input gives the player: `NO_INPUT` for a tick, and -1 for any other word. */
export function movementOf(input: string): number {
  switch (input) {
    case 'up':
      return UP;
    case 'down':
      return DOWN;
    case 'left':
      return LEFT;
    case 'right':
      return RIGHT;
    case 'action':
      return ACTION;
    case 'tick':
      return NO_INPUT;
    default:
      return -1;
  }
}

/** Throws for anything but a mouse word, since all other inputs have been tried by then. */
export function readMouse(input: string): { word: MouseWord; x: number; y: number } {
  const match = /^((?:right-)?(?:press|drag|release)) (-?\d+) (-?\d+)$/.exec(input);
  if (match) return { word: match[1] as MouseWord, x: Number(match[2]), y: Number(match[3]) };
  throw new RangeError(
    `"${input}" is not an input. Use up, down, left, right, action, undo, restart, tick, or a mouse word such as "press 3 4".`,
  );
}
