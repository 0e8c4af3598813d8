// Plays on a table as bots would, for whichever seat has the move.
import { botMove, moverAfter } from '../../../core/bots/bot.ts';
import { greedyBot } from '../../../core/bots/greedy.ts';
import { randomBot } from '../../../core/bots/random.ts';
import { Random } from '../../../core/random.ts';
import { AUTHORITY, type Seat } from '../../../core/rules.ts';
import type { AnyTable } from '../../../core/table.ts';

interface Ply {
  readonly seat: Seat;
  readonly move: unknown;
}

/** Seats that are `careless` play at random. */
export function nextPly(table: AnyTable, random: Random, careless: readonly Seat[] = []): Ply | undefined {
  const mover = table.outcome()
    ? undefined
    : moverAfter(table.rules, table.state, table.length, table.length % 2 === 1);
  if (!mover) return undefined;
  const { seat, moves } = mover;
  if (seat === AUTHORITY) return { seat, move: moves[0] };
  return { seat, move: botMove(careless.includes(seat) ? randomBot : greedyBot, table, seat, random) };
}

export function after(table: AnyTable, move: unknown, seat = 0): AnyTable {
  const played = table.play(move, seat);
  if (!played.ok) throw new Error(`The rules offer the move ${JSON.stringify(move)}, and then refuse it`);
  return played.table;
}

/** Every table on the way, from the first to the end or to `mostMoves`. */
export function playOut(first: AnyTable, mostMoves: number, careless: readonly Seat[] = []): AnyTable[] {
  const random = Random.seeded(`${first.seed} ${careless}`);
  const tables = [first];
  for (let table = first; tables.length <= mostMoves; tables.push(table)) {
    const ply = nextPly(table, random, careless);
    if (!ply) break;
    table = after(table, ply.move, ply.seat);
  }
  return tables;
}
