// What the condition on an effect can ask about. All of it is public, so whether an effect acts tells no secret.
import type { Facts } from '../../../core/effects/condition.ts';
import { sum } from '../../../core/numbers.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Dealer } from './dealer.ts';
import type { Play } from './state.ts';
import { DISCARD, NOBODY } from './zones.ts';

interface Fact {
  /** The kind of content that its `of` names. */
  readonly of?: 'cards' | 'marks' | 'variants';
  read(dealer: Dealer, play: Play, of: string): number;
}

type Measure = (dealer: Dealer, seat: Seat, of: string) => number;

/** A fact about the card's player, and its twin about the one that it is played against. */
const ofPlayers = (name: string, measure: Measure, of?: Fact['of']): Record<string, Fact> => ({
  [name]: { of, read: (dealer, { seat }, id) => measure(dealer, seat, id) },
  [`target-${name}`]: { of, read: (dealer, { target }, id) => (target === NOBODY ? 0 : measure(dealer, target, id)) },
});

const slotted: Measure = (dealer, seat, id) =>
  sum(
    dealer.slotsOf(seat).map((zone) => {
      const designs = dealer.cardsIn(zone).map((_, index) => dealer.designAt(zone, index));
      return designs.filter((design) => (design.card ?? design.id) === id).length;
    }),
  );

function showsMark(dealer: Dealer, mark: string): boolean {
  const count = dealer.cardsIn(DISCARD).length;
  if (dealer.state.mark !== undefined) return dealer.state.mark === mark;
  return count > 0 && dealer.designAt(DISCARD, count - 1).marks.includes(mark);
}

export const FACTS: Record<string, Fact> = {
  ...ofPlayers('hand', (dealer, seat) => dealer.cardsIn(dealer.handOf(seat)).length),
  ...ofPlayers('lives', (dealer, seat) => dealer.counter(seat, 'lives')),
  ...ofPlayers('points', (dealer, seat) => dealer.counter(seat, 'points')),
  ...ofPlayers('coins', (dealer, seat) => dealer.counter(seat, 'coins')),
  ...ofPlayers('slots', (dealer, seat) => dealer.scored(seat)),
  ...ofPlayers('slotted', slotted, 'cards'),
  players: { read: (dealer) => dealer.seatsIn().length },
  turns: { read: ({ state }) => state.turns },
  partner: { read: (_, { partner }) => Number(partner !== undefined) },
  mark: { of: 'marks', read: (dealer, _, mark) => Number(showsMark(dealer, mark)) },
  variant: { of: 'variants', read: ({ state: { variants = [] } }, _, id) => Number(variants.includes(id)) },
};

export const factsOf =
  (dealer: Dealer, play: Play): Facts =>
  (key) => {
    const [name, of] = key.split('.');
    return FACTS[name].read(dealer, play, of);
  };
