// Which shortcuts a building game's rules allow. Each keeps a win wherever there is one, for the reason given with it.

import { buildsOn } from '../moves.ts';
import { pilesOf, type Seen } from '../position.ts';
import { hasOpenStock } from '../safety.ts';

export interface Shortcuts {
  /** Safe cards go up at once, and nothing else is tried: see `isSafe`. */
  readonly safeCards: boolean;
  /**
   * Part of a run moves to another card only so that the card under it can go up, which it then does. The two cards
   * take the same cards, and runs move freely, so until then it does not matter which of them is covered.
   */
  readonly wholeRuns: boolean;
  /**
   * For the same reason, positions are one if they differ only in which of two twins a run lies on. This needs every
   * face-up card to be part of a run, since a run with anything else on it could not change places.
   */
  readonly twins: boolean;
  /**
   * A card comes from the stock to the tableau only so that the next move can build on it. Where every card of the
   * stock can be had at any time, it is as useful there until then.
   */
  readonly lateStock: boolean;
}

function isAllRuns(position: Seen): boolean {
  const { game, piles, down } = position;
  const isInRun = (card: number, index: number, cards: readonly number[]) =>
    index === 0 || down[cards[index - 1]] || buildsOn(position, card, cards[index - 1]);
  return pilesOf(game).tableau.every((pile) => piles[pile].every(isInRun));
}

export function shortcutsFor(position: Seen): Shortcuts {
  const { game } = position;
  const safeCards = game.win === 'foundations';
  const wholeRuns =
    safeCards && game.runs === 'built' && game.copies === 1 && game.cells === 0 && game.dealsTo !== 'tableau';
  const hasTwins = game.suits.length === 4 && (game.build === 'alternate' || game.build === 'colour');
  return {
    safeCards,
    wholeRuns,
    twins: wholeRuns && hasTwins && isAllRuns(position),
    lateStock: safeCards && hasOpenStock(game),
  };
}
