// How well a board stands, by which bots and hints choose a move.
import { isWon, progress } from './goals.ts';
import { itemPaths } from './items.ts';
import { coverOf, layersOf } from './piece.ts';
import type { Task } from './setup.ts';
import { COVERS_BROKEN, type Seen, SPECIALS_MADE } from './state.ts';
import { gone, tallyOf } from './tallies.ts';

/** An item is worth so much for each square that it has fallen, of a way that is taken to be this long. */
const ITEM = { square: 250, way: 20 };
const GOAL_LAYER = 100;

/** Work towards tasks that their counts do not show yet: layers taken off, and items brought lower. */
function headway(state: Seen, tasks: readonly Task[]): number {
  let total = 0;
  for (const { verb, of } of tasks) {
    if (verb === 'bring') total += ITEM.square * ITEM.way * tallyOf(state, gone(of));
    if (verb !== 'break') continue;
    for (const piece of state.pieces) if (coverOf(piece) === of) total -= GOAL_LAYER * layersOf(piece);
  }
  if (!tasks.some(({ verb }) => verb === 'bring')) return total;
  for (const { squares, isOpen } of itemPaths(state)) if (isOpen) total += ITEM.square * (ITEM.way - squares.length);
  return total;
}

/** Its goals first, then what brings them nearer. */
export const worth = (state: Seen): number =>
  10_000 * progress(state) +
  150 * state.counts[SPECIALS_MADE] +
  80 * state.counts[COVERS_BROKEN] +
  200 * state.moves +
  state.score / 100 +
  (isWon(state) ? 10_000 : 0) +
  (state.setup.goals.tasks ? headway(state, state.setup.goals.tasks) : 0);
