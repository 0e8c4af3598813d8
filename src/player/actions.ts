// What each of the shell's actions does. Any other action is the board's to read.

import { own } from '../core/data.ts';
import type { Action } from '../stage/engine/input.ts';
import { aimCamera, offerGesture, point, react, takeBack, tap } from './gestures.ts';
import { skipAhead } from './handover.ts';
import { beforeReplacing, beforeStartingOver, bringBack, loadCode } from './losses.ts';
import { makeWay } from './making-way.ts';
import { choiceFor, dailyChoice, leaveBoard, openBoard, startBoard } from './open-board.ts';
import {
  boardToContinue,
  countOpen,
  isNewPlayer,
  levelAfter,
  levelsOf,
  levelToBeat,
  mainModeOf,
  modeOf,
} from './progress.ts';
import { watch } from './replay.ts';
import { newProfile } from './saves/profile.ts';
import { momentOf } from './stage-updates.ts';
import type { Actions, AppState } from './state.ts';
import { abandon } from './statistics.ts';
import { isPlaying, type Playing, type World, withCues, withPlay, withQuestion } from './world.ts';

type Handler<Payload, State = AppState> = (world: World, state: State, payload: Payload) => AppState;

const withBoard =
  <Payload>(handle: Handler<Payload, Playing>): Handler<Payload> =>
  (world, state, payload) =>
    isPlaying(state) ? handle(world, state, payload) : state;

/** Only while the board is in front. */
const onBoard = <Payload>(handle: Handler<Payload, Playing>): Handler<Payload> =>
  withBoard((world, state, payload) => (state.sheets.length > 0 ? state : handle(world, state, payload)));

function openMode(world: World, state: AppState, { id, isDaily }: Actions['mode']): AppState {
  const mode = modeOf(world.tabletop, { level: id });
  if (!mode || (isDaily && !mode.daily)) return state;
  return openBoard(world, state, { ...choiceFor(world, state, id), daily: isDaily ? world.today() : undefined });
}

function play(world: World, state: AppState): AppState {
  const mode = mainModeOf(world.tabletop);
  if (mode) return openMode(world, state, mode);
  const levels = levelsOf(world.tabletop);
  const isFirst = isNewPlayer(state.profile) && !state.tryOut;
  const level = levels.length === 1 || isFirst ? levels[0] : levelToBeat(world.tabletop, state);
  const saved = levels.length > 1 && boardToContinue(world.tabletop, state.profile);
  const choice = saved || (level && choiceFor(world, state, level.id));
  return choice ? openBoard(world, state, choice) : leaveBoard(state, 'levels');
}

function openLevel(world: World, state: AppState, id: string): AppState {
  const open = levelsOf(world.tabletop).slice(0, countOpen(world.tabletop, state));
  return open.some((level) => level.id === id) ? openBoard(world, state, choiceFor(world, state, id)) : state;
}

/** With no list of levels to go back to, the finished board is left in sight. */
function closeResult(world: World, state: Playing): AppState {
  if (levelsOf(world.tabletop).length > 1) return leaveBoard(state, 'levels');
  return withPlay({ ...state, sheets: [] }, { activeAt: world.now(), resultClosedAt: world.now() });
}

function back(world: World, state: AppState): AppState {
  const front = state.sheets[state.sheets.length - 1];
  if (front === 'result' && isPlaying(state)) return closeResult(world, state);
  if (front) return { ...state, sheets: state.sheets.slice(0, -1) };
  if (!isPlaying(state)) return leaveBoard(state, 'title');
  // The board may have something of its own to close, such as a panel or a boon that is being aimed.
  const reaction = state.play.tabletop.board.read({ type: 'action', name: 'back' }, momentOf(world, state));
  return reaction ? react(world, state, reaction) : { ...state, sheets: ['menu'] };
}

const handleAll = (world: World, state: AppState, actions: readonly Action[]): AppState =>
  actions.reduce((next, action) => handle(world, next, action), state);

