// `baize/cards`: what a game's own src/ needs to add a verb.
export type { Effect } from '../../effects/effect.ts';
export type { CardTable } from './rules/dealer.ts';
export type { CardGame, CardVerb } from './rules/verbs.ts';
