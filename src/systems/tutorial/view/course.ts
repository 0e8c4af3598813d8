// The course of a tutorial: opening its practice board, joining a level, going from step to step, and leading on.
import { own } from '../../../core/data.ts';
import { Table } from '../../../core/table.ts';
import { act } from '../../../player/actions.ts';
import { choiceFor, leaveBoard, sitDown } from '../../../player/open-board.ts';
import { hasWon, isNewPlayer, mainModeOf, modeOf, tabletopFor, valuesOf } from '../../../player/progress.ts';
import { setUp } from '../../../player/saves/boards.ts';
import { showTable } from '../../../player/stage-updates.ts';
import type { Actions, AppState, Play } from '../../../player/state.ts';
import { isPlaying, type Playing, type World, withCues, withPlay } from '../../../player/world.ts';
import type { Action } from '../../../stage/engine/input.ts';
import { isStill } from '../../../stage/stage.ts';
import { endOf, guidedBy, type Step, TUTORIAL, type Tutorial } from './steps.ts';

/** Some kits deal to suit the screen. A practice board is the same everywhere, and a square suits a phone either way up. */
const SCREEN = { width: 400, height: 400 };
/** The page sends these by itself. */
const UNASKED = ['makeWay', 'camera'];

/** Whether Play leads to the practice board. */
export const isPracticeDue = ({ steps, comesFirst }: Tutorial, { profile, settings }: AppState): boolean =>
  steps !== undefined && comesFirst && settings.tutorial === undefined && isNewPlayer(profile);

/** The setting which records that a level's steps have been gone through. */
const taught = (level = ''): string => `tutorial ${level}`;

const asks = (actions: readonly Action[], what: string): boolean =>
  actions.some(({ name, payload }) => name === TUTORIAL && payload === what);

export const stepsOn = ({ steps = [], levels = {} }: Tutorial, { isPractice, coaching }: Play): readonly Step[] =>
  isPractice ? steps : (own(levels, coaching?.level ?? '') ?? []);

function atStep(world: World, tutorial: Tutorial, state: Playing, level: string, step: number): Playing {
  const { choice, table, isPractice } = state.play;
  const coached = withPlay(state, { coaching: { level, step, since: table.length } });
  const asked = stepsOn(tutorial, coached.play)[step];
  const tabletop = guidedBy(asked, tabletopFor(world.tabletop, choice), isPractice);
  return withCues(withPlay(coached, { tabletop }), [{ say: asked.text }]);
}

export function startPractice(world: World, tutorial: Tutorial, state: AppState): Playing {
  const options = valuesOf(world.tabletop.options, tutorial.options);
  const choice = { ...choiceFor(world, state, tutorial.level), options, screen: SCREEN };
  const { setup, content } = setUp(world, choice);
  const table = Table.start(world.tabletop.rules, setup, { seed: tutorial.seed, content });
  const seated = withPlay(sitDown(world, state, choice, table, false), { isPractice: true });
  return showTable(world, atStep(world, tutorial, seated, tutorial.level, 0), table, 'start');
}

/** A practice board leads on into the game, and any other is handed over to the player. */
function finish(world: World, state: Playing): AppState {
  const { isPractice, choice, coaching } = state.play;
  if (!isPractice) {
    const settings = { ...state.settings, [taught(coaching?.level)]: 'done' };
    return withPlay({ ...state, settings }, { coaching: undefined, tabletop: tabletopFor(world.tabletop, choice) });
  }
  const action = isNewPlayer(state.profile) ? mainModeOf(world.tabletop)?.firstAction : undefined;
  const left = leaveBoard({ ...state, settings: { ...state.settings, tutorial: 'done' } }, 'title');
  const playing = act(world, left, { name: 'play' });
  return action ? act(world, playing, { name: 'fromSheet', payload: action }) : playing;
}

