// Where a card's effects act. Each place is a list of zones, and a player is named by their hand.

import type { Region } from '../../../core/effects/effect.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Dealer } from './dealer.ts';
import { DISCARD } from './zones.ts';

type Who = (dealer: Dealer) => Seat[];

const handsOf = (who: Who): Region<Dealer> => ({ spots: (dealer) => who(dealer).map((seat) => dealer.handOf(seat)) });

const slotsOf = (who: Who): Region<Dealer> => ({
  spots: (dealer) => who(dealer).reduce<number[]>((zones, seat) => zones.concat(dealer.slotsOf(seat)), []),
});

/** Those with the most slots filled, and of them those with the most points. */
export function leaders(dealer: Dealer): Seat[] {
  const best = (seats: Seat[], measure: (seat: Seat) => number): Seat[] => {
    const most = Math.max(...seats.map(measure));
    return seats.filter((seat) => measure(seat) === most);
  };
  const fullest = best(dealer.seatsIn(), (seat) => dealer.scored(seat));
  return best(fullest, (seat) => dealer.counter(seat, 'points'));
}

const self: Who = ({ seat }) => [seat];
const opponent: Who = ({ target, state }) => (state.players[target].out ? [] : [target]);
const opponents: Who = (dealer) => dealer.seatsAfter(dealer.seat);

export const PLACES: Record<string, Region<Dealer>> = {
  self: handsOf(self),
  opponent: { ...handsOf(opponent), aimed: true },
  opponents: handsOf(opponents),
  next: handsOf((dealer) => opponents(dealer).slice(0, 1)),
  previous: handsOf((dealer) => opponents(dealer).slice(-1)),
  everyone: handsOf((dealer) => self(dealer).concat(opponents(dealer))),
  leaders: handsOf(leaders),
  // As an answer, this is aimed at the centre, where the card lies that is on its way to a slot.
  slot: { aimed: true, spots: (_, aim) => [aim] },
  'own-slots': slotsOf(self),
  'opponent-slots': { ...slotsOf(opponent), aimed: true },
  'leader-slots': slotsOf(leaders),
  'all-slots': slotsOf((dealer) => dealer.seatsIn()),
  discard: { spots: () => [DISCARD] },
  'own-discard': { spots: ({ catalogue, seat }) => [catalogue.ownZone('discard', seat)] },
  market: { spots: ({ catalogue }) => [catalogue.market] },
  // A card that acts from a slot has that slot as its aim.
  'this-slot': { spots: (_, aim) => [aim] },
};

export type PlaceKind = 'hand' | 'slot' | 'discard' | 'pile';

/** The kind of zone that each place is made of, for checking that a verb suits it. */
export function kindOfPlace(name: string): PlaceKind {
  if (name === 'own-discard' || name === 'market') return 'pile';
  return name === 'discard' ? name : /slots?$/.test(name) ? 'slot' : 'hand';
}
