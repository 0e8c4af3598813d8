// What comes by itself once its condition holds: relics that are found, looks that unlock and deeds that are done.
import { type Condition, holds } from '../../../core/effects/condition.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { byId, type Look } from './book.ts';
import { add, factsOf, hasArrived, type Journey, note, purseOf, type Walk } from './context.ts';
import { gain, pay } from './gains.ts';
import { priceNow } from './shops.ts';
import type { Gain } from './state.ts';
import { runOwn } from './verbs.ts';

/** Grants everything that is due. Returns whether anything was, since that may bring more. */
function grantDue(walk: Walk): boolean {
  const { book, state } = walk;
  const before = state.news.length;
  const isDue = (key: string, condition?: Condition): boolean =>
    condition !== undefined && countOf(state.ledger, key) === 0 && holds(condition, factsOf(walk));
  for (const { id, found } of hasArrived(walk, 'relics') && !state.daily ? book.relics : []) {
    if (isDue(`found.${id}`, found) && gain(walk, { kind: 'relic', id, amount: 1 }))
      state.news.push({ is: 'relic', id });
  }
  for (const { id, unlock, price } of hasArrived(walk, 'looks') ? book.looks : []) {
    if (price !== undefined || !isDue(`owned.${id}`, unlock)) continue;
    gain(walk, { kind: 'look', id, amount: 1 });
    state.news.push({ is: 'look', id });
  }
  for (const { id, goal, reward } of hasArrived(walk, 'deeds') && !state.daily ? book.deeds : []) {
    if (!isDue(`done.${id}`, goal)) continue;
    const gains: Gain[] = [];
    note(walk, `done.${id}`, 1);
    add(walk, 'deeds');
    runOwn(walk, reward, gains);
    state.news.push({ is: 'deed', id, gains });
  }
  return state.news.length > before;
}

export function grantFinds(walk: Walk): void {
  while (grantDue(walk));
}

export const isOwned = ({ state }: Journey, look: string): boolean => countOf(state.ledger, `owned.${look}`) > 0;

/** What a look costs now, if it is on sale. */
export function lookPrice(journey: Journey, { id, price, currency = '', unlock }: Look): number | undefined {
  const isOnSale = price !== undefined && !isOwned(journey, id) && holds(unlock, factsOf(journey));
  return isOnSale ? priceNow(journey, price, currency) : undefined;
}

export const canBuyLook = (journey: Journey, look: Look): boolean =>
  (lookPrice(journey, look) ?? Infinity) <= purseOf(journey, look.currency ?? '');

/** Puts a look on in place of any other in its slot, or takes it off. */
export function wear(walk: Walk, id: string): void {
  const { looks } = walk.book;
  const wasWorn = countOf(walk.state.ledger, `wearing.${id}`) > 0;
  for (const look of looks) {
    if (look.slot === byId(looks, id)?.slot) note(walk, `wearing.${look.id}`, Number(look.id === id && !wasWorn));
  }
}

export function buyLook(walk: Walk, look: Look): void {
  pay(walk, look.currency ?? '', lookPrice(walk, look) ?? 0);
  gain(walk, { kind: 'look', id: look.id, amount: 1 });
  add(walk, 'purchases');
  wear(walk, look.id);
}