function startOver(world: World, state: AppState, wish: Actions['startOver']): AppState {
  const question = beforeStartingOver(world, state, wish);
  return question ? withQuestion(state, question) : handleAll(world, state, wish.actions);
}

function agree(world: World, state: AppState): AppState {
  const { question, sheets } = state;
  if (!question || sheets[sheets.length - 1] !== 'question') return state;
  return handleAll(world, back(world, state), question.actions);
}

const setSetting: Handler<Actions['setting']> = (_, state, { id, value }) => ({
  ...state,
  settings: { ...state.settings, [id]: value },
});

const HANDLERS: { [Name in keyof Actions]: Handler<Actions[Name]> } = {
  play,
  level: openLevel,
  daily: (world, state) => (world.tabletop.daily ? openBoard(world, state, dailyChoice(world, state)) : state),
  mode: openMode,
  newDaily: (world, state, id) =>
    startBoard(world, state, id ? { ...choiceFor(world, state, id), daily: world.today() } : dailyChoice(world, state)),
  startOver,
  // A board with a restart of its own can tell a sheet's by the payload, and leave that one to the shell.
  fromSheet: withBoard((world, state, name) =>
    offerGesture(
      world,
      { ...state, sheets: [] },
      { type: 'action', name, ...(name === 'restart' && { payload: 'sheet' }) },
    ),
  ),
  next: withBoard((world, state) => openLevel(world, state, levelAfter(world.tabletop, state.play.choice)?.id ?? '')),
  deal: withBoard((world, state) =>
    startBoard(world, abandon(state), choiceFor(world, state, state.play.choice.level)),
  ),
  screen: (_, state, screen) => leaveBoard(state, screen),
  sheet: (_, state, sheet) => (state.sheets.includes(sheet) ? state : { ...state, sheets: state.sheets.concat(sheet) }),
  ask: (_, state, question) => withQuestion(state, question),
  agree,
  back,
  option: (_, state, { id, value }) => ({
    ...state,
    profile: { ...state.profile, options: { ...state.profile.options, [id]: value } },
  }),
  setting: setSetting,
  mute: (world, state) =>
    setSetting(world, state, { id: 'sound', value: state.settings.sound === 'on' ? 'off' : 'on' }),
  loadCode,
  acceptCode: (world, state, code) => loadCode(world, state, code, true),
  bringBack,
  watch,
  erase: (world, state) => ({ ...leaveBoard(state, 'title'), profile: newProfile(world.data) }),
  dismiss: (_, state) => ({ ...state, trouble: undefined }),
  uncover: onBoard((world, state) => withPlay(state, { handover: false, activeAt: world.now() })),
  skipAhead: onBoard(skipAhead),
  pointer: onBoard(point),
  tap: onBoard(tap),
  move: onBoard((world, state, move) => react(world, state, { move })),
  takeBack: onBoard(takeBack),
  makeWay: withBoard((_, state, wish) => makeWay(state, wish)),
  camera: onBoard(aimCamera),
};

function handle(world: World, state: AppState, { name, payload }: Action): AppState {
  if (state.play?.watching) return name === 'back' ? leaveBoard(state, 'title') : state;
  const handler = own(HANDLERS as Record<string, Handler<unknown>>, name);
  if (handler) return handler(world, state, payload);
  return isPlaying(state) && state.sheets.length === 0
    ? offerGesture(world, state, { type: 'action', name, payload })
    : state;
}

export function act(world: World, state: AppState, action: Action): AppState {
  const done = handle(world, state, action);
  const question = world.asksFirst && beforeReplacing(world, state, done, action);
  const next = question ? withQuestion(state, question) : done;
  if ((next.screen === 'title') === (state.screen === 'title')) return next;
  return withCues(next, [{ sound: next.screen === 'title' ? 'title' : 'begin' }]);
}
