// Brings a mode's saved game up to date with the ledger and the screen, and keeps its undo.
import { sameData } from '../../core/data.ts';
import { type Counts, countOf } from '../../core/effects/venue.ts';
import { type AnyTable, enter, Table } from '../../core/table.ts';
import { unlessThrown } from '../../core/thrown.ts';
import type { Choice, Mode } from '../tabletop.ts';

/** The ledger from which the play that led from `before` to `after` leads to `now`. */
function rewound(now: Counts, before: Counts, after: Counts): Counts {
  const ledger: Record<string, number> = {};
  for (const key of Object.keys(now)) {
    const count = now[key] - countOf(after, key) + countOf(before, key);
    if (count !== 0 || key in before || !(key in after)) ledger[key] = count;
  }
  return ledger;
}

function stepOn(table: AnyTable, entry: Parameters<typeof enter>[1]): AnyTable {
  const played = enter(table, entry);
  if (!played.ok) throw new Error(played.reason);
  return played.table;
}

/** Makes the change at the furthest position that undo reaches, and plays the moves since then again. */
function replayed(mode: Mode, table: AnyTable, choice: Choice): AnyTable {
  const log = table.log();
  const tables = [Table.replay(table.rules, { ...log, entries: [] })];
  for (const entry of log.entries) tables.push(stepOn(tables[tables.length - 1], entry));
  let first = log.entries.length;
  while (first > 0 && tables[first].undo().ok) first--;
  const ledger = rewound(choice.ledger ?? {}, mode.ledgerOf(tables[first].state), mode.ledgerOf(table.state));
  const opening = tables[first].pose((copy) => mode.bringUpToDate(copy, { ...choice, ledger }));
  return log.entries.slice(first).reduce(stepOn, opening);
}

/** A change from outside the rules starts a new log. Undo is lost only if the same moves would now lead elsewhere. */
export function broughtUpToDate(mode: Mode, table: AnyTable, choice: Choice): AnyTable {
  const posed = (old: AnyTable): AnyTable => old.pose((copy) => mode.bringUpToDate(copy, choice));
  const present = posed(table);
  if (sameData(present.snapshot(), table.snapshot())) return table;
  const rebased = unlessThrown(() => replayed(mode, table, choice));
  if (!rebased || !sameData(posed(rebased).snapshot().state, present.snapshot().state)) return present;
  // With another ledger the moves may mark more, such as a tip that has come due as read, but nothing may be missing.
  const [wanted, reached] = [present, rebased].map(({ state }) => mode.ledgerOf(state));
  return Object.keys(wanted).every((key) => countOf(reached, key) === wanted[key]) ? rebased : present;
}
