// What a board is told as it opens for a seat.
import type { Seat } from '../core/rules.ts';
import { enter, Table } from '../core/table.ts';
import type { Past } from './board.ts';
import { tabletopFor } from './progress.ts';
import { isPassedRound } from './seats.ts';
import type { Settings } from './settings.ts';
import type { Play } from './state.ts';
import type { Choice } from './tabletop.ts';
import { isLocal, type World } from './world.ts';

/** Plays the log again, to hear what a seat was told. A table on another device has only its last move. */
function pastOf(table: Play['table'], seat: Seat): Past<unknown>[] {
  if (!isLocal(table) || table.length === 0) return [{ events: table.told(seat) }];
  const log = table.log();
  let replayed = Table.replay(table.rules, { ...log, entries: [] });
  const past: Past<unknown>[] = [{ events: replayed.told(seat) }];
  for (const entry of log.entries) {
    const played = enter(replayed, entry);
    if (!played.ok) break;
    replayed = played.table;
    past.push({ seat: entry.seat, events: replayed.told(seat) });
  }
  return past;
}

export function firstUi(
  world: World,
  { table, choice, seat }: { table: Play['table']; choice: Choice; seat: Seat },
  resumed: boolean,
  settings?: Settings,
): unknown {
  const isShared = isPassedRound(world, table, choice);
  const opening = { level: choice.level, resumed, settings, isShared, past: () => pastOf(table, seat) };
  return tabletopFor(world.tabletop, choice).board.ui?.(table.view(seat), opening);
}
