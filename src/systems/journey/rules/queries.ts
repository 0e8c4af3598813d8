// What screens may ask about a journey, so that they never work a rule out. A `Journey` is `{ book, state }`, and a view
// serves as the state.

import { type Condition, type Progress, progressOf } from '../../../core/effects/condition.ts';
import type { Counts } from '../../../core/effects/venue.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { type Book, byId, type Look, type Mechanic } from './book.ts';
import { factsOf, type Journey } from './context.ts';
import { currentLedger } from './ledger.ts';
import { ARRIVED } from './staging.ts';
import type { Seen } from './state.ts';

export { bonusOf, keepsCurses, starGoals } from './boards.ts';
export { charmsOf, rankOf } from './charms.ts';
export { boonsHeld, hasArrived, isMet, type Journey, purseOf } from './context.ts';
export { canChoose, costOf } from './events.ts';
export { isOwned, lookPrice } from './finds.ts';
export { lessonNow } from './lessons.ts';
export { placeVisited, redealsLeft } from './places.ts';
export { nextStop, openChambers, openStops, recordAt, stopVisited } from './route.ts';
export { spotsAhead } from './run-map.ts';
export { thingOf } from './save-format.ts';
export { obstacleTo, offersNow, priceOf, stallOf } from './shops.ts';

export const hasDot = ({ state }: Journey, system: Mechanic): boolean =>
  countOf(state.ledger, `met.${system}`) === ARRIVED;

export const isFound = ({ state }: Journey, relic: string): boolean => countOf(state.ledger, `found.${relic}`) > 0;

export const isDone = ({ state }: Journey, deed: string): boolean => countOf(state.ledger, `done.${deed}`) > 0;

export const isWorn = ({ state }: Journey, look: string): boolean => countOf(state.ledger, `wearing.${look}`) > 0;

export const progress = (journey: Journey, condition: Condition): Progress => progressOf(condition, factsOf(journey));

/** The looks that are worn, and after them those of the omens on the board. */
export function looksInForce(book: Book, ledger: Counts, state?: Seen): Look[] {
  const current = currentLedger(book, ledger);
  const worn = book.looks.filter(({ id }) => countOf(current, `wearing.${id}`) > 0);
  const omened = (state?.match?.omens ?? []).map((id) => byId(book.looks, byId(book.omens, id)?.look));
  return worn.concat(omened.filter((look) => look !== undefined));
}
