// The course of a tutorial: opening its board, going from step to step, and leading on into the game.
import { Table } from '../../../core/table.ts';
import { act } from '../../../player/actions.ts';
import { choiceFor, leaveBoard, sitDown } from '../../../player/open-board.ts';
import { mainModeOf, valuesOf } from '../../../player/progress.ts';
import { setUp } from '../../../player/saves/boards.ts';
import { showTable } from '../../../player/stage-updates.ts';
import type { AppState } from '../../../player/state.ts';
import { isPlaying, type Playing, type World, withCues, withPlay } from '../../../player/world.ts';
import type { Action } from '../../../stage/engine/input.ts';
import { isStill } from '../../../stage/stage.ts';
import { endOf, guidedBy, type Step, TUTORIAL, type Tutorial } from './steps.ts';

/** Some kits deal to suit the screen. A tutorial is dealt for this one, so that its pieces are the same everywhere. */
const SCREEN = { width: 360, height: 504 };

const isNewPlayer = ({ profile, settings }: AppState): boolean =>
  settings.tutorial === undefined &&
  [profile.ledger, profile.levels, profile.boards].every((record) => Object.keys(record).length === 0);

const asks = (actions: readonly Action[], what: string): boolean =>
  actions.some(({ name, payload }) => name === TUTORIAL && payload === what);

function atStep(world: World, { steps }: Tutorial, state: Playing, step: number): Playing {
  const practice = { step, since: state.play.table.length };
  const next = withPlay(state, { practice, tabletop: guidedBy(steps[step], world.tabletop) });
  return withCues(next, [{ say: steps[step].text }]);
}

function start(world: World, tutorial: Tutorial, state: AppState): Playing {
  const options = valuesOf(world.tabletop.options, tutorial.options);
  const choice = { ...choiceFor(world, state, tutorial.level), options, screen: SCREEN };
  const { setup, content } = setUp(world, choice);
  const table = Table.start(world.tabletop.rules, setup, { seed: tutorial.seed, content });
  const seated = atStep(world, tutorial, sitDown(world, state, choice, table, false), 0);
  return showTable(world, seated, table, 'start');
}

function leave(world: World, state: AppState): AppState {
  const action = isNewPlayer(state) ? mainModeOf(world.tabletop)?.firstAction : undefined;
  const left = leaveBoard({ ...state, settings: { ...state.settings, tutorial: 'done' } }, 'title');
  const playing = act(world, left, { name: 'play' });
  return action ? act(world, playing, { name: 'fromSheet', payload: action }) : playing;
}

/** The tutorial's board, if these actions open it. */
export function opened(world: World, tutorial: Tutorial, state: AppState, actions: readonly Action[]) {
  if (state.screen !== 'title') return undefined;
  const isFirstPlay = tutorial.comesFirst && isNewPlayer(state) && actions.some(({ name }) => name === 'play');
  return isFirstPlay || asks(actions, 'start') ? start(world, tutorial, state) : undefined;
}

/** Whether a step can only be read: it asks for nothing, or for what this board can no longer give. */
export function isOnlyRead(step: Step, { table, stage }: Playing['play']): boolean {
  if (endOf(step) === 'next') return true;
  const isGone = (id: string): boolean => !stage.scene.targets.some((target) => target.id === id);
  return isStill(stage) && (table.outcome() !== undefined || (step.point ?? []).some(isGone));
}

function isTapped({ point = [], control }: Step, { play }: Playing, actions: readonly Action[]): boolean {
  const sent = actions.some(
    ({ name, payload }) => name === control || (name === 'tap' && point.includes(`${payload}`)),
  );
  return sent || point.includes(play.touch?.fromTarget ?? '');
}

/** The state once a frame's actions have been weighed against the step. */
export function followed(world: World, tutorial: Tutorial, state: AppState, actions: readonly Action[]): AppState {
  if (!isPlaying(state) || !state.play.practice || state.sheets.length > 0) return state;
  if (asks(actions, 'leave')) return leave(world, state);
  const { practice, table, stage } = state.play;
  const step = tutorial.steps[practice.step];
  const hasMoved = table.length !== practice.since;
  const isDone = {
    next: false,
    move: hasMoved,
    tap: hasMoved || isTapped(step, state, actions),
    end: table.outcome() !== undefined,
  }[endOf(step)];
  if (!isDone && !asks(actions, 'next')) return state;
  if (practice.step + 1 < tutorial.steps.length) return atStep(world, tutorial, state, practice.step + 1);
  return isStill(stage) || !hasMoved ? leave(world, state) : state;
}
