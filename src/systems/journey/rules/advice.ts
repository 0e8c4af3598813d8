// A careful player's hunch about each of the journey's own moves, which is what guides a bot between boards.
import { countOf } from '../../../core/effects/venue.ts';
import { byId } from './book.ts';
import { isComplete, isWon, nextStop, recordAt } from './route.ts';
import { obstacleTo, stock } from './shops.ts';
import type { Move, Offer } from './state.ts';
import { boonsHeld, type Sight } from './walk.ts';

/** No bot should make such a move, even by a slip. */
const NEVER = -Infinity;
/** Above any rating that a kit gives. */
const FIRST = 2e9;
/** A bot tries a chamber this many times before it moves on. */
const TRIES = 2;

function worthOf(sight: Sight, offer: Offer): number {
  if (offer.sells === 'life') return (sight.state.lives ?? 0) <= 1 ? 4 : -1;
  if (offer.sells === 'boon') return boonsHeld(sight) < sight.book.satchel / 2 ? 1 : -1;
  return offer.sells === 'relic' ? 3 : 2;
}

function rateWay(sight: Sight, to: string): number {
  const { map } = sight.book;
  if (map.shape === 'run' || to === nextStop(sight, map)?.id) return 1;
  return byId(map.chambers, to) && !isWon(sight, to) && recordAt(sight, to).failures < TRIES ? 2 : NEVER;
}

function rateStall(sight: Sight): number {
  const { map, shops } = sight.book;
  const stall = map.shape === 'route' ? byId(shops, map.stall) : undefined;
  if (!stall) return NEVER;
  const step = stock(sight, stall);
  const inside = { book: sight.book, state: { ...sight.state, step } };
  return step.offers.some((offer) => !obstacleTo(inside, offer) && worthOf(inside, offer) > 0) ? 4 : NEVER;
}

/** `isCornered` is whether the board is stuck with nothing left to try. */
export function rateOwn(sight: Sight, move: Move, isCornered: () => boolean): number {
  const { state } = sight;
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
      // It ends a board that the kit would otherwise leave hanging.
      return isCornered() ? -FIRST : NEVER;
    case 'go':
      return rateWay(sight, move.to);
    case 'stall':
      return rateStall(sight);
    case 'buyLook':
      return step.type === 'map' || step.type === 'end' ? 3 : NEVER;
    case 'buy':
      return step.type === 'shop' ? worthOf(sight, step.offers[move.offer]) : NEVER;
    case 'begin':
      // A trial is worth a try, but not after a failure here. Omens are for the bold.
      return 1 - move.omens.length - Number(move.trial !== undefined && countOf(state.tally, 'failures') > 0);
    case 'continue':
      return step.type === 'briefing' ? NEVER : 0;
    case 'finish':
      return isComplete(sight) ? 1 : NEVER;
    case 'option':
    case 'wear':
      return NEVER;
    default:
      return 1;
  }
}
