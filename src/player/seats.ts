// Who sits where on this device: whose view is on show, and when the device is passed on.

import { upTo } from '../core/numbers.ts';
import type { Seat } from '../core/rules.ts';
import { tabletopFor } from './progress.ts';
import type { Play } from './state.ts';
import type { Choice } from './tabletop.ts';
import type { World } from './world.ts';

export function peopleAt({ tabletop }: World, table: Play['table'], choice: Choice): Seat[] {
  const bots = tabletopFor(tabletop, choice).bots?.(choice) ?? [];
  return upTo(table.seats).filter((seat) => !bots.includes(seat));
}

/** Whether people who keep secrets from each other share the device. */
export const isPassedRound = (world: World, table: Play['table'], choice: Choice): boolean =>
  choice.seat === undefined &&
  tabletopFor(world.tabletop, choice).rules.view !== undefined &&
  peopleAt(world, table, choice).length > 1;

/** The seat of the person whose turn it is, going round from the one on show. While only bots can move, that stays. */
export function seatToShow(world: World, table: Play['table'], choice: Choice, shown: Seat = 0): Seat {
  if (table.seats === 1) return 0;
  const people = peopleAt(world, table, choice);
  const round = people.filter((seat) => seat >= shown).concat(people.filter((seat) => seat < shown));
  return round.find((seat) => table.moves(seat).length > 0) ?? round[0] ?? 0;
}

/** Whose view a move is shown in. With secrets it is still the same person's, since they still hold the device. */
export const seatAfterMove = (world: World, table: Play['table'], { choice, seat }: Play): Seat =>
  choice.seat ?? (isPassedRound(world, table, choice) ? seat : seatToShow(world, table, choice, seat));
