// Lets bots play at a table, in the referee's order.
import type { Bot } from '../../core/bots/bot.ts';
import type { Random } from '../../core/random.ts';
import { nextPly } from '../../core/referee.ts';
import type { Seat } from '../../core/rules.ts';
import type { AnyTable } from '../../core/table.ts';

/** The table after a move that the rules have offered. */
export function after(table: AnyTable, move: unknown, seat = 0): AnyTable {
  const played = table.play(move, seat);
  if (!played.ok) throw new Error(`The rules offer the move ${JSON.stringify(move)}, and then refuse it`);
  return played.table;
}

/** Every table on the way, from the first to the end or to `mostMoves`. Seats are greedy unless `botAt` says otherwise. */
export function* playOut(first: AnyTable, mostMoves: number, random: Random, botAt?: (seat: Seat) => Bot) {
  for (let table = first, moves = 0; ; moves++) {
    yield table;
    const ply = moves < mostMoves && nextPly(table, botAt, random);
    if (!ply) return;
    table = after(table, ply.move, ply.seat);
  }
}
