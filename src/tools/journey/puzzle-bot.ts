// Plays a journey's puzzles by their solutions, since a bot that only feels its way stalls on the first hard one.
import type { Bot } from '../../core/bots/bot.ts';
import { keyOf, type Solution } from '../../core/bots/hints.ts';
import { PuzzleSearch } from '../../core/bots/puzzle.ts';
import { sameData } from '../../core/data.ts';
import { Random } from '../../core/random.ts';
import { type AnyRules, AUTHORITY, copyState, quietTurn } from '../../core/rules.ts';

/** How many positions a search may try, for a level that has no kept solution. */
const MOST_POSITIONS = 200_000;

type Plan = Map<string, unknown>;

/** The player's move in each position on the way, or nothing if the solution does not win from here. */
function planFrom(rules: AnyRules, board: unknown, solution: Solution = []): Plan | undefined {
  const plan: Plan = new Map();
  const [state, random] = [copyState(rules, board), Random.seeded('puzzle')];
  for (const { seat, move } of solution) {
    if (rules.outcome(state)) break;
    if (seat !== AUTHORITY && !rules.moves(state, seat).some((legal) => sameData(legal, move))) return undefined;
    if (seat !== AUTHORITY) plan.set(keyOf(rules, state), move);
    rules.play(state, move, quietTurn(random, seat));
  }
  return rules.outcome(state)?.winners.length ? plan : undefined;
}

/**
 * Gives a function that makes the bot for one board. Each opening is solved once. `fallback` makes the bot that plays
 * wherever there is no solution to follow.
 */
export function puzzleBots(rules: AnyRules, kept: Readonly<Record<string, Solution>>, fallback: () => Bot) {
  const plans = new Map<string, Plan | undefined>();
  const search = (board: unknown) =>
    new PuzzleSearch(rules, board, Random.seeded('puzzle'), 'best').run(MOST_POSITIONS).solution;
  return (level: string, board: unknown): Bot => {
    const opening = `${level} ${keyOf(rules, board)}`;
    if (!plans.has(opening))
      plans.set(opening, planFrom(rules, board, kept[level]) ?? planFrom(rules, board, search(board)));
    const [plan, otherwise] = [plans.get(opening), fallback()];
    return (ownRules, state, moves, seat, random) => {
      const planned = plan?.get(keyOf(rules, state));
      return moves.find((move) => sameData(move, planned)) ?? otherwise(ownRules, state, moves, seat, random);
    };
  };
}
