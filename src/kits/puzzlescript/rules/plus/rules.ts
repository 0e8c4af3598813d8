// One entry of a game in Plus as `Rules`, though a rule's `goto` may take play to another.
import { sameData } from '../../../../core/data.ts';
import type { Reason, Turn } from '../../../../core/rules.ts';
import { announce, deadlineOf, dismiss, freshSeed, movesIn, SHARED, stateOn } from '../rules.ts';
import type { Catalogue, Metadata, MouseWord } from '../runtime/catalogue.ts';
import { movementOf, NO_INPUT } from '../runtime/input.ts';
import { NO_BOARD } from '../runtime/plus/boards.ts';
import { differingFrom } from '../runtime/plus/history.ts';
import { settingsOf } from '../runtime/plus/settings.ts';
import { distanceOf, keyOf } from '../solving.ts';
import type { Event, GameRules, Move, Setup, State } from '../state.ts';
import { loadPlus, savePlus } from './saved.ts';
import { OUTSET, type PlusSession, plusOf } from './session.ts';

/** The prelude's settings, with whatever rules have changed. */
export const settingsIn = (catalogue: Catalogue, state: Pick<State, 'plus'>): Metadata =>
  settingsOf(catalogue, plusOf(state).twiddles);

export function createPlusRules(session: PlusSession): GameRules {
  const { levels } = session;
  const { catalogue } = levels.program;
  const words = Object.keys(catalogue.plus?.mouse ?? {}) as MouseWord[];
  const keysIn = (state: State) => movesIn(state, settingsIn(catalogue, state));
  const takesMouse = ({ message, again }: State) => message === undefined && !again;
  return {
    ...SHARED,
    start: (setup, turn) => start(session, setup, turn),
    moves: (state) => keysIn(state).concat(takesMouse(state) ? mouseMoves(words, state) : []),
    refuse(state, move) {
      const { type, x, y } = move as Extract<Move, { x: number }>;
      const isCell =
        [x, y].every(Number.isInteger) && x >= 0 && y >= 0 && x < state.board.width && y < state.board.height;
      const legal = isCell && words.includes(type) && takesMouse(state) ? [{ type, x, y }] : keysIn(state);
      return legal.some((each) => sameData(each, move)) ? undefined : 'refused.illegal';
    },
    play: (state, move, turn) => play(session, state, move, turn),
    outcome: ({ won }) => (won ? { winners: [0] } : undefined),
    deadline: (state) => deadlineOf(state, settingsIn(catalogue, state)),
    restore: (now, earlier, turn) => undo(catalogue, now, earlier, turn),
    save: (state) => savePlus(levels, state),
    load: (saved) => loadPlus(levels, saved),
    key(state) {
      // The undo stack is left out, as the restart point is: it leads only where play has been.
      const { isFresh, twiddles } = plusOf(state);
      return `${Number(isFresh && levels.plan.rigidCount > 0)}${state.board.height}${JSON.stringify(twiddles)}${keyOf(state)}`;
    },
    distance: (state) => (state.won ? 0 : distanceOf(session.machineAt(state).board)),
  };
}

function mouseMoves(words: MouseWord[], { board }: State): Move[] {
  const moves: Move[] = [];
  for (const type of words) {
    for (let y = 0; y < board.height; y++) for (let x = 0; x < board.width; x++) moves.push({ type, x, y });
  }
  return moves;
}

function start(session: PlusSession, { entry, seed, whole }: Setup, turn: Turn<Event>): State {
  const state = stateOn(NO_BOARD, entry, seed ?? freshSeed(turn));
  state.plus = { ...OUTSET, ...whole, isSeeded: seed !== undefined };
  session.run(state, turn, (machine) => machine.load(entry));
  return state;
}

function play(session: PlusSession, state: State, move: Move, turn: Turn<Event>): void {
  const { catalogue } = session.levels.program;
  const { type } = move;
  const isMap = 'rows' in catalogue.entries[state.entry];
  const hasNoInput = type === 'again' || type === 'tick';
  const before = plusOf(state).history;
  state.message = undefined;
  session.run(state, turn, (machine) => {
    if ('x' in move) machine.click(move.type, move.x, move.y, false);
    else if (type === 'dismiss') dismiss(machine, isMap);
    else if (type === 'restart') machine.restart();
    else machine.turn(hasNoInput ? NO_INPUT : movementOf(type), false);
  });
  if (hasNoInput) state.ticks++;
  // The table allows one undo for each step. A move that keeps two boards is made up for by the next.
  const { history } = plusOf(state);
  if (history && ((history !== before && history !== before?.rest) || state.steps < history.depth)) state.steps++;
  if (!state.won) return;
  if (isMap) announce(catalogue, 'endlevel', turn);
  turn.emit({ type: 'won' });
}

/** The board comes from the state's own stack, and not from the table's. */
function undo(catalogue: Catalogue, now: State, earlier: State, turn: Turn<Event>): Reason | undefined {
  if (settingsIn(catalogue, now).noUndo || now.won || now.message !== undefined) return 'refused.undo';
  if (!plusOf(now).history) return 'refused.nothingToUndo';
  // Boards that are the same as this one are dropped, even if that leaves none to go back to.
  const history = differingFrom(now.board, plusOf(now).history);
  const { board, camera, twiddles } = history?.top ?? { ...now, ...plusOf(now) };
  const plus = { ...plusOf(now), twiddles, history: history?.rest, isFresh: false };
  Object.assign(earlier, now, { board, camera, plus, steps: earlier.steps, again: false, movements: [] });
  if (history) announce(catalogue, 'undo', turn);
  return undefined;
}
