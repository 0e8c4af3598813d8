// Opening and leaving boards.

import { own, sameData } from '../core/data.ts';
import { EDITION } from '../core/log.ts';
import { Random } from '../core/random.ts';
import { Table } from '../core/table.ts';
import { WHOLE_BOARD } from '../stage/camera.ts';
import { EMPTY_SCENE } from '../stage/scene.ts';
import { stillStage } from '../stage/stage.ts';
import { firstUi } from './opening.ts';
import { levelsOf, modeOf, tabletopFor, valuesOf } from './progress.ts';
import { profileToSave, recordProgress, resumeTable, setUp } from './saves/boards.ts';
import { isMode, type Profile, slotOf } from './saves/profile.ts';
import { broughtUpToDate } from './saves/rebase.ts';
import { isPassedRound, seatToShow } from './seats.ts';
import { showStill, showTable } from './stage-updates.ts';
import type { AppState, Play, ScreenName } from './state.ts';
import type { Choice } from './tabletop.ts';
import { isKept, type Playing, tableOf, viewportOf, type World, withToast } from './world.ts';

export function choiceFor(world: World, state: AppState, level: string): Choice {
  const { width, height } = viewportOf(state);
  const choice = {
    level,
    options: { ...valuesOf(world.tabletop.options, state.profile.options), ...world.data.options },
    screen: { width, height },
  };
  if (!isMode(level)) return choice;
  const { ledger, levels } = state.profile;
  const won =
    Object.keys(ledger).length > 0 ? [] : Object.keys(levels).filter((id) => levels[id].wins > 0 && !isMode(id));
  return {
    ...choice,
    ledger,
    edition: EDITION,
    ...(won.length > 0 && { won }),
    ...(state.tryOut && { isTryOut: true }),
  };
}

const dailySeed = (date: string): string => `daily ${date}`;

export function dailyChoice(world: World, state: AppState): Choice {
  const daily = world.today();
  const { id } = Random.seeded(`level for ${dailySeed(daily)}`).pick(levelsOf(world.tabletop));
  return {
    ...choiceFor(world, state, id),
    options: { ...valuesOf(world.tabletop.options), ...world.data.options },
    daily,
  };
}

export const leaveBoard = (state: AppState, screen: ScreenName): AppState => ({
  ...state,
  screen,
  sheets: [],
  toast: undefined,
  profile: profileToSave(state),
  play: undefined,
});

export function sitDown(
  world: World,
  state: AppState,
  choice: Choice,
  table: Play['table'],
  resumed: boolean,
): Playing {
  const seat = choice.seat ?? seatToShow(world, table, choice);
  const play = {
    choice,
    tabletop: tabletopFor(world.tabletop, choice),
    table,
    seat,
    view: table.view(seat),
    ui: firstUi(world, { table, choice, seat }, resumed, state.settings),
    stage: stillStage(EMPTY_SCENE),
    camera: WHOLE_BOARD,
    waiting: [],
    activeAt: world.now(),
    recorded: false,
    handover: isPassedRound(world, table, choice),
  };
  return { ...leaveBoard(state, 'board'), play };
}

/** Starts a board, on a new seed unless one is given. */
export function startBoard(world: World, state: AppState, choice: Choice, seed?: string): Playing {
  const { base, used } = state.seeds;
  const { setup, content } = setUp(world, choice);
  const chosen = seed ?? (choice.daily ? dailySeed(choice.daily) : `${base} ${used}`);
  const table = Table.start(tabletopFor(world.tabletop, choice).rules, setup, { seed: chosen, content });
  const seated = sitDown(world, { ...state, seeds: { base, used: used + 1 } }, choice, table, false);
  return recordProgress(world, showTable(world, seated, table, 'start'));
}

/**
 * Takes up the saved board for a choice, and otherwise starts one. A board that has been played on is taken up even if
 * the options or the day have changed since, and a mode always keeps its own options.
 */
export function openBoard(world: World, state: AppState, choice: Choice): Playing {
  const saved = own(profileToSave(state).boards, slotOf(choice));
  // A board that was saved before the game had some option was played with that option's initial value.
  const optionsOf = ({ options }: Choice) => ({ ...valuesOf(world.tabletop.options), ...options });
  const hasOtherOptions = saved && !isMode(choice.level) && !sameData(optionsOf(saved.choice), optionsOf(choice));
  if (!saved || (saved.isUntouched && (hasOtherOptions || saved.choice.daily !== choice.daily))) {
    return startBoard(world, state, choice);
  }
  const table = resumeTable(world, saved);
  if (table) {
    const mode = modeOf(world.tabletop, choice);
    const present = mode ? broughtUpToDate(mode, table, choiceFor(world, state, mode.id)) : table;
    const resumed = showStill(sitDown(world, state, saved.choice, present, true));
    return hasOtherOptions ? withToast(world, resumed, 'saves.oldOptions') : resumed;
  }
  const fresh = { ...choiceFor(world, state, choice.level), daily: choice.daily };
  const options = valuesOf(world.tabletop.options, choice.options);
  return withToast(world, startBoard(world, state, { ...fresh, options }), 'saves.changed');
}

/** Plays the open board's level again: the very same deal if the game has deals, and otherwise with the options as they are now. */
export function restartBoard(world: World, state: Playing): Playing {
  const { choice, tabletop } = state.play;
  if (tabletop.deals) return startBoard(world, state, choice, tableOf(state.play).seed);
  const { options } = choice.daily ? choice : choiceFor(world, state, choice.level);
  return startBoard(world, state, { ...choice, options });
}

/** Takes in what another tab has saved. If it has played on with the board that is open here, this tab follows it. */
export function takeInProfile(world: World, state: AppState, profile: Profile): AppState {
  const { play } = state;
  if (!isKept(play) || play.table.outcome()) return { ...state, profile };
  const slot = slotOf(play.choice);
  const saved = own(profile.boards, slot);
  const isLedgerSame = !isMode(slot) || sameData(profile.ledger, state.profile.ledger);
  if (isLedgerSame && sameData(saved?.snapshot, play.table.snapshot())) return { ...state, profile };
  const left = { ...leaveBoard(state, 'title'), profile };
  return saved ? openBoard(world, left, saved.choice) : left;
}
