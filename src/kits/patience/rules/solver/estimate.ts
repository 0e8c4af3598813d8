// How far a building game's position seems from a win. This only orders the search, so no verdict depends on it.
// The weights were fitted to shuffles of the well-known games, other than those that the tests and benchmark use.
import { CARD, isCard, type Packed, SHUT } from './packed.ts';

/** Where cards go up one by one: the cost of each card that is not yet up, and of each that is also as named. */
const UP = { left: 2, hidden: 3, inTalon: 2, inCell: 1, unbuilt: 1, blocking: 5, blockingInRun: 3, pile: 1, rut: 4 };
/** Where whole suits leave: most of the cost is in each card that does not lie on the next of its suit. */
const WHOLE = { left: 1, hidden: 2, onOtherSuit: 6, onHigher: 6, onLower: 7, onNothing: 3, pile: 2, rut: 8 };

const CARDS_IN_A_STAGE = 5;

export class Estimate {
  /** The stage of the position last costed. */
  stage = 0;
  private readonly isWhole: boolean;
  private readonly column = new Uint8Array(SHUT);
  /** Counted while a position is costed: the cards that cannot be seen, and all but those of the talon. */
  private hidden = 0;
  private laid = 0;

  constructor(private readonly packed: Packed) {
    this.isWhole = packed.game.win === 'suits';
  }

  costOfRut(doublings: number): number {
    return this.isWhole ? doublings * WHOLE.rut : doublings * doublings * UP.rut;
  }

  cost(): number {
    const { packed, isWhole } = this;
    const { bytes, heights, tableau, end } = packed;
    let home = 0;
    for (let pile = packed.foundations; pile < packed.reserve; pile++) home += heights[bytes[pile]];
    const left = packed.cards.length - home;
    this.hidden = 0;
    this.laid = 0;
    let cost = 0;
    for (let pile = packed.cells; pile < tableau; pile++) if (isCard(bytes[pile])) this.laid++;
    cost += this.laid * UP.inCell;
    for (let pile = tableau; pile < end; pile++)
      if (isCard(bytes[pile])) cost += isWhole ? this.costOfBreaks(bytes[pile]) : this.costOfBlocks(bytes[pile]);
    for (let card = bytes[packed.reserve]; isCard(card); card = bytes[card] & CARD) {
      this.hidden++;
      this.laid++;
    }
    const hasRows = packed.game.dealsTo === 'tableau';
    this.stage = hasRows ? Math.ceil(bytes[packed.dealtAt] / (end - tableau)) : (home / CARDS_IN_A_STAGE) | 0;
    if (isWhole) return cost + left * WHOLE.left + this.hidden * WHOLE.hidden;
    return cost + left * UP.left + this.hidden * UP.hidden + (left - this.laid) * UP.inTalon;
  }

  /** A card blocks if a lower one lies under it. A card that could go up now also costs one for each card over it. */
  private costOfBlocks(top: number): number {
    const { packed, column } = this;
    const { bytes, heights, homes } = packed;
    let length = 0;
    for (let card = top; isCard(card); card = bytes[card] & CARD) column[length++] = card;
    this.laid += length;
    let cost = UP.pile;
    let lowest = SHUT;
    let under = CARD;
    for (let depth = length - 1; depth >= 0; depth--) {
      const card = column[depth];
      const height = heights[card];
      const isBuilt = packed.buildsOn(card, under);
      if (bytes[card] >= SHUT) this.hidden++;
      if (height > lowest) cost += isBuilt ? UP.blockingInRun : UP.blocking;
      else lowest = height;
      if (!isBuilt) cost += UP.unbuilt;
      if (height === heights[bytes[homes[card]]] + 1) cost += depth;
      under = card;
    }
    return cost;
  }

  private costOfBreaks(top: number): number {
    const { packed } = this;
    const { bytes, heights } = packed;
    let cost = WHOLE.pile;
    for (let card = top; isCard(card); card = bytes[card] & CARD) {
      const under = bytes[card] & CARD;
      if (bytes[card] >= SHUT) this.hidden++;
      if (packed.followsSuit(card, under)) continue;
      if (heights[card] + 1 === heights[under]) cost += WHOLE.onOtherSuit;
      else if (!isCard(under)) cost += heights[card] === packed.game.ranks ? WHOLE.onOtherSuit : WHOLE.onNothing;
      else cost += heights[card] > heights[under] ? WHOLE.onLower : WHOLE.onHigher;
    }
    return cost;
  }
}
