// Brings the stage into line with the table: after a move, an undo, a change of selection or a change of size.
import { suggestion } from '../core/referee.ts';
import type { Beat } from '../stage/beats.ts';
import { WHOLE_BOARD } from '../stage/camera.ts';
import type { Scene } from '../stage/scene.ts';
import { backlogOf, currentBeat, perform, stillStage } from '../stage/stage.ts';
import type { Change, Moment } from './board.ts';
import { mainModeOf } from './progress.ts';
import { isPassedRound, peopleAt, seatAfterMove } from './seats.ts';
import type { Play } from './state.ts';
import { isKept, isLocal, type Playing, viewportOf, type World, withPlay } from './world.ts';

export function momentOf(world: World, state: Playing): Moment<unknown, unknown, unknown> {
  const { table, choice, seat, view, ui, stage, activeAt, remote } = state.play;
  const time = world.now();
  return {
    view,
    ui,
    seat,
    scene: stage.scene,
    viewport: viewportOf(state),
    outcome: table.outcome(),
    settings: remote ? { ...state.settings, ...remote.settings } : state.settings,
    time,
    idle: time - activeAt,
    deadline: state.play.deadline,
    beat: currentBeat(stage),
    isShared: isPassedRound(world, table, choice),
    canSkip: isKept(state.play) && peopleAt(world, table, choice).length === 1,
    moves: () => table.moves(seat),
    suggest: () => (isLocal(table) ? suggestion(table, seat) : table.suggest()),
    canUndo: () => isLocal(table) && !table.outcome() && table.undo(seat).ok,
  };
}

/** Queues beats towards a scene. */
export function stageBeats(world: World, state: Playing, scene: Scene, beats: readonly Beat<unknown>[]): Playing {
  const isCalm = state.settings.motion === 'less' || state.settings.graphics === 'fewer';
  const kept = beats.map((beat) => ({
    view: state.play.view,
    ...beat,
    steps: isCalm && beat.flourish ? [] : beat.steps,
  }));
  const stage = perform(state.play.stage, scene, kept, state.play.tabletop.board.unplanned);
  return withPlay(state, { stage, activeAt: world.now() });
}

/** Shows a new table. `beats` come first, and then those that the board plans for the table's events. */
export function showTable(
  world: World,
  state: Playing,
  table: Play['table'],
  cause: Change<unknown, unknown>['cause'],
  beats: readonly Beat<unknown>[] = [],
): Playing {
  const { board } = state.play.tabletop;
  const { play, settings } = state;
  const seat = seatAfterMove(world, table, play);
  const viewport = viewportOf(state);
  const change = { cause, events: table.told(seat), before: play.view, after: table.view(seat) };
  const ui = board.follow && cause !== 'start' ? board.follow(play.ui, change) : play.ui;
  const to = board.scene(change.after, viewport, ui);
  const backlog = backlogOf(play.stage);
  const planned = board.plan?.({ ...change, from: play.stage.scene, to, viewport, settings, backlog }, ui) ?? [];
  const mode = mainModeOf(world.tabletop);
  const styled = mode?.restyle?.(planned, state.profile.ledger, mode === play.tabletop ? play.view : undefined);
  return withPlay(stageBeats(world, state, to, beats.concat(styled ?? planned)), {
    table,
    seat,
    view: change.after,
    ui,
  });
}

/** Shows the table as it is, with nothing in motion. */
export function showStill(state: Playing, changes: Partial<Play> = {}): Playing {
  const { view, ui } = { ...state.play, ...changes };
  const stage = stillStage(state.play.tabletop.board.scene(view, viewportOf(state), ui));
  return withPlay(state, { ...changes, stage, camera: WHOLE_BOARD, touch: undefined, waiting: [] });
}
