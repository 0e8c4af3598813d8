// Who sits where: whose view is on show, and what the bots play.
import { botMove } from '../bots/bot.ts';
import { greedyBot } from '../bots/greedy.ts';
import { Random } from '../core/random.ts';
import type { Seat } from '../core/rules.ts';
import type { AnyTable } from '../shell/state.ts';
import type { Choice } from '../shell/tabletop.ts';
import type { World } from './world.ts';

/** The seat of the person whose turn it is. While only bots can move, the view stays where it was. */
export function seatToShow({ tabletop }: World, table: AnyTable, choice: Choice, shown?: Seat): Seat {
  if (table.seats === 1) return 0;
  const bots = tabletop.bots?.(choice) ?? [];
  const people = Array.from({ length: table.seats }, (_, seat) => seat).filter((seat) => !bots.includes(seat));
  if (shown !== undefined && people.includes(shown)) people.unshift(shown);
  return people.find((seat) => table.moves(seat).length > 0) ?? people[0] ?? 0;
}

/** The greedy bot's move. Its generator is its own, and the same each time that it is asked about one position. */
export const suggestion = (table: AnyTable, seat: Seat): unknown =>
  botMove(greedyBot, table, seat, Random.seeded(`bot ${table.length} ${table.seed}`));
