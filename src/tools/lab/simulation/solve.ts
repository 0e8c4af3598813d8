// Solves one level within a budget of time and memory.

import { hintsFrom, type Solution } from '../../../core/bots/hints.ts';
import { type Order, PuzzleSearch } from '../../../core/bots/puzzle.ts';
import { Random } from '../../../core/random.ts';
import { type AnyRules, AUTHORITY, quietTurn } from '../../../core/rules.ts';
import { Table } from '../../../core/table.ts';
import type { LoadedGame } from '../../driver/driver.ts';
import { choiceOn } from '../../driver/screens.ts';
import type { Conditions } from '../experiment.ts';

export interface Attempt extends Pick<Conditions, 'options' | 'screen'> {
  readonly id: string;
  readonly seed: string;
  readonly search: Order | 'both';
  readonly seconds: number;
  readonly megabytes: number;
}

export interface Answer {
  verdict: 'solved' | 'impossible' | 'unknown';
  /** Why it is unknown. */
  limit?: 'time' | 'memory' | 'waiting' | 'seats';
  /** The steps that undo would count. */
  length?: number;
  shortest?: boolean;
  /** Whether the same moves won on other seeds too. */
  anySeed?: boolean;
  /** The player's moves alone, and all that a table must play. */
  moves?: unknown[];
  solution?: Solution;
  positions: number;
}

/** With both searches, breadth first has this share of the time. */
const BREADTH_SHARE = 0.25;
/** Positions between looks at the budget. */
const SLICE = 100;
/** A `Set` holds at most 2^24 things. */
const MOST_POSITIONS = 16_000_000;
const OTHER_SEEDS = 8;

/** Plays the solution at a table, as a person would. A fault in the rules' `key` or `copy` must not pass as a win. */
function confirm(rules: AnyRules, setup: unknown, seed: string, solution: Solution): Partial<Answer> {
  let table = Table.start(rules, setup, { seed });
  let length = 0;
  for (const { seat, move } of solution) {
    const played = table.play(move, seat);
    if (!played.ok) break;
    if (seat !== AUTHORITY && (rules.isStep?.(move, table.state, played.table.state) ?? true)) length++;
    table = played.table;
  }
  if (!table.outcome()?.winners.length) throw new Error('a solution does not win again, so the rules are not pure');
  const seeds = Array.from({ length: OTHER_SEEDS }, (_, index) => `${seed} ${index}`);
  return {
    length,
    anySeed: seeds.every((other) => hintsFrom(rules, setup, solution, other)),
    moves: solution.filter(({ seat }) => seat !== AUTHORITY).map(({ move }) => move),
    solution,
  };
}

function searchUntil(loaded: LoadedGame, attempt: Attempt, setup: unknown, order: Order, end: number): Answer {
  const { rules } = loaded.tabletop;
  const random = Random.seeded(attempt.seed);
  const search = new PuzzleSearch(rules, rules.start(setup, quietTurn(random)), random, order);
  while (!search.run(SLICE).isOver) {
    const { positions } = search;
    if (performance.now() > end) return { verdict: 'unknown', limit: 'time', positions };
    if (positions > MOST_POSITIONS || loaded.exceeds?.(attempt.megabytes)) {
      return { verdict: 'unknown', limit: 'memory', positions };
    }
  }
  const { solution, positions, isComplete } = search;
  if (!solution)
    return isComplete ? { verdict: 'impossible', positions } : { verdict: 'unknown', limit: 'waiting', positions };
  const shortest = order === 'breadth' && isComplete;
  return { verdict: 'solved', shortest, ...confirm(rules, setup, attempt.seed, solution), positions };
}

export function solveLevel(loaded: LoadedGame, attempt: Attempt): Answer {
  const { tabletop } = loaded;
  const setup = tabletop.setupFor(choiceOn(attempt));
  if (Table.start(tabletop.rules, setup, attempt).seats > 1)
    return { verdict: 'unknown', limit: 'seats', positions: 0 };
  const start = performance.now();
  const after = (share: number) => start + share * attempt.seconds * 1000;
  if (attempt.search !== 'both') return searchUntil(loaded, attempt, setup, attempt.search, after(1));
  const first = searchUntil(loaded, attempt, setup, 'breadth', after(BREADTH_SHARE));
  if (first.verdict !== 'unknown') return first;
  const second = searchUntil(loaded, attempt, setup, 'best', after(1));
  return { ...second, positions: first.positions + second.positions };
}
