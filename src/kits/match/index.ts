// `baize/match`: what a game's own src/ needs to add a verb.
import type { poses, readings } from './rules/debug.ts';

export type { Effect } from '../../core/effects/effect.ts';
export type { Field } from './rules/field.ts';
export type { MatchGame, MatchVerb } from './rules/verbs.ts';

/** The kit's poses and readings, for `loadGame<MatchDebug>()`. */
export type MatchDebug = { poses: typeof poses; readings: typeof readings };
