// The bots for a puzzle, where greed alone would pace to and fro for ever. An explorer remembers where it has been, so
// each is made for one game.
import { type DeepReadonly, lend, sameData } from '../data.ts';
import type { Random } from '../random.ts';
import { AUTHORITY, copyState, quietTurn } from '../rules.ts';
import { type Bot, type BotRules, moverAfter } from './bot.ts';
import { greedyBot } from './greedy.ts';
import { keyOf } from './hints.ts';
import { PuzzleSearch } from './puzzle.ts';

/** How much further from a win a position seems for each visit. */
const STALENESS = 8;
const LONGEST_WAIT = 100;
/** After a search that fails, it makes so many moves before it tries another. */
const MOVES_BETWEEN_SEARCHES = 100;

/** Whether rules have a solver's guides, and no hunch of their own. */
export const isPuzzle = ({ key, distance, rate }: Pick<BotRules<never, never>, 'key' | 'distance' | 'rate'>): boolean =>
  !!key && !!distance && !rate;

/** Where a move leads, once whatever follows by itself is over. */
function settled<State, Move>(rules: BotRules<State, Move>, before: DeepReadonly<State>, move: Move, random: Random) {
  const state = copyState(rules, before);
  rules.play(state, move, quietTurn(random));
  for (let waits = 0; waits < LONGEST_WAIT && !rules.outcome(lend(state)); waits++) {
    const mover = moverAfter(rules, lend(state), 0, waits > 0);
    if (mover?.seat !== AUTHORITY) break;
    rules.play(state, mover.moves[0], quietTurn(random, AUTHORITY));
  }
  return lend(state);
}

/** It goes to the position that is nearest a win and least visited. Given `positions`, it first searches so many. */
export function explorerBot(positions = 0): Bot {
  const visits = new Map<string, number>();
  const plan = new Map<string, unknown>();
  let untilSearch = 0;
  return <State, Move>(...[rules, state, moves, seat, random]: Parameters<typeof greedyBot<State, Move>>): Move => {
    const here = keyOf(rules, state);
    visits.set(here, (visits.get(here) ?? 0) + 1);
    if (positions > 0 && !plan.has(here) && untilSearch-- <= 0) {
      const { solution = [] } = new PuzzleSearch(rules, state, random.copy(), 'best').run(positions);
      const [walked, luck] = [copyState(rules, state), random.copy()];
      for (const step of solution) {
        if (step.seat === seat) plan.set(keyOf(rules, lend(walked)), step.move);
        rules.play(walked, step.move, quietTurn(luck, step.seat));
      }
      untilSearch = solution.length > 0 ? 0 : MOVES_BETWEEN_SEARCHES;
    }
    const planned = moves.find((move) => sameData(move, plan.get(here)));
    const rate = (from: DeepReadonly<State>, move: Move): number => {
      const there = settled(rules, from, move, random);
      const outcome = rules.outcome(there);
      if (outcome) return outcome.winners.length > 0 ? Infinity : -Infinity;
      return -(rules.distance?.(there) ?? 0) - STALENESS * (visits.get(keyOf(rules, there)) ?? 0);
    };
    return planned ?? greedyBot(Object.assign(Object.create(rules), { rate }), state, moves, seat, random);
  };
}
