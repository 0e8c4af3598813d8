// `baize/match`: what a game's own src/ needs to add a verb.
export type { Effect } from '../../core/effects/effect.ts';
export type { Field } from './rules/field.ts';
export type { MatchGame, MatchVerb } from './rules/verbs.ts';
