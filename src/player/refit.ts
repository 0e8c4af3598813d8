// Deals a board again when the phone is turned, if its shape depends on the screen and nobody has moved on it.
import { sameData } from '../core/data.ts';
import type { Size } from '../stage/scene.ts';
import { startBoard } from './open-board.ts';
import { isMode } from './saves/profile.ts';
import { isKept, type Playing, viewportOf, type World } from './world.ts';

const isTall = ({ width, height }: Size): boolean => height > width;

/** Gives nothing if the board is to stay as it is. */
export function refitted(world: World, state: Playing): Playing | undefined {
  const { play } = state;
  if (!isKept(play) || play.table.length > 0 || play.choice.daily || isMode(play.choice.level)) return undefined;
  const { width, height } = viewportOf(state);
  const { setup, seed, from } = play.table.log();
  if (from || isTall(play.choice.screen) === isTall({ width, height })) return undefined;
  const choice = { ...play.choice, screen: { width, height } };
  if (sameData(play.tabletop.setupFor(choice), setup)) return undefined;
  return { ...startBoard(world, state, choice, seed), sheets: state.sheets };
}
