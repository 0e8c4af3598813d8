// `baize/cards`: what a game's own src/ needs to add a verb, and the motions of cards for a board of its own.
export type { Effect } from '../../core/effects/effect.ts';
export {
  celebrate,
  deal,
  discard,
  draw,
  enterFan,
  flip,
  gather,
  giveBack,
  goToSlot,
  lift,
  pairUp,
  play,
  reveal,
  riffle,
  shift,
  steal,
} from '../../stage/card-motions.ts';
export type { CardTable } from './rules/dealer.ts';
export type { CardGame, CardVerb } from './rules/verbs.ts';
