// Who sits where: whose view is on show, when the device is passed on, what the bots play and whether deadlines run.
import { botMove } from '../core/bots/bot.ts';
import { greedyBot } from '../core/bots/greedy.ts';
import { upTo } from '../core/numbers.ts';
import { Random } from '../core/random.ts';
import type { Seat } from '../core/rules.ts';
import type { AnyTable } from '../core/table.ts';
import { currentBeat } from '../stage/stage.ts';
import type { Play } from './state.ts';
import type { Choice } from './tabletop.ts';
import type { World } from './world.ts';

function peopleAt({ tabletop }: World, table: AnyTable, choice: Choice): Seat[] {
  const bots = tabletop.bots?.(choice) ?? [];
  return upTo(table.seats).filter((seat) => !bots.includes(seat));
}

/** Whether people who keep secrets from each other share the device. */
export const isPassedRound = (world: World, table: AnyTable, choice: Choice): boolean =>
  table.rules.view !== undefined && peopleAt(world, table, choice).length > 1;

/** The seat of the person whose turn it is, going round from the one on show. While only bots can move, that stays. */
export function seatToShow(world: World, table: AnyTable, choice: Choice, shown: Seat = 0): Seat {
  if (table.seats === 1) return 0;
  const people = peopleAt(world, table, choice);
  const round = people.filter((seat) => seat >= shown).concat(people.filter((seat) => seat < shown));
  return round.find((seat) => table.moves(seat).length > 0) ?? round[0] ?? 0;
}

/** Whose view a move is shown in. With secrets it is still the same person's, since they still hold the device. */
export const seatAfterMove = (world: World, table: AnyTable, { choice, seat }: Play): Seat =>
  choice.seat ?? (isPassedRound(world, table, choice) ? seat : seatToShow(world, table, choice, seat));

/** Among several seats, time runs only for a person alone with bots, and only once they have seen what happened. */
export const runsDeadlines = (world: World, { table, choice, stage }: Play): boolean =>
  table.seats === 1 || (peopleAt(world, table, choice).length <= 1 && !currentBeat(stage));

/** A bot's generator is its own, and the same each time that it is asked about one position. */
const botRandom = (table: AnyTable): Random => Random.seeded(`bot ${table.length} ${table.seed}`);

export const suggestion = (table: AnyTable, seat: Seat): unknown => botMove(greedyBot, table, seat, botRandom(table));

/** Thinking in progress. It is outside the state because its result follows from the table alone. */
const thoughts = new WeakMap<AnyTable, () => unknown>();

/** Gives the first bot that has a move a frame's worth of thought. `move` is there once it has decided. */
export function botToMove({ tabletop }: World, { table, choice }: Play): { seat: Seat; move: unknown } | undefined {
  const seat = tabletop.bots?.(choice).find((bot) => table.moves(bot).length > 0);
  if (seat === undefined) return undefined;
  const think = thoughts.get(table) ?? tabletop.thinker?.(choice)?.(table, seat, botRandom(table));
  if (!think) return { seat, move: suggestion(table, seat) };
  const move = think();
  if (move === undefined) thoughts.set(table, think);
  else thoughts.delete(table);
  return { seat, move };
}
