// Opening and leaving boards.
import { own, sameData } from '../core/data.ts';
import { Random } from '../core/random.ts';
import { Table } from '../core/table.ts';
import { levelsOf, valuesOf } from '../shell/progress.ts';
import { slotOf } from '../shell/saves/profile.ts';
import type { AnyTable, AppState, ScreenName } from '../shell/state.ts';
import type { Choice } from '../shell/tabletop.ts';
import { WHOLE_BOARD } from '../stage/camera.ts';
import { stillStage } from '../stage/stage.ts';
import { firstUi, profileToSave, recordOutcome, resumeTable, setUp } from './keeping.ts';
import { seatToShow } from './seats.ts';
import { showStill, showTable } from './showing.ts';
import { type Playing, viewportOf, type World, withToast } from './world.ts';

const NOTHING = { unit: 1, pieces: new Map(), targets: [] };

export function choiceFor(world: World, state: AppState, level: string): Choice {
  const { width, height } = viewportOf(state);
  return { level, options: valuesOf(world.tabletop.options, state.profile.options), screen: { width, height } };
}

const dailySeed = (date: string): string => `daily ${date}`;

export function dailyChoice(world: World, state: AppState): Choice {
  const daily = world.today();
  const { id } = Random.seeded(`level for ${dailySeed(daily)}`).pick(levelsOf(world.tabletop));
  return { ...choiceFor(world, state, id), options: valuesOf(world.tabletop.options), daily };
}

export const leaveBoard = (state: AppState, screen: ScreenName): AppState => ({
  ...state,
  screen,
  sheets: [],
  toast: undefined,
  profile: profileToSave(state),
  play: undefined,
});

function sitDown(world: World, state: AppState, choice: Choice, table: AnyTable, resumed: boolean): Playing {
  const seat = seatToShow(world, table, choice);
  const play = {
    choice,
    table,
    seat,
    view: table.view(seat),
    ui: firstUi(world, table, choice, resumed, seat),
    stage: stillStage(NOTHING),
    camera: WHOLE_BOARD,
    waiting: [],
    activeAt: world.now(),
    recorded: false,
  };
  return { ...leaveBoard(state, 'board'), play };
}

/** Starts a board, on a new seed unless one is given. */
export function startBoard(world: World, state: AppState, choice: Choice, seed?: string): Playing {
  const { base, used } = state.seeds;
  const { setup, content } = setUp(world, choice);
  const chosen = seed ?? (choice.daily ? dailySeed(choice.daily) : `${base} ${used}`);
  const table = Table.start(world.tabletop.rules, setup, { seed: chosen, content });
  const seated = sitDown(world, { ...state, seeds: { base, used: used + 1 } }, choice, table, false);
  return recordOutcome(world, showTable(world, seated, table, 'start'));
}

/** Takes up the saved board for a choice if there is one, and otherwise starts one. */
export function openBoard(world: World, state: AppState, choice: Choice): Playing {
  const saved = own(profileToSave(state).boards, slotOf(choice));
  const isSame = saved && saved.choice.daily === choice.daily && sameData(saved.choice.options, choice.options);
  if (!isSame) return startBoard(world, state, choice);
  const table = resumeTable(world, saved);
  if (table) return showStill(world, sitDown(world, state, saved.choice, table, true));
  const fresh = { ...choiceFor(world, state, choice.level), daily: choice.daily };
  const options = valuesOf(world.tabletop.options, choice.options);
  return withToast(world, startBoard(world, state, { ...fresh, options }), 'saves.changed');
}

/** Plays the open board's level again: the very same deal, if the game has deals. */
export const restartBoard = (world: World, state: Playing): Playing =>
  startBoard(world, state, state.play.choice, world.tabletop.deals ? state.play.table.seed : undefined);
