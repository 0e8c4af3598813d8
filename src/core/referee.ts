// The referee says whose move is next, runs deadlines and plays the bots' turns: on one device, online and in the tools.
import { type Bot, botMove, moverAfter } from './bots/bot.ts';
import { greedyBot } from './bots/greedy.ts';
import type { Thinker } from './bots/thinker.ts';
import { Random } from './random.ts';
import { AUTHORITY, type Deadline, type Seat } from './rules.ts';
import type { AnyTable } from './table.ts';

/** A move, and who plays it: a seat, or `AUTHORITY` for a deadline. */
export interface Ply {
  readonly seat: Seat;
  readonly move: unknown;
}

/** How long the deadline with this `id` has still to run, in milliseconds. */
export interface Countdown {
  readonly id: string | number;
  readonly left: number;
}

/** A bot's generator is its own, and the same each time that it is asked about one position. */
export const botRandom = (table: AnyTable): Random => Random.seeded(`bot ${table.length} ${table.seed}`);

/** What the greedy bot would play from a seat, if the seat has a move. */
export const suggestion = (table: AnyTable, seat: Seat): unknown => botMove(greedyBot, table, seat, botRandom(table));

export const deadlineOf = (table: AnyTable): Deadline<unknown> | undefined =>
  table.outcome() ? undefined : table.rules.deadline?.(table.state);

/**
 * The next move when bots hold every seat and there is no clock. Where several seats may move, it goes to the first
 * after the last that did, and where none may, the deadline falls. Gives nothing once the game is over or stuck.
 */
export function nextPly(
  table: AnyTable,
  botAt: (seat: Seat) => Bot = () => greedyBot,
  random: Random = botRandom(table),
): Ply | undefined {
  if (table.outcome()) return undefined;
  const { seat: last, hasWaited } = table.lastMover();
  const mover = moverAfter(table.rules, table.state, last, hasWaited);
  if (!mover) return undefined;
  const { seat, moves } = mover;
  return { seat, move: seat === AUTHORITY ? moves[0] : botMove(botAt(seat), table, seat, random) };
}

/** Which of `bots` moves next among people, in the same order as `nextPly`. */
export function botInTurn(table: AnyTable, bots: readonly Seat[]): Seat | undefined {
  const able = bots.filter((seat) => table.moves(seat).length > 0).sort((a, b) => a - b);
  return able.length > 1 ? (able.find((seat) => seat > table.lastMover().seat) ?? able[0]) : able[0];
}

/** The countdown of the table's deadline: `running` if that is still the same deadline, and otherwise a full one. */
export function countdownFor(table: AnyTable, running?: Countdown): Countdown | undefined {
  const due = deadlineOf(table);
  return due && (running?.id === due.id ? running : { id: due.id, left: due.ms });
}

/** Thinking in progress. It is kept outside any state, because its result follows from the table alone. */
const thoughts = new WeakMap<AnyTable, { seat: Seat; think(): unknown }>();

function botPly(table: AnyTable, { bots, thinker, slices }: Interval): Ply | undefined {
  const seat = slices > 0 ? botInTurn(table, bots) : undefined;
  if (seat === undefined) return undefined;
  const begun = thoughts.get(table);
  const think = begun?.seat === seat ? begun.think : thinker?.(table, seat, botRandom(table));
  if (!think) return { seat, move: suggestion(table, seat) };
  thoughts.delete(table);
  for (let slice = 0; slice < slices; slice++) {
    const move = think();
    if (move !== undefined) return { seat, move };
  }
  thoughts.set(table, { seat, think });
  return undefined;
}

/** A stretch of time at a table where people play. */
export interface Interval {
  /** How much of it counts against the deadline. Absent while the clock is stopped. */
  readonly ms?: number;
  /** How long after its end the deadline falls, so that a move still crossing a network is in time. */
  readonly grace?: number;
  readonly bots: readonly Seat[];
  /** Default: the greedy bot, which decides at once. */
  readonly thinker?: Thinker;
  /** How many slices of thought a bot gets. None keeps it waiting, as while the last move is being shown. */
  readonly slices: number;
}

/** Frames of a sixtieth of a second do not add up exactly. */
const ROUNDING_MS = 1e-6;

/**
 * Lets time pass, and gives the countdown that remains and the move that the caller must now play, if any. After a
 * deadline's move, start the next with `countdownFor`, since the rules may set the same deadline again.
 */
export function referee(
  table: AnyTable,
  running: Countdown | undefined,
  interval: Interval,
): { countdown?: Countdown; ply?: Ply } {
  const { ms, grace = 0 } = interval;
  const due = deadlineOf(table);
  if (!due || ms === undefined) return { countdown: due && running, ply: botPly(table, interval) };
  const countdown = { id: due.id, left: running?.id === due.id ? running.left - ms : due.ms };
  if (countdown.left + grace <= ROUNDING_MS) return { countdown, ply: { seat: AUTHORITY, move: due.move } };
  return { countdown, ply: botPly(table, interval) };
}
