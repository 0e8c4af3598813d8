// A compiled game as `Rules`, played as a person plays it: messages wait to be dismissed, and again turns and realtime
// ticks are deadlines. The table keeps the history that undo needs.
import type { Deadline, Reason, Turn } from '../../../core/rules.ts';
import { BoardCursor } from './cursor.ts';
import type { Catalogue, Metadata, SoundEvent } from './runtime/catalogue.ts';
import { movementOf, NO_INPUT } from './runtime/input.ts';
import { Levels } from './runtime/levels.ts';
import type { Machine } from './runtime/machine.ts';
import type { Program } from './runtime/program.ts';
import { type Snapshot, sameBoard } from './runtime/snapshot.ts';
import { loadState, saveState } from './saved.ts';
import { Session } from './session.ts';
import { distanceOf, keyOf } from './solving.ts';
import type { Event, GameRules, Key, Move, Setup, State } from './state.ts';

/** The build defines this in a page with no tool in it, and whatever only tools use is then left out. */
declare const WITHOUT_TOOLS: true | undefined;

/** The members that are the same in both dialects. */
export const SHARED = {
  isStep: (_move, before, after) => after.steps > before.steps,
  // What a state holds is replaced and never edited, so a shallow copy will do.
  copy: (state) => ({ ...state }) as State,
  guess: (view, random) => ({ ...view, seed: `${random.word()}`, draws: 0 }) as State,
} satisfies Partial<GameRules>;

export function createRules(program: Program): GameRules {
  const levels = new Levels(program);
  const session = new Session(levels);
  const { catalogue } = program;
  return {
    ...SHARED,
    start: (setup, turn) => start(session, setup, turn),
    moves: (state) => movesIn(state, catalogue.metadata),
    play: (state, move, turn) => play(session, state, move, turn),
    outcome: ({ won }) => (won ? { winners: [0] } : undefined),
    deadline: (state) => deadlineOf(state, catalogue.metadata),
    isAlike: (now, earlier) => sameBoard(now.board, earlier.board),
    restore: (now, earlier, turn) => restore(catalogue, now, earlier, turn),
    save: saveState,
    load: (saved) => loadState(levels, saved),
    key: keyOf,
    ...(typeof WITHOUT_TOOLS === 'undefined' && {
      distance: (state) => (state.won ? 0 : distanceOf(session.machineAt(state).board)),
      // `this` is the rules with whatever has been wrapped around them.
      cursor(this: GameRules, state, random) {
        return new BoardCursor(this, levels, state, random);
      },
    }),
  };
}

export const freshSeed = ({ random }: Turn<Event>): string => `${random.word()} ${random.word()}`;

/** A state on a board, before any rule has run. */
export function stateOn(board: Snapshot, entry: number, seed: string): State {
  const scene = { board, camera: { x: 0, y: 0 } };
  const counts = { draws: 0, steps: 0, ticks: 0 };
  return {
    ...scene,
    ...counts,
    entry,
    message: undefined,
    again: false,
    won: false,
    restartPoint: scene,
    seed,
    movements: [],
  };
}

function start(session: Session, { entry, seed }: Setup, turn: Turn<Event>): State {
  const { levels } = session;
  const state = stateOn(levels.toKeep(entry, levels.drawn(entry)), entry, seed ?? freshSeed(turn));
  const content = levels.program.catalogue.entries[entry];
  session.run(state, turn, (machine) => {
    if ('message' in content) {
      session.message(content.message);
      machine.announce('showmessage');
    } else {
      machine.announce('startlevel');
      machine.start();
    }
  });
  return state;
}

export function movesIn({ message, again }: State, { noAction, noRestart }: Metadata): Move[] {
  if (message !== undefined) return [{ type: 'dismiss' }];
  const types: Array<Key | 'restart'> = again ? [] : ['up', 'down', 'left', 'right'];
  if (!again && !noAction) types.push('action');
  if (!noRestart) types.push('restart');
  return types.map((type) => ({ type }));
}

function play(session: Session, state: State, { type }: Move, turn: Turn<Event>): void {
  const { catalogue } = session.levels.program;
  const isMap = 'rows' in catalogue.entries[state.entry];
  const hasNoInput = type === 'again' || type === 'tick';
  // A restart during an again chain first undoes the move that began it, and then takes that move's place.
  const replacesStep = type === 'restart' && state.again && state.steps > 0;
  if (replacesStep) announce(catalogue, 'undo', turn);
  state.message = undefined;
  const isKept = session.run(state, turn, (machine) => {
    if (type === 'dismiss') dismiss(machine, isMap);
    else if (type === 'restart') machine.restart();
    else machine.turn(hasNoInput ? NO_INPUT : movementOf(type), false);
  });
  if (hasNoInput) state.ticks++;
  if (isKept && !replacesStep) state.steps++;
  if (!state.won) return;
  if (isMap) announce(catalogue, 'endlevel', turn);
  turn.emit({ type: 'won' });
}

/** A win that the message held up is looked for now. */
export function dismiss(machine: Pick<Machine, 'announce' | 'board' | 'won' | 'again'>, isMap: boolean): void {
  machine.announce('closemessage');
  machine.won = !isMap || machine.board.plan.program.isWon(machine.board);
  if (machine.won) machine.again = false;
}

export function deadlineOf({ message, again, won, ticks }: State, metadata: Metadata): Deadline<Move> | undefined {
  const ms = again ? metadata.againMs : metadata.realtimeMs;
  if (won || message !== undefined || ms === undefined) return undefined;
  const type = again ? 'again' : 'tick';
  return { id: `${type} ${ticks}`, ms, move: { type } };
}

/** Only the board and the camera go back. */
function restore(catalogue: Catalogue, now: State, earlier: State, turn: Turn<Event>): Reason | undefined {
  if (catalogue.metadata.noUndo || now.won || now.message !== undefined) return 'refused.undo';
  const { restartPoint, draws, ticks } = now;
  Object.assign(earlier, { restartPoint, draws, ticks, again: false, movements: [] });
  announce(catalogue, 'undo', turn);
  return undefined;
}

export function announce({ sounds }: Catalogue, event: SoundEvent, turn: Turn<Event>): void {
  const seed = sounds.events[event];
  if (seed !== undefined) turn.emit({ type: 'sound', seed });
}
