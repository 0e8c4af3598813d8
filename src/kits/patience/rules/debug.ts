// The poses and readings of the debug surface, by which tests and presets set up a situation.
import { faceFrom } from './cards.ts';
import { DEALS } from './deal.ts';
import { writtenFrom } from './notation.ts';
import { settle } from './play.ts';
import { pilesOf, pileWith } from './position.ts';
import { layOut, takeStock } from './rules.ts';
import type { State, View } from './state.ts';

export const poses = {
  setDeal(state: State, deal: number): void {
    if (!Number.isInteger(deal) || deal < 1 || deal > DEALS) throw new RangeError(`Deals run from 1 to ${DEALS}.`);
    layOut(state, deal);
  },
  /** Puts a card, such as `AS`, on top of a pile, such as `tableau2`, whatever the rules say. */
  putCard(state: State, name: string, pile: string): void {
    const { all } = pilesOf(state.game);
    if (state.deal === 0) throw new RangeError('No cards are dealt yet. Use setDeal first.');
    if (!all.includes(pile)) throw new RangeError(`There is no pile "${pile}". Use one of: ${all.join(', ')}.`);
    const alike = state.faces.map((_, card) => card).filter((card) => state.faces[card] === faceFrom(name));
    const card = alike.find((other) => pileWith(state, other) !== pile) ?? alike[0];
    if (card === undefined) throw new RangeError(`There is no card "${name}" in this game. Write such as AS or 10H.`);
    const source = state.piles[pileWith(state, card)];
    source.splice(source.indexOf(card), 1);
    state.piles[pile].push(card);
    state.down[card] = pile === 'stock';
    settle(state);
    takeStock(state);
  },
};

export const readings = {
  /** As `solve` takes it. */
  position: (state: View) => writtenFrom(state),
  deal: (state: View) => state.deal,
};
