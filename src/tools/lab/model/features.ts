// What a pretend player sees in each move. Fitting and playing both look through here, and what they see depends only
// on the seat's view, so a choice in a log has one probability.
import { imagine, moverAfter } from '../../../core/bots/bot.ts';
import { rateMove } from '../../../core/bots/greedy.ts';
import { isRecord, sameData } from '../../../core/data.ts';
import { Random } from '../../../core/random.ts';
import { type AnyRules, AUTHORITY, copyState, quietTurn, type Seat } from '../../../core/rules.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import { mean } from '../statistics.ts';

export type Features = Record<string, number>;

/** The luck that a player imagines. It is never the game's. With fewer, luck blurs the features and the player plays worse. */
export const FUTURES = Array.from({ length: 8 }, (_, index) => Random.seeded(`future ${index}`));
/** How many of the best-looking moves a player follows up. */
const MOST_FORESEEN = 9;

/** The indexes of the moves that a slip can lead to. Nobody spends a boon that is best kept, or resigns, by a slip. */
export function slipsAmong(moves: readonly Features[]): number[] {
  const likely = [...moves.keys()].filter((index) => !moves[index].shunned);
  return likely.length > 0 ? likely : [...moves.keys()];
}

/** A position as one seat pictures it, with the rules' hunch about each move. */
export class Outlook {
  readonly ratings: number[];
  private readonly states: unknown[];

  constructor(
    private readonly rules: AnyRules,
    state: unknown,
    readonly moves: readonly unknown[],
    private readonly seat: Seat,
  ) {
    this.states = FUTURES.map((future) => imagine(rules, state, seat, future.copy()));
    this.ratings = moves.map((move) =>
      mean(FUTURES.map((future, index) => rateMove(rules, this.states[index], move, quietTurn(future.copy(), seat)))),
    );
  }

  /** `hunch` is minus the logarithm of the move's rank. At a weight of 3, the second best has an eighth of the best's odds. */
  hunchAbout(index: number): Features {
    const { ratings, moves } = this;
    const move = moves[index];
    return {
      hunch: -Math.log1p(ratings.filter((other) => other > ratings[index]).length),
      ...(ratings[index] === -Infinity && { shunned: 1 }),
      ...(isRecord(move) && typeof move.type === 'string' && { [`type.${move.type}`]: 1 }),
    };
  }

  /** The hunch, any item used, and what the move does to each of the kit's facts. */
  features({ venue, items }: AnyTabletop): Features[] {
    const [state] = this.states;
    const before = venue?.facts(state) ?? {};
    const worst = this.ratings.reduce((least, rating) => Math.min(least, rating));
    return this.moves.map((move, index) => {
      const features = this.hunchAbout(index);
      const item = items?.usedBy(state, move);
      if (item !== undefined) features[`item.${item}`] = 1;
      // What the rules rate lowest is mostly aids and boons, which are many and slow to try.
      if (!venue || (this.ratings[index] === worst && features.hunch < 0)) return features;
      const after = FUTURES.map((_, future) => venue.facts(this.after(move, future)));
      for (const fact of Object.keys(after[0])) {
        const change = mean(after.map((facts) => (facts[fact] ?? 0) - (before[fact] ?? 0)));
        // A score of thousands must not swamp a count of three.
        if (change !== 0) features[`fact.${fact}`] = Math.sign(change) * Math.log1p(Math.abs(change));
      }
      return features;
    });
  }

  /** The moves that look best once the best reply, or follow-up, is counted. */
  foreseen(): number[] {
    const { ratings } = this;
    const likely = [...ratings.keys()].sort((a, b) => ratings[b] - ratings[a] || 0).slice(0, MOST_FORESEEN);
    const values = likely.map((index) => ratings[index] + this.sequelOf(this.moves[index]));
    const best = Math.max(...values.filter((value) => !Number.isNaN(value)));
    return likely.filter((_, at) => !(values[at] < best));
  }

  private after(move: unknown, future: number): unknown {
    const state = copyState(this.rules, this.states[future]);
    this.rules.play(state, move, quietTurn(FUTURES[future].copy(), this.seat));
    return state;
  }

  private sequelOf(move: unknown): number {
    const { rules, seat } = this;
    const state = this.after(move, 0);
    const winners = rules.outcome(state)?.winners;
    if (winners) return winners.includes(seat) ? Infinity : -Infinity;
    const next = moverAfter(rules, state, seat);
    if (!next || next.seat === AUTHORITY) return 0;
    const turn = quietTurn(FUTURES[1].copy(), next.seat);
    const best = next.moves.reduce<number>(
      (most, reply) => Math.max(most, rateMove(rules, state, reply, turn)),
      -Infinity,
    );
    return next.seat === seat ? best : -best;
  }
}

export interface Decision {
  readonly features: readonly Features[];
  /** Indexes of moves. */
  readonly chosen: number;
  readonly foreseen: readonly number[];
}

export function onBoard(tabletop: AnyTabletop, rules: AnyRules, state: unknown, seat: Seat, move: unknown): Decision[] {
  const moves = rules.moves(state, seat);
  const chosen = moves.findIndex((legal) => sameData(legal, move));
  if (moves.length < 2 || chosen < 0) return [];
  const outlook = new Outlook(rules, state, moves, seat);
  return [{ features: outlook.features(tabletop), chosen, foreseen: outlook.foreseen() }];
}
