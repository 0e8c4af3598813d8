// What a bot is, and how one takes a seat. A bot is given only its seat's view, and a generator that is not the game's.
import { type DeepReadonly, lend } from '../core/data.ts';
import type { Random } from '../core/random.ts';
import { copyState, type Rules, type Seat } from '../core/rules.ts';
import type { Table } from '../core/table.ts';

/** Picks one of `moves`, which is never empty, in a state that fits what its seat can see. */
export type Bot = <State, Move>(
  rules: Rules<never, State, Move, unknown, unknown>,
  state: DeepReadonly<State>,
  moves: readonly Move[],
  seat: Seat,
  random: Random,
) => Move;

/** The move that a bot makes from a seat, or nothing if the seat has no move. */
export function botMove<Setup, State, Move, Event, View>(
  bot: Bot,
  table: Table<Setup, State, Move, Event, View>,
  seat: Seat,
  random: Random,
): Move | undefined {
  const moves = table.moves(seat);
  if (moves.length === 0) return undefined;
  const rules = table.rules as Rules<never, State, Move, unknown, unknown>;
  const view: unknown = table.view(seat);
  const state = rules.guess ? rules.guess(view, random) : copyState(rules, view as DeepReadonly<State>);
  return bot(rules, lend(state), moves, seat, random);
}
