// `baize/cards`: what a game's own src/ needs to add a verb, and the motions of cards for a board of its own.
import type { posesFor, readingsFor } from './rules/debug.ts';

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
} from '../../stage/cards/motions.ts';
export type { CardTable } from './rules/dealer.ts';
export type { CardGame, CardVerb } from './rules/verbs.ts';

/** The kit's poses and readings, for `loadGame<CardsDebug>()`. */
export type CardsDebug = { poses: ReturnType<typeof posesFor>; readings: ReturnType<typeof readingsFor> };
