// A pretend player. At each decision they slip, or look ahead, or else weigh the moves' features and choose by lot.
import type { Bot } from '../../../core/bots/bot.ts';
import { own } from '../../../core/data.ts';
import { sum } from '../../../core/numbers.ts';
import type { Random } from '../../../core/random.ts';
import type { AnyRules } from '../../../core/rules.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import { type Features, Outlook, slipsAmong } from './features.ts';

export interface Habits {
  /** The shares of decisions made at random, and by looking one move further. */
  readonly slips: number;
  readonly lookAhead: number;
  /** One more of a feature multiplies the odds of a move by e to the power of its weight. */
  readonly weights: Readonly<Features>;
}

export interface PlayerModel {
  readonly board: Habits;
  /** Routes, purchases, trials, omens and events. Without them, the player goes as the greedy bot does. */
  readonly journey?: Habits;
  /** The mean milliseconds for a move on a `board`, and at each kind of step between boards. */
  readonly pace: Readonly<Record<string, number>>;
}

export const share = (random: Random): number => (random.word() >>> 0) / 2 ** 32;

/** Softmax. */
export function chancesOf(scores: readonly number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score));
  const odds = scores.map((score) => Math.exp(score - best));
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/** The chance of each move, for a player who neither slips nor looks ahead. */
export const weigh = ({ weights }: Habits, moves: readonly Features[]): number[] =>
  chancesOf(moves.map((move) => sum(Object.keys(move).map((name) => move[name] * (own(weights, name) ?? 0)))));

export function drawByWeight(habits: Habits, moves: readonly Features[], random: Random): number {
  let left = share(random);
  for (const [index, chance] of weigh(habits, moves).entries()) {
    left -= chance;
    if (left < 0) return index;
  }
  return moves.length - 1;
}

export function playerBot(tabletop: AnyTabletop, { board }: PlayerModel): Bot {
  return (rules, state, moves, seat, random) => {
    const lot = share(random);
    if (moves.length === 1) return moves[0];
    const outlook = new Outlook(rules as AnyRules, state, moves, seat);
    if (lot < board.slips) return moves[random.pick(slipsAmong(moves.map((_, index) => outlook.hunchAbout(index))))];
    if (lot < board.slips + board.lookAhead) return moves[random.pick(outlook.foreseen())];
    return moves[drawByWeight(board, outlook.features(tabletop), random)];
  };
}
