// The bot that plays the move which looks best now, and draws lots between equals. It can be made fallible.
import { type DeepReadonly, lend } from '../data.ts';
import { copyState, quietTurn, type Turn } from '../rules.ts';
import type { Bot, BotRules } from './bot.ts';

/** Further than any `distance`. */
const DECISIVE = 1e9;

/** The rules' own hunch. Without one, a bot can still tell a move that wins, loses or comes nearer. */
export function rateMove<State, Move>(
  rules: BotRules<State, Move>,
  state: DeepReadonly<State>,
  move: Move,
  turn: Turn<unknown>,
): number {
  if (rules.rate) return rules.rate(state, move, turn);
  const tried = copyState(rules, state);
  rules.play(tried, move, turn);
  const outcome = rules.outcome(lend(tried));
  if (!outcome) return rules.distance ? -rules.distance(lend(tried)) : 0;
  if (outcome.winners.includes(turn.seat)) return DECISIVE;
  return outcome.winners.length === 0 && rules.seats ? 0 : -DECISIVE;
}

export const greedyBot: Bot = (rules, state, moves, seat, random) => {
  if (moves.length === 1) return moves[0];
  const turn = quietTurn(random, seat);
  let best = moves[0];
  let bestRating = -Infinity;
  let equals = 0;
  for (const move of moves) {
    const rating = rateMove(rules, state, move, turn);
    if (rating > bestRating) {
      bestRating = rating;
      equals = 0;
    }
    if (rating === bestRating && random.below(++equals) === 0) best = move;
  }
  return best;
};

/** Both are percentages. */
export interface Failings {
  /** How often it plays the first move that it notices, without thought. */
  readonly careless?: number;
  /** How many of the legal moves it fails to notice. If it notices none, it plays any. */
  readonly overlooks?: number;
}

/** Even by a slip, it makes no move that the rules rate at -Infinity while there is another. */
export function fallibleBot({ careless = 0, overlooks = 0 }: Failings, careful = greedyBot): Bot {
  return (rules, state, moves, seat, random) => {
    const noticed = overlooks > 0 ? moves.filter(() => !random.chance(overlooks, 100)) : moves;
    const isCareless = noticed.length === 0 || (careless > 0 && random.chance(careless, 100));
    const move = isCareless ? random.pick(moves) : careful(rules, state, noticed, seat, random);
    const isUnthinkable =
      (isCareless || overlooks > 0) && rules.rate?.(state, move, quietTurn(random, seat)) === -Infinity;
    return isUnthinkable ? careful(rules, state, moves, seat, random) : move;
  };
}
