// What one seat has been told of a game so far, found by playing its log again.
import type { Seat, Stamped } from './rules.ts';
import { type AnyTable, enter, Table } from './table.ts';

/** What a seat was told of one move, or of the start, which has no `seat`. */
export interface Past<Event> {
  readonly seat?: Seat;
  readonly events: readonly Stamped<Event>[];
}

export function pastOf(table: AnyTable, seat: Seat): Past<unknown>[] {
  if (table.length === 0) return [{ events: table.told(seat) }];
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
