// The debug surface of a game with a tabletop: poses that set up a situation, and readings that describe one. It holds no
// state, and nothing in it steps time, presses a key or draws.

import { oneOf } from '../core/checks.ts';
import type { DeepReadonly, Json } from '../core/data.ts';
import type { Log } from '../core/log.ts';
import { Random, type SavedRandom } from '../core/random.ts';
import type { Outcome, Seat } from '../core/rules.ts';
import type { AnyTable } from '../core/table.ts';
import type { Pose, Target } from '../stage/scene.ts';
import { isStill, posesOf } from '../stage/stage.ts';
import { choiceFor, startBoard } from './open-board.ts';
import { firstUi } from './opening.ts';
import { levelsOf, mainModeOf, recordOf } from './progress.ts';
import type { LevelRecord } from './saves/profile.ts';
import { seatToShow } from './seats.ts';
import { showStill } from './stage-updates.ts';
import type { AppState } from './state.ts';
import type { AnyTabletop } from './tabletop.ts';
import { isPlaying, type Playing, type World, tableOf as wholeTable } from './world.ts';

type Given = AppState | DeepReadonly<AppState>;

/** What every tabletop's surface has. Its own poses and readings stand beside these, and take the app's state too. */
export interface Surface {
  /** Starts a level, locked or not, with nothing in motion. */
  openLevel(state: Given, level?: string, seed?: string): AppState;
  /** For the boards opened afterwards. */
  setOption(state: Given, id: string, value: string): AppState;
  /** Sets the generator to a seed, or to what `generator` read. */
  setGenerator(state: Given, seed: string): AppState;
  setRecord(state: Given, level: string, field: keyof LevelRecord, value: number): AppState;
  setField(state: Given, name: string, value: Exclude<Json, object>): AppState;

  screen(state: Given): string;
  levels(state: Given): string[];
  /** The rules' state as it would be saved. */
  rulesState(state: Given): Json;
  generator(state: Given): string;
  view(state: Given, seat?: Seat): unknown;
  moves(state: Given, seat?: Seat): unknown[];
  outcome(state: Given): Outcome | undefined;
  log(state: Given): Log<unknown, unknown>;
  targets(state: Given): readonly Target[];
  /** The poses that the painter would draw now, by piece. */
  pieces(state: Given): ReadonlyMap<string, Pose>;
  isStill(state: Given): boolean;
  record(state: Given, level: string): LevelRecord;
}

/** A copy for a reading to give, so that changing it changes no game. An instance of a class is left as it is. */
function detached<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(detached) as T;
  if (value instanceof Map) return new Map(detached(Array.from(value))) as T;
  if (value instanceof Set) return new Set(detached(Array.from(value))) as T;
  if (ArrayBuffer.isView(value)) return ((value as unknown as Uint8Array).slice?.() ?? value) as T;
  const prototype = Object.getPrototypeOf(value);
  if (prototype !== null && prototype !== Object.prototype) return value;
  const copy: T = { ...value };
  for (const key in copy) copy[key] = detached(copy[key]);
  return copy;
}

function playing(given: Given): Playing {
  const state = given as AppState;
  if (!isPlaying(state)) throw new Error('No board is open. Apply the pose openLevel first.');
  return state;
}

const tableOf = (state: Given): AnyTable => wholeTable(playing(state).play);

/** Puts another table in place of the open one, with nothing in motion. */
export function seatAt(world: World, state: Playing, table: AnyTable): AppState {
  const { choice } = state.play;
  const seat = seatToShow(world, table, choice);
  const ui = firstUi(world, { table, choice, seat }, true, state.settings);
  const fresh = { table, seat, view: table.view(seat), ui, deadline: undefined, recorded: false, handover: false };
  return showStill({ ...state, sheets: [] }, { ...fresh, activeAt: world.now() });
}

const GENERATOR = /^-?\d+(,-?\d+){12}$/;

function sharedSurface(world: World): Surface {
  const levels = levelsOf(world.tabletop).map((level) => level.id);
  const withProfile = (state: Given, changes: Partial<AppState['profile']>): AppState => ({
    ...(state as AppState),
    profile: { ...(state as AppState).profile, ...changes },
  });
  return {
    openLevel(given, level = levels[0], seed = 'posed') {
      oneOf('level', levels, level);
      const state = given as AppState;
      return showStill(startBoard(world, state, choiceFor(world, state, level), seed));
    },
    setOption: (state, id, value) => withProfile(state, { options: { ...state.profile.options, [id]: value } }),
    setGenerator(state, seed) {
      const random = GENERATOR.test(seed) ? Random.load(JSON.parse(`[${seed}]`) as SavedRandom) : Random.seeded(seed);
      return seatAt(world, playing(state), tableOf(state).pose(Boolean, random));
    },
    setRecord(state, level, field, value) {
      const record = { ...recordOf((state as AppState).profile, { level }), [field]: value };
      return withProfile(state, { levels: { ...state.profile.levels, [level]: record } });
    },
    setField: (state, name, value) =>
      withProfile(state, { fields: { ...(state as AppState).profile.fields, [name]: value } }),

    screen: (state) => state.sheets[state.sheets.length - 1] ?? state.screen,
    levels: () => levels.slice(),
    rulesState: (state) => tableOf(state).snapshot().state,
    generator: (state) => tableOf(state).snapshot().random.join(),
    view: (state, seat = playing(state).play.seat) => detached(tableOf(state).view(seat)),
    moves: (state, seat = playing(state).play.seat) => detached(tableOf(state).moves(seat)),
    outcome: (state) => detached(tableOf(state).outcome()),
    log: (state) => detached(tableOf(state).log()),
    targets: (state) => detached(playing(state).play.stage.scene.targets),
    pieces: (state) => detached(posesOf(playing(state).play.stage)),
    isStill: (state) => isStill(playing(state).play.stage),
    record: (state, level) => detached(recordOf((state as AppState).profile, { level })),
  };
}

/** One of the poses or readings of the tabletop that is being played at. */
function member<T>(
  world: World,
  state: Given,
  of: (tabletop: AnyTabletop) => Record<string, T> | undefined,
  name: string,
): T {
  const found = of(playing(state).play.tabletop)?.[name];
  if (!found)
    throw new Error(`${name} is not for a single board. Apply the pose ${mainModeOf(world.tabletop)?.opener} first.`);
  return found;
}

export function createSurface(world: World): Surface {
  // A mode has all of its game's, and more.
  const { poses = {}, readings = {} } = mainModeOf(world.tabletop) ?? world.tabletop;
  const added: Record<string, (state: Given, ...values: never[]) => unknown> = {};
  for (const { id, opener } of world.tabletop.modes ?? []) {
    added[opener] = (state, seed: string = 'posed') =>
      startBoard(world, state as AppState, choiceFor(world, state as AppState, id), seed);
  }
  for (const name of Object.keys(poses)) {
    added[name] = (state, ...values) => {
      const edit = member(world, state, (tabletop) => tabletop.poses, name);
      return seatAt(
        world,
        playing(state),
        tableOf(state).pose((copy) => edit(copy, ...values)),
      );
    };
  }
  for (const name of Object.keys(readings)) {
    added[name] = (state, ...values) =>
      detached(member(world, state, (tabletop) => tabletop.readings, name)(tableOf(state).state, ...values));
  }
  return Object.freeze({ ...sharedSurface(world), ...added });
}
