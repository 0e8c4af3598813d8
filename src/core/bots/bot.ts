// What a bot is, and how one takes a seat. A bot is given only its seat's view, and a generator that is not the game's.
import { type DeepReadonly, lend } from '../data.ts';
import type { Random } from '../random.ts';
import { AUTHORITY, copyState, countSeats, type Rules, type Seat } from '../rules.ts';
import type { Table } from '../table.ts';

/** Rules as a bot sees them: it never starts a game, and never listens. */
export type BotRules<State, Move> = Rules<never, State, Move, unknown, unknown>;

/** Picks one of `moves`, which is never empty, in a state that fits what its seat can see. */
export type Bot = <State, Move>(
  rules: BotRules<State, Move>,
  state: DeepReadonly<State>,
  moves: readonly Move[],
  seat: Seat,
  random: Random,
) => Move;

/** A fresh state that fits what a seat can see of this one. Every bot's knowledge comes through here. */
export function imagine<State, Move>(
  rules: BotRules<State, Move>,
  state: DeepReadonly<State>,
  seat: Seat,
  random: Random,
): State {
  const view: unknown = rules.view ? rules.view(state, seat) : state;
  return rules.guess ? rules.guess(view, random) : copyState(rules, view as DeepReadonly<State>);
}

/** The move that a bot makes from a seat, or nothing if the seat has no move. */
export function botMove<Setup, State, Move, Event, View>(
  bot: Bot,
  table: Table<Setup, State, Move, Event, View>,
  seat: Seat,
  random: Random,
): Move | undefined {
  const moves = table.moves(seat);
  if (moves.length === 0) return undefined;
  const rules = table.rules as BotRules<State, Move>;
  return bot(rules, lend(imagine(rules, table.state, seat, random)), moves, seat, random);
}

export const candidatesFor = <State, Move>(rules: BotRules<State, Move>, state: DeepReadonly<State>, seat: Seat) =>
  rules.candidates ? rules.candidates(state, seat) : rules.moves(state, seat);

export interface Mover<Move> {
  seat: Seat;
  moves: Move[];
}

/** A deadline that is nearer than this is a game's pulse: quicker than a player, and no limit on anyone's thought. */
export const QUICK_MS = 1000;

/**
 * Who moves next among bots, in a game that is not over. Where several seats may, it is the first after the `last` to
 * move, so that no seat is always the quickest. Where none may, the deadline falls. A quick one falls once between
 * moves, and again for as long as the seat has no choice to make.
 */
export function moverAfter<State, Move>(
  rules: BotRules<State, Move>,
  state: DeepReadonly<State>,
  last: Seat,
  hasWaited = false,
): Mover<Move> | undefined {
  const seats = countSeats(rules, state);
  const deadline = rules.deadline?.(state);
  const fewest = deadline && deadline.ms < QUICK_MS ? (hasWaited ? 2 : Infinity) : 1;
  for (let step = 1; step <= seats; step++) {
    const seat = (last + step) % seats;
    const moves = candidatesFor(rules, state, seat);
    if (moves.length >= fewest) return { seat, moves };
  }
  return deadline && { seat: AUTHORITY, moves: [deadline.move] };
}
