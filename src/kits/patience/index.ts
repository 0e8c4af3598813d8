// `baize/patience`: the exact solver.
import type { poses, readings } from './rules/debug.ts';

export { type SolveOptions, solve } from './library.ts';
export type { Description as PatienceGame } from './rules/game.ts';
export type { Written as PatiencePosition } from './rules/notation.ts';
export type { Solution } from './rules/solver/solver.ts';

/** The kit's poses and readings, for `loadGame<PatienceDebug>()`. */
export type PatienceDebug = { poses: typeof poses; readings: typeof readings };
