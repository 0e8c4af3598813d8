// Stocking a shop, its prices, and buying.
import { countOf } from '../../../core/effects/venue.ts';
import { type Book, byId, type Shop, type Ware } from './book.ts';
import { percentOf, rankOf, scaled, scalersOf } from './charms.ts';
import { add, boonsHeld, drawsFor, hasArrived, type Journey, purseOf, tally, tell, type Walk } from './context.ts';
import { gain, pay } from './gains.ts';
import type { Offer, Seen, Step } from './state.ts';
import { drawSome, relicsAbout } from './verbs.ts';

const BOUGHT = 'bought.';

const boughtKey = ({ sells, id }: Offer): string => `${BOUGHT}${sells}.${id}`;

/** The same until the next board is won, however often the shop is entered. */
export function stock(journey: Journey, shop: Shop): Step & { type: 'shop' } {
  const { book, state } = journey;
  const visit = book.map.shape === 'run' ? state.visit?.at : undefined;
  const random = drawsFor(journey, 'shop', shop.id, visit ?? countOf(state.tally, 'wins'));
  const offers: Offer[] = [];
  const idOf = ({ sells, what, amount }: Ware): string | undefined => {
    if (sells === 'life') return state.lives === null ? undefined : '';
    if (sells === 'moves') return state.step.type === 'board' ? `${amount}` : undefined;
    if (!hasArrived(journey, sells === 'boon' ? 'boons' : 'relics')) return undefined;
    const isFree = ({ id }: { id: string }): boolean =>
      !shop.wares.some((ware) => ware.what === id) && !byId(offers, id);
    return what ?? drawSome((sells === 'boon' ? book.boons : relicsAbout(journey)).filter(isFree), 1, random)[0];
  };
  for (const ware of shop.wares) {
    const id = idOf(ware);
    if (id !== undefined)
      offers.push({
        sells: ware.sells,
        id,
        price: ware.price,
        currency: ware.currency,
        ...(ware.amount && { amount: ware.amount }),
      });
  }
  if (shop.upgrades && hasArrived(journey, 'upgrades') && !state.daily) {
    for (const { id, prices, currency } of book.upgrades)
      offers.push({ sells: 'upgrade', id, price: prices[0], currency });
  }
  return { type: 'shop', shop: shop.id, offers };
}

export const stallOf = ({ map, shops }: Book): Shop | undefined =>
  map.shape === 'route' ? byId(shops, map.stall) : undefined;

/** The stall's offers as they would be on the board in play, if it opens there. */
export function stallOnBoard(journey: Journey, match: NonNullable<Seen['match']>): Offer[] {
  const { book } = journey;
  const stall = book.map.shape === 'route' && book.map.stallOnBoard ? stallOf(book) : undefined;
  return stall && !match.briefing.puzzle && hasArrived(journey, 'shops') ? stock(journey, stall).offers : [];
}

/** What can be bought where the player is. On a board that is only what can be used there, and at its last chance only moves. */
export function offersNow(journey: Journey): readonly Offer[] {
  const { step, match } = journey.state;
  if (step.type === 'shop') return step.offers;
  if (step.type !== 'board' || !match) return [];
  const isUseful = ({ sells, id }: Offer): boolean =>
    sells === 'moves' || (!match.isLastChance && sells === 'boon' && match.modifiers.onSale?.includes(id) === true);
  return stallOnBoard(journey, match).filter(isUseful);
}

export const priceNow = (journey: Journey, price: number, currency: string): number =>
  scaled(price, percentOf(scalersOf(journey, 'prices', currency)));

/** What an offer of the open shop costs now. Nothing, if it is sold out: a relic held, or an upgrade at its last rank. */
export function priceOf(journey: Journey, offer: Offer): number | undefined {
  const { book, state } = journey;
  if (offer.sells === 'relic' && state.relics.includes(offer.id)) return undefined;
  const rise = (state.step.type === 'shop' ? byId(book.shops, state.step.shop) : stallOf(book))?.rise ?? 0;
  const price =
    offer.sells === 'upgrade'
      ? byId(book.upgrades, offer.id)?.prices[rankOf(journey, offer.id)]
      : scaled(offer.price, rise * countOf(state.tally, boughtKey(offer)));
  return price === undefined ? undefined : priceNow(journey, price, offer.currency);
}

/** Why an offer cannot be bought. */
export function obstacleTo(journey: Journey, offer: Offer): 'soldOut' | 'full' | 'dear' | undefined {
  const price = priceOf(journey, offer);
  if (price === undefined) return 'soldOut';
  if (offer.sells === 'boon' && boonsHeld(journey) >= journey.book.satchel) return 'full';
  return price > purseOf(journey, offer.currency) ? 'dear' : undefined;
}

/** Moves are only paid for here. The board adds them. */
export function buy(walk: Walk, offer: Offer): void {
  for (const { kind, charm } of scalersOf(walk, 'prices', offer.currency)) {
    tell(walk, { type: 'journey.atWork', kind, charm: charm.id });
  }
  pay(walk, offer.currency, priceOf(walk, offer) ?? 0);
  if (offer.sells !== 'moves') gain(walk, { kind: offer.sells, id: offer.id, amount: 1 });
  tally(walk, boughtKey(offer));
  add(walk, 'purchases');
}

export function lowerPrices({ state }: Walk): void {
  for (const key of Object.keys(state.tally)) if (key.startsWith(BOUGHT)) delete state.tally[key];
}
