// The bot that plays the move which looks best now, and draws lots between equals.
import { type DeepReadonly, lend } from '../core/data.ts';
import { copyState, quietTurn, type Rules, type Turn } from '../core/rules.ts';
import type { Bot } from './bot.ts';

/** Without a `rate`, a bot can still tell a move that wins or loses on the spot. */
function rateByOutcome<State, Move>(
  rules: Rules<never, State, Move, unknown, unknown>,
  state: DeepReadonly<State>,
  move: Move,
  turn: Turn<unknown>,
): number {
  const tried = copyState(rules, state);
  rules.play(tried, move, turn);
  const outcome = rules.outcome(lend(tried));
  if (!outcome) return 0;
  if (outcome.winners.includes(turn.seat)) return 1;
  return outcome.winners.length === 0 && rules.seats ? 0 : -1;
}

export const greedyBot: Bot = (rules, state, moves, seat, random) => {
  const turn = quietTurn(random, seat);
  let best = moves[0];
  let bestRating = -Infinity;
  let equals = 0;
  for (const move of moves) {
    const rating = rules.rate ? rules.rate(state, move, turn) : rateByOutcome(rules, state, move, turn);
    if (rating > bestRating) {
      bestRating = rating;
      equals = 0;
    }
    if (rating === bestRating && random.below(++equals) === 0) best = move;
  }
  return best;
};
