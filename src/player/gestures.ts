// From a finger or a key to the table: the board reads a gesture, and its reaction is carried out here.
import type { Seat } from '../core/rules.ts';
import type { Played } from '../core/table.ts';
import { moveCamera, scenePoint } from '../stage/camera.ts';
import { centreOf, type Point, targetAt } from '../stage/scene.ts';
import { currentBeat } from '../stage/stage.ts';
import type { Gesture, Reaction } from './board.ts';
import { layoutFor } from './layout.ts';
import { cameraOf } from './making-way.ts';
import { restartBoard } from './open-board.ts';
import { recordProgress } from './saves/boards.ts';
import { momentOf, showTable, stageBeats } from './stage-updates.ts';
import type { Actions, Play } from './state.ts';
import { isLocal, type Playing, viewportOf, type World, withCues, withPlay, withQuestion, withToast } from './world.ts';

export type AnyReaction = Reaction<unknown, unknown, unknown>;

/** No more input than this waits for a beat, or a burst of taps would go on playing for seconds afterwards. */
const MOST_WAITING = 8;

export function react(world: World, state: Playing, reaction: AnyReaction, seat: Seat = state.play.seat): Playing {
  const { table, remote } = state.play;
  const isMove = reaction.move !== undefined;
  if (reaction.undo && table.outcome()) return state;
  if (!isMove && !reaction.undo) return carryOut(world, state, reaction, undefined, seat);
  if (!isLocal(table)) return withPlay(state, { remote: { ...remote, asked: (remote?.asked ?? []).concat(reaction) } });
  return carryOut(world, state, reaction, isMove ? table.play(reaction.move, seat) : table.undo(seat), seat);
}

/** The rest of a reaction, once the table has answered its move. */
export function carryOut(
  world: World,
  state: Playing,
  reaction: AnyReaction,
  played: Played<Play['table']> | undefined,
  seat: Seat = state.play.seat,
): Playing {
  const { view, stage } = state.play;
  if (played && !played.ok) {
    const instead = reaction.ifRefused ? reaction.ifRefused(played.reason) : { toast: played.reason };
    return instead ? react(world, state, instead, seat) : state;
  }
  const ui = 'ui' in reaction ? reaction.ui : state.play.ui;
  let next = withCues(ui === state.play.ui ? state : withPlay(state, { ui }), reaction.cues);
  if (played) {
    const shown = showTable(world, next, played.table, reaction.move === undefined ? 'undo' : 'move', reaction.beats);
    next = recordProgress(world, seat === state.play.seat ? { ...shown, toast: undefined } : shown);
  } else if (ui !== state.play.ui || reaction.beats) {
    const scene = ui === state.play.ui ? stage.scene : state.play.tabletop.board.scene(view, viewportOf(state), ui);
    next = stageBeats(world, next, scene, reaction.beats ?? []);
  }
  if (reaction.toast) next = withToast(world, next, reaction.toast);
  if (reaction.ask) next = withQuestion(next, reaction.ask);
  return reaction.next ? react(world, next, reaction.next, seat) : next;
}

export function readGesture(world: World, state: Playing, gesture: Gesture): Playing {
  const reaction = state.play.tabletop.board.read(gesture, momentOf(world, state));
  if (reaction) return react(world, state, reaction);
  if (gesture.type !== 'action') return state;
  if (gesture.name === 'undo') return react(world, state, { undo: true });
  const mayRestart = state.play.tabletop === world.tabletop && !state.play.remote;
  return gesture.name === 'restart' && mayRestart ? restartBoard(world, state) : state;
}

/** A gesture of the player's, which may have to wait for a beat or be dropped. */
export function offerGesture(world: World, state: Playing, gesture: Gesture): Playing {
  const { stage, waiting } = state.play;
  const { duringBeat = 'act' } = state.play.tabletop.board;
  const isRestart = gesture.type === 'action' && gesture.name === 'restart';
  if (state.play.handover && !isRestart) return state;
  const active = withPlay(state, { activeAt: world.now() });
  if (duringBeat === 'act' || isRestart || (!currentBeat(stage) && waiting.length === 0)) {
    return readGesture(world, active, gesture);
  }
  // A release is never dropped, or the board would think that the finger was still down.
  if (gesture.type !== 'release' && (duringBeat === 'drop' || waiting.length >= MOST_WAITING)) return state;
  const replaces = gesture.type === waiting[waiting.length - 1]?.type && 'from' in gesture;
  return withPlay(active, { waiting: (replaces ? waiting.slice(0, -1) : waiting).concat(gesture) });
}

/** Acts on the input that has waited, as far as the next beat. */
export function releaseWaiting(world: World, state: Playing): Playing {
  let next = state;
  while (next.play.waiting.length > 0 && !currentBeat(next.play.stage)) {
    const [gesture, ...waiting] = next.play.waiting;
    next = readGesture(world, withPlay(next, { waiting }), gesture);
  }
  return next;
}

function inArea(state: Playing, { x, y }: Point): Point {
  const { area } = layoutFor(state.size);
  return { x: x - area.x, y: y - area.y };
}

function press(world: World, state: Playing, at: Point, target: string | undefined): Playing {
  const { table, ui } = state.play;
  const touched = withPlay(state, { touch: { from: at, fromTarget: target, table, ui } });
  return offerGesture(world, touched, { type: 'press', at, target });
}

function carryOn(world: World, state: Playing, type: 'drag' | 'release', at: Point, target?: string): Playing {
  const { touch } = state.play;
  if (!touch) return state;
  const held = type === 'drag' ? state : withPlay(state, { touch: undefined });
  return offerGesture(world, held, { type, at, target, from: touch.from, fromTarget: touch.fromTarget });
}

export function point(world: World, state: Playing, { type, at: inWindow }: Actions['pointer']): Playing {
  const at = scenePoint(cameraOf(state.play), inArea(state, inWindow));
  const target = targetAt(state.play.stage.scene, at)?.id;
  return type === 'press' ? press(world, state, at, target) : carryOn(world, state, type, at, target);
}

export function tap(world: World, state: Playing, id: string): Playing {
  const target = state.play.stage.scene.targets.find((other) => other.id === id);
  return target ? carryOn(world, press(world, state, centreOf(target), id), 'release', centreOf(target), id) : state;
}

/** The finger turned out to be starting a pinch or a pan. The table is a value, so going back leaves no trace in the log. */
export function takeBack(world: World, state: Playing): Playing {
  const { touch, table, seat, recorded, remote } = state.play;
  if (!touch) return state;
  const lifted = withPlay({ ...state, toast: undefined }, { touch: undefined, waiting: [] });
  if (recorded || remote || (touch.table === table && touch.ui === state.play.ui)) return lifted;
  const view = touch.table.view(seat);
  const scene = state.play.tabletop.board.scene(view, viewportOf(state), touch.ui);
  return withPlay(stageBeats(world, lifted, scene, []), { table: touch.table, view, ui: touch.ui });
}

export function aimCamera(_: World, state: Playing, { about, factor, slide }: Actions['camera']): Playing {
  if (!state.play.tabletop.board.zooms) return state;
  const camera = moveCamera(state.play.camera, viewportOf(state), inArea(state, about), factor, slide);
  return withPlay(state, { camera });
}
