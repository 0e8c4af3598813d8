// The market: a row of cards that players buy with coins.
import type { Reason, Seat } from '../../../core/rules.ts';
import type { Dealer } from './dealer.ts';
import { idFor } from './state.ts';
import { CENTRE } from './zones.ts';

/** Where in the market the card is that a seat knows by this id, or -1. */
export function indexInMarket(dealer: Dealer, seat: Seat, id: number): number {
  const { book, market } = dealer.catalogue;
  return book.market ? dealer.cardsIn(market).findIndex((card) => idFor(card, seat) === id) : -1;
}

export function obstacleToBuying(dealer: Dealer, design: string, seat: Seat): Reason | undefined {
  if (!dealer.state.buysLeft) return 'cards.refused.noBuys';
  return (dealer.catalogue.design(design).price ?? 0) > dealer.counter(seat, 'coins')
    ? 'cards.refused.price'
    : undefined;
}

/** A card that is bought goes to its buyer's own discard pile, or to their hand if they have none. */
export function stow(dealer: Dealer, from: number, index: number, seat: Seat): void {
  const { catalogue } = dealer;
  dealer.move(from, index, catalogue.book.ownDecks ? catalogue.ownZone('discard', seat) : dealer.handOf(seat), 'buy');
}

export function buy(dealer: Dealer, seat: Seat, id: number): void {
  const { state, catalogue } = dealer;
  const index = indexInMarket(dealer, seat, id);
  const design = dealer.designAt(catalogue.market, index);
  state.buysLeft = (state.buysLeft ?? 0) - 1;
  state.waits++;
  dealer.change(seat, 'coins', -(design.price ?? 0));
  if (design.whenBought) {
    dealer.trigger(design, seat, 'whenBought');
    dealer.move(catalogue.market, index, CENTRE, 'play');
  } else stow(dealer, catalogue.market, index, seat);
}

/** Fills the gaps in the market. What players have thrown out of their own decks is never for sale again. */
export function restock(dealer: Dealer): void {
  const { catalogue } = dealer;
  const { market, ownDecks } = catalogue.book;
  if (!market) return;
  const deck = catalogue.deckCalled(market.deck);
  while (dealer.cardsIn(catalogue.market).length < market.size) {
    const pile = ownDecks ? dealer.tallerPile(deck) : dealer.readyPile(deck);
    if (dealer.cardsIn(pile).length === 0) return;
    dealer.move(pile, dealer.cardsIn(pile).length - 1, catalogue.market, 'stock');
  }
}
