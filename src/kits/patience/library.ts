// `solve`, for programs: it takes a game by name or description and a position in writing, and keeps to a time.
import { type Description, gameFrom } from './rules/game.ts';
import { faultsOf } from './rules/game-faults.ts';
import { GAMES } from './rules/games.ts';
import { positionFrom, type Written } from './rules/notation.ts';
import { concluding, finish, MEGABYTE, type Solution, searchFrom, searching } from './rules/solver/solver.ts';

export interface SolveOptions {
  /** How long to search. Default: 5,000. */
  readonly budgetMs?: number;
  /** How many moves to try. Unlike a time, this gives the same verdict on every machine. Default: no limit. */
  readonly budgetMoves?: number;
  /** The most memory to take, in megabytes. Default: 512. */
  readonly memoryMb?: number;
}

function describe(game: string | Description): Description {
  const names = Object.keys(GAMES);
  if (typeof game === 'string') {
    if (names.includes(game)) return GAMES[game];
    throw new RangeError(`There is no game called "${game}". Give a description, or one of: ${names.join(', ')}.`);
  }
  if (!game?.tableau) throw new RangeError('The description of a game needs a "tableau".');
  const [fault] = faultsOf(game);
  if (fault) throw new RangeError(`${fault.problem} ${fault.cure}`);
  return game;
}

/** Decides whether a position can be won by someone who sees every card. `unknown` means that a budget ran out. */
export function solve(game: string | Description, position: Written, options: SolveOptions = {}): Solution {
  const { budgetMs = 5000, budgetMoves = Infinity, memoryMb = 512 } = options;
  if (!(budgetMs >= 0 && budgetMoves >= 0 && memoryMb >= 1 && memoryMb < Infinity))
    throw new RangeError('budgetMs and budgetMoves must be 0 or more, and memoryMb 1 or more.');
  const end = Date.now() + budgetMs;
  const rules = gameFrom(describe(game));
  // A run that moves by way of cells is given as its single moves, which are legal under any book's rules.
  const start = positionFrom(rules.runs === 'cells' ? { ...rules, runs: 'none' } : rules, position);
  const search = searchFrom(start, memoryMb * MEGABYTE);
  finish(searching(search, () => search.tried >= budgetMoves || Date.now() >= end));
  return finish(concluding(start, search));
}
