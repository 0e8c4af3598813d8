// Rates each of the journey's own moves, to guide a bot between boards.
import { countOf } from '../../../core/effects/venue.ts';
import { byId } from './book.ts';
import { boonsHeld, type Journey, purseOf } from './context.ts';
import { isComplete, isWon, nextStop, recordAt } from './route.ts';
import { obstacleTo, offersNow, priceOf, stallOf, stock } from './shops.ts';
import type { Move, Offer } from './state.ts';

/** No bot should make such a move, even by a slip. */
const NEVER = -Infinity;
/** Above any rating that a kit gives. */
const FIRST = 2e9;
/** A bot tries a chamber this many times before it moves on. */
const TRIES = 2;

function worthOf(journey: Journey, offer: Offer): number {
  if (offer.sells === 'life') return (journey.state.lives ?? 0) <= 1 ? 4 : -1;
  if (offer.sells === 'boon') return boonsHeld(journey) < journey.book.satchel / 2 ? 1 : -1;
  return offer.sells === 'relic' ? 3 : 2;
}

/** On a board a bot buys only moves, only to save it, and with no more than half of its purse. */
function rateOnBoard(journey: Journey, index: number): number {
  const offer = offersNow(journey)[index];
  const isCheap = 2 * (priceOf(journey, offer) ?? Infinity) <= purseOf(journey, offer.currency);
  return journey.state.match?.isLastChance && isCheap ? 0 : NEVER;
}

function rateWay(journey: Journey, to: string): number {
  const { map } = journey.book;
  if (map.shape === 'run' || to === nextStop(journey, map)?.id) return 1;
  return byId(map.chambers, to) && !isWon(journey, to) && recordAt(journey, to).failures < TRIES ? 2 : NEVER;
}

function rateStall(journey: Journey): number {
  const stall = stallOf(journey.book);
  if (!stall) return NEVER;
  const step = stock(journey, stall);
  const inside = { book: journey.book, state: { ...journey.state, step } };
  return step.offers.some((offer) => !obstacleTo(inside, offer) && worthOf(inside, offer) > 0) ? 4 : NEVER;
}

/** `isCornered` is whether the board is stuck with nothing left to try. */
export function rateOwn(journey: Journey, move: Move, isCornered: () => boolean): number {
  const { state } = journey;
  const { step } = state;
  switch (move.type) {
    case 'read':
    case 'learn':
    case 'see':
      return FIRST;
    case 'redeal':
      return isCornered() ? FIRST : NEVER;
    case 'boon':
      return state.match?.stuck ? FIRST : NEVER;
    case 'giveUp':
      // Some games never call a stuck board lost, so the bot must end it.
      return isCornered() ? -FIRST : NEVER;
    case 'go':
      return rateWay(journey, move.to);
    case 'stall':
      return rateStall(journey);
    case 'buyLook':
      return step.type === 'map' || step.type === 'end' ? 3 : NEVER;
    case 'buy':
      return step.type === 'shop' ? worthOf(journey, step.offers[move.offer]) : rateOnBoard(journey, move.offer);
    case 'begin': {
      // A bot takes no omen. It takes a trial until it has failed here, and from then on it takes boosters.
      const hasFailed = countOf(state.tally, 'failures') > 0;
      const boost = (move.boosters?.length ?? 0) * (hasFailed ? 1 : -1);
      return 1 + boost - move.omens.length - Number(move.trial !== undefined && hasFailed);
    }
    case 'continue':
      return step.type === 'briefing' ? NEVER : 0;
    case 'finish':
      return isComplete(journey) ? 1 : NEVER;
    case 'option':
    case 'wear':
      return NEVER;
    default:
      return 1;
  }
}
