// `baize/cards`: the card table, for any game of cards, and what a game of the card kit needs to add a verb.
export type { Dealer } from '../../core/cards/dealer.ts';
export { rankOf, standardPack, suitOf } from '../../core/cards/pack.ts';
export { type CardEvent, type CardState, type CardView, cardRules } from '../../core/cards/rules.ts';
export type { Card, Pile, Zone } from '../../core/cards/zones.ts';
export { cardBoard, cardSettings } from '../../player/cards/board.ts';
export type { CardTableGame, Offer } from '../../player/cards/game.ts';
export type { CardUi } from '../../player/cards/ui.ts';
export { zonedBoard } from '../../player/cards/zoned.ts';
export type { Pack } from '../../stage/cards/spread.ts';
export { standardFaces } from '../../stage/cards/standard-faces.ts';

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
  slide,
  steal,
  turnOver,
} from '../../stage/cards/motions.ts';
export type { CardTable } from './rules/dealer.ts';
export type { CardGame, CardVerb } from './rules/verbs.ts';

/** The kit's poses and readings, for `loadGame<CardsDebug>()`. */
export type CardsDebug = { poses: ReturnType<typeof posesFor>; readings: ReturnType<typeof readingsFor> };
