// A state of a game in Plus as plain JSON: what a plain game saves, and one more field.
import type { Json } from '../../../../core/data.ts';
import type { Twiddles } from '../runtime/catalogue.ts';
import type { Levels } from '../runtime/levels.ts';
import { type History, latest, pushed } from '../runtime/plus/history.ts';
import { demand, loadScene, loadState, type SavedScene, saveScene, saveState } from '../saved.ts';
import type { PlusState, State } from '../state.ts';
import { OUTSET, plusOf } from './session.ts';

/** The table's log brings back the player's undo. The command `undo` needs a few boards even where there is no log. */
const SAVED_BOARDS = 8;

export type SavedPlus = Omit<PlusState, 'history'> & { history: Array<SavedScene & { twiddles: Twiddles }> };

export function savePlus({ program }: Levels, state: State): Json {
  const { history, ...rest } = plusOf(state);
  const boards = latest(history, program.catalogue.plus?.undoes ? SAVED_BOARDS : 0);
  const plus: SavedPlus = {
    ...rest,
    history: boards.map((kept) => ({ ...saveScene(kept, true), twiddles: kept.twiddles })),
  };
  // This leaves out whatever is undefined.
  return { ...saveState(state), plus: JSON.parse(JSON.stringify(plus)) };
}

/** A save with no `plus` is from when the game was read as plain PuzzleScript. */
export function loadPlus(levels: Levels, json: Json): State {
  const state = loadState(levels, json);
  const { plus } = json as { plus?: SavedPlus };
  if (!plus) return { ...state, plus: OUTSET };
  demand(
    plus.solved.every((name) => typeof name === 'string') && [plus, ...plus.history].every(({ twiddles }) => twiddles),
  );
  const history = plus.history.reduce<History>(
    (below, saved) => pushed(below, { ...loadScene(levels, state.entry, saved), twiddles: saved.twiddles }),
    undefined,
  );
  return { ...state, plus: { ...plus, history } };
}
