// Shows a game from the play log again, on the real board. Nothing in it is saved or earned.
import { enter, Table } from '../core/table.ts';
import { currentBeat, isStill } from '../stage/stage.ts';
import { leaveBoard, sitDown } from './open-board.ts';
import { isOffered, tabletopFor } from './progress.ts';
import { setUp } from './saves/boards.ts';
import type { PlayedGame } from './saves/play-log.ts';
import { showStill, showTable } from './stage-updates.ts';
import type { AppState } from './state.ts';
import { type Playing, tableOf, type World, withPlay, withToast } from './world.ts';

/** Long thoughts are cut short, and moves whose times are not known are spaced out. */
const LONGEST_WAIT_MS = 1500;
const UNKNOWN_WAIT_MS = 300;

export function watch(world: World, state: AppState, played: PlayedGame): AppState {
  const { rules } = tabletopFor(world.tabletop, played.choice);
  try {
    if (isOffered(world.tabletop, played.choice) && setUp(world, played.choice).content === played.log.content) {
      // It is played through first, so that a damaged log is refused before any of it is shown.
      Table.replay(rules, played.log);
      const table = Table.replay(rules, { ...played.log, entries: [] });
      const seated = sitDown(world, state, played.choice, table, true);
      return showStill(seated, { handover: false, watching: { played, next: 0, since: world.now() } });
    }
  } catch {
    // A damaged log gets the same message as one whose content has changed.
  }
  return withToast(world, state, 'playLog.changed');
}

/** Plays the next entry when its time has come, and goes back to the title after the last. */
export function watchOn(world: World, state: Playing): AppState {
  const { stage, watching } = state.play;
  if (!watching || currentBeat(stage)) return state;
  const { played, next, since } = watching;
  const entry = played.log.entries[next];
  const wait = entry ? Math.min(played.times[next] || UNKNOWN_WAIT_MS, LONGEST_WAIT_MS) : LONGEST_WAIT_MS;
  if (world.now() - since < wait) return state;
  const after = entry && enter(tableOf(state.play), entry);
  if (!after?.ok) return isStill(stage) ? withToast(world, leaveBoard(state, 'title'), 'playLog.over') : state;
  const shown = showTable(world, state, after.table, 'undo' in entry ? 'undo' : 'move');
  return withPlay(shown, { watching: { played, next: next + 1, since: world.now() } });
}
