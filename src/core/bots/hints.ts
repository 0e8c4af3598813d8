// Hints from a solution that was found beforehand, so that a page needs no solver.
import { type DeepReadonly, lend } from '../data.ts';
import { type Rules, type Seat, saveState } from '../rules.ts';
import { Table } from '../table.ts';

/** The moves of a won game, in order. Those of deadlines are among them. */
export type Solution<Move = unknown> = ReadonlyArray<{ readonly seat: Seat; readonly move: Move }>;

export const keyOf = <State>(rules: Pick<Rules<never, State, unknown>, 'key' | 'save'>, state: DeepReadonly<State>) =>
  rules.key ? rules.key(state) : JSON.stringify(rules.save ? saveState(rules, state) : state);

export interface Hint<Move> {
  readonly move: Move;
  /** `AUTHORITY`, if the thing to do is to wait. */
  readonly seat: Seat;
  /** How many of the player's moves are left, counting this one. */
  readonly left: number;
}

/**
 * Gives a function from a state to the next step of the solution, or to nothing if the state is off its path. Gives
 * nothing at all if the solution does not win, as when the level has since been changed.
 */
export function hintsFrom<Setup, State, Move, Event, View>(
  rules: Rules<Setup, State, Move, Event, View>,
  setup: Setup,
  solution: Solution<Move>,
  seed = '',
): ((state: State | DeepReadonly<State>) => Hint<Move> | undefined) | undefined {
  const hints = new Map<string, Hint<Move>>();
  let table = Table.start(rules, setup, { seed });
  let left = solution.filter(({ seat }) => seat >= 0).length;
  for (const { seat, move } of solution) {
    hints.set(keyOf(rules, table.state), { move, seat, left });
    if (seat >= 0) left--;
    const played = table.play(move, seat);
    if (!played.ok) return undefined;
    table = played.table;
  }
  return table.outcome()?.winners.length ? (state) => hints.get(keyOf(rules, lend(state as State))) : undefined;
}
