// Makes a tabletop into a game for the engine. It runs the same in a page and in Node; only its environment differs.
import { own } from '../core/data.ts';
import type { EngineApi, Frame, Game } from '../stage/engine/engine.ts';
import { currentBeat, isStill } from '../stage/stage.ts';
import { act } from './actions.ts';
import { createSurface, type Surface } from './debug-surface.ts';
import { type GameData, plainId } from './game-data.ts';
import { openBoard } from './open-board.ts';
import { isOffered, valuesOf } from './progress.ts';
import { refitted } from './refit.ts';
import { recordProgress } from './saves/boards.ts';
import { newProfile, type Profile } from './saves/profile.ts';
import type { Trouble } from './saves/store.ts';
import type { Settings } from './settings.ts';
import { showStill } from './stage-updates.ts';
import type { AppState } from './state.ts';
import type { AnyTabletop } from './tabletop.ts';
import { passTime } from './tick.ts';
import { isLocal, isPlaying, type World } from './world.ts';

/** Defined in a page that holds no tool, where nothing could reach the debug surface. */
declare const WITHOUT_TOOLS: true | undefined;

/** What a game takes from its surroundings. The defaults give a new player and the same boards every time. */
export interface Environment {
  profile?: Profile;
  settings?: Settings;
  trouble?: Trouble;
  tryOut?: boolean;
  asksFirst?: boolean;
  /** The slot of a saved board to open at once. */
  resume?: string | null;
  /** New boards' seeds are made from this. */
  seed?: string;
  today?(): string;
  paint?(state: AppState, frame: Frame): void;
}

const SHELL_KEYS = { back: ['Escape'], mute: ['KeyM'], undo: ['KeyZ', 'KeyU', 'Ctrl+KeyZ'] };

function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const worldOf = (
  data: GameData,
  tabletop: AnyTabletop,
  clock: { time: number },
  host: Environment = {},
): World => ({
  data,
  tabletop,
  asksFirst: host.asksFirst,
  now: () => clock.time,
  today: host.today ?? localDate,
});

function firstState(world: World, { width, height, pixelRatio }: EngineApi<AppState>, host: Environment): AppState {
  const { data, tabletop } = world;
  const settings = { language: data.languages[0].code, sound: 'on', motion: 'full', ...host.settings };
  const state: AppState = {
    screen: 'title',
    sheets: [],
    size: { width, height, pixelRatio },
    profile: host.profile ?? newProfile(data),
    settings: { ...settings, ...valuesOf(tabletop.settings, settings) },
    cues: [],
    trouble: host.trouble,
    tryOut: host.tryOut ?? false,
    seeds: { base: host.seed ?? plainId(data.id), used: 0 },
  };
  const choice = own(state.profile.boards, host.resume ?? '')?.choice;
  if (choice && isOffered(tabletop, choice)) return openBoard(world, state, choice);
  return tabletop.title?.isSkipped ? act(world, state, { name: 'play' }) : state;
}

function fitWindow(world: World, state: AppState, { width, height, pixelRatio }: EngineApi<AppState>): AppState {
  const { size } = state;
  if (size.width === width && size.height === height && size.pixelRatio === pixelRatio) return state;
  const resized = { ...state, size: { width, height, pixelRatio } };
  return isPlaying(resized) ? (refitted(world, resized) ?? showStill(resized)) : resized;
}

function watch({ diagnostics }: EngineApi<AppState>): void {
  diagnostics.watch('seed', ({ play }) => (play && isLocal(play.table) ? play.table.seed : undefined));
  diagnostics.watch('moves', ({ play }) => play?.table.length);
  diagnostics.watch('pieces', ({ play }) => play?.stage.scene.pieces.size);
  diagnostics.watch('beat', ({ play }) => play && (currentBeat(play.stage)?.name ?? (isStill(play.stage) ? '-' : '~')));
}

export function createGame(data: GameData, tabletop: AnyTabletop, host: Environment = {}): Game<AppState, Surface> {
  return {
    initialize(api) {
      const keys: Record<string, readonly string[]> = { ...SHELL_KEYS, ...tabletop.board.keys };
      for (const action of Object.keys(keys)) api.input.bind(action, keys[action]);
      watch(api);
      const world = worldOf(data, tabletop, api, host);
      const surface = typeof WITHOUT_TOOLS === 'undefined' ? createSurface(world) : ({} as Surface);
      return [firstState(world, api, host), surface];
    },

    update(before, api, seconds) {
      const world = worldOf(data, tabletop, api, host);
      let state = fitWindow(world, before.cues.length > 0 ? { ...before, cues: [] } : before, api);
      if (state.toast && state.toast.until <= api.time) state = { ...state, toast: undefined };
      for (const action of api.input.actions) state = act(world, state, action);
      if (!isPlaying(state)) return state;
      // A pose can end a game as well as a move can.
      return passTime(world, recordProgress(world, state), seconds * 1000, (action) => api.input.isDown(action));
    },

    render: (state, frame) => host.paint?.(state as AppState, frame),
  };
}
