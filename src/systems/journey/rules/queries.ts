// What screens may ask about a journey, so that they never work a rule out. A `Sight` is `{ book, state }`, and a view
// serves as the state.

import { type Condition, type Limit, type Progress, progressOf, wordsOf } from '../../../core/effects/condition.ts';
import type { Counts } from '../../../core/effects/venue.ts';
import { countOf } from '../../../core/effects/venue.ts';
import type { Phrase } from '../../../core/phrase.ts';
import { type Book, byId, type Look, type Named, type System } from './book.ts';
import { currentLedger } from './ledger.ts';
import { allStops } from './route.ts';
import { ARRIVED } from './staging.ts';
import type { Seen } from './state.ts';
import { factsOf, type Sight } from './walk.ts';

export { bonusOf, starGoals } from './boards.ts';
export { charmsOf, rankOf } from './charms.ts';
export { canChoose } from './events.ts';
export { isOwned, lookPrice } from './finds.ts';
export { lessonNow } from './lessons.ts';
export { placeVisited, redealsLeft } from './places.ts';
export { nextStop, openChambers, openStops, recordAt, stopVisited } from './route.ts';
export { spotsAhead } from './run-map.ts';
export { thingOf } from './saving.ts';
export { obstacleTo, priceOf } from './shops.ts';
export { boonsHeld, hasArrived, isMet, purseOf, type Sight } from './walk.ts';

export const hasDot = ({ state }: Sight, system: System): boolean => countOf(state.ledger, `met.${system}`) === ARRIVED;

export const isFound = ({ state }: Sight, relic: string): boolean => countOf(state.ledger, `found.${relic}`) > 0;

export const isDone = ({ state }: Sight, deed: string): boolean => countOf(state.ledger, `done.${deed}`) > 0;

export const isWorn = ({ state }: Sight, look: string): boolean => countOf(state.ledger, `wearing.${look}`) > 0;

export const progress = (sight: Sight, condition: Condition): Progress => progressOf(condition, factsOf(sight));

/** A condition in words, starting in lower case. */
export function words(book: Book, condition: Condition): Phrase {
  const stops = allStops(book.map);
  const things: Record<string, readonly Named[]> = { found: book.relics, cleared: stops, rank: book.upgrades };
  return wordsOf(condition, ({ fact, of }: Limit) => ({ key: byId(things[fact] ?? book.currencies, of)?.name ?? '' }));
}

/** The looks that are worn, and after them those of the omens on the board. */
export function looksInForce(book: Book, ledger: Counts, state?: Seen): Look[] {
  const current = currentLedger(book, ledger);
  const worn = book.looks.filter(({ id }) => countOf(current, `wearing.${id}`) > 0);
  const omened = (state?.match?.omens ?? []).map((id) => byId(book.looks, byId(book.omens, id)?.look));
  return worn.concat(omened.filter((look) => look !== undefined));
}