/** The practice board, if these actions open it. */
export function opened(world: World, tutorial: Tutorial, state: AppState, actions: readonly Action[]) {
  if (state.screen !== 'title' || !tutorial.steps) return undefined;
  // A mode's other buttons send `play` too, followed by an action of their own.
  const isElsewhere = ({ name, payload }: Action) =>
    name === 'fromSheet' && payload !== mainModeOf(world.tabletop)?.firstAction;
  const isPlay = actions.some(({ name }) => name === 'play') && !actions.some(isElsewhere);
  const isDue = asks(actions, 'start') || (isPlay && isPracticeDue(tutorial, state));
  return isDue ? startPractice(world, tutorial, state) : undefined;
}

/** The level that this device's player is in the middle of, by itself or in a mode. */
function levelInPlay(world: World, { play }: AppState) {
  if (!play || play.isPractice || play.watching || play.remote || play.choice.daily || play.table.outcome())
    return undefined;
  const mode = modeOf(world.tabletop, play.choice);
  return mode ? mode.levelIn?.(play.view) : { level: play.choice.level, isTouched: play.table.length > 0 };
}

/** Begins a level's steps in the frame that opens it, unless the player has been through them or has won it. */
export function joined(world: World, tutorial: Tutorial, before: AppState, state: AppState): AppState {
  const { level, isTouched } = levelInPlay(world, state) ?? {};
  if (!isPlaying(state) || level === undefined || isTouched || !own(tutorial.levels ?? {}, level)) return state;
  if (levelInPlay(world, before)?.level === level) return state;
  const isLearnt = taught(level) in state.settings || hasWon(world.tabletop, state.profile)({ id: level });
  return isLearnt && !state.tryOut ? state : atStep(world, tutorial, state, level, 0);
}

/** Whether a step can only be read: it asks for nothing, or for what this board can no longer give. */
export function isOnlyRead(step: Step, { table, stage }: Play): boolean {
  if (endOf(step) === 'next') return true;
  const isGone = (id: string): boolean => !stage.scene.targets.some((target) => target.id === id);
  return isStill(stage) && (table.outcome() !== undefined || (step.point ?? []).some(isGone));
}

/** The target that an action comes down on. The state cannot tell afterwards, as a finger may lift in the same frame. */
function pressedBy(world: World, state: AppState, action: Action): unknown {
  if (action.name === 'tap') return action.payload;
  const isPress = action.name === 'pointer' && (action.payload as Actions['pointer']).type === 'press';
  return isPress ? act(world, state, action).play?.touch?.fromTarget : undefined;
}

/** The state once a frame's actions have been weighed against the step. */
export function followed(
  world: World,
  tutorial: Tutorial,
  before: AppState,
  state: AppState,
  actions: readonly Action[],
): AppState {
  if (!isPlaying(state) || !state.play.coaching) return state;
  const { coaching, table, isPractice } = state.play;
  if (asks(actions, 'leave') || (!isPractice && !levelInPlay(world, state))) return finish(world, state);
  const steps = stepsOn(tutorial, state.play);
  const step = steps[coaching.step];
  const hasMoved = table.length !== coaching.since;
  const hasActed = actions.some(({ name }) => !UNASKED.includes(name)) || !!before.play?.waiting.length;
  const isAskedFor = (action: Action) =>
    action.name === step.control || step.point?.includes(`${pressedBy(world, before, action)}`);
  const isDone = {
    next: false,
    move: hasMoved && hasActed,
    tap: (hasMoved && hasActed) || (endOf(step) === 'tap' && actions.some(isAskedFor)),
    end: table.outcome() !== undefined,
  }[endOf(step)];
  if (!isDone && !asks(actions, 'next')) {
    // A bot's move, or one that the board makes by itself, ends no step.
    return hasMoved ? withPlay(state, { coaching: { ...coaching, since: table.length } }) : state;
  }
  const next = coaching.step + 1;
  return next < steps.length ? atStep(world, tutorial, state, coaching.level, next) : finish(world, state);
}
