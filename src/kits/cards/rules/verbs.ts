// What cards can do. Whether a verb fits a zone depends only on what everyone can see, or a card's aims would tell secrets.

import { amountOf, type Effect, NO_AIM, type Verb, type Vocabulary } from '../../../core/effects/effect.ts';
import type { Seat } from '../../../core/rules.ts';
import type { CardTable, Dealer } from './dealer.ts';
import { PLACES } from './places.ts';
import type { Choice, Counter } from './state.ts';
import { CENTRE, DISCARD, NOBODY } from './zones.ts';

/** A verb of a game's own. */
export type CardVerb = Verb<CardTable>;

/** The default export of a card game's `src/game.ts`. */
export interface CardGame {
  readonly verbs?: Readonly<Record<string, CardVerb>>;
}

interface KitVerb extends Verb<Dealer> {
  /** The kinds of zone that it makes sense in. */
  readonly suits?: ReadonlyArray<'hand' | 'slot' | 'discard'>;
  /** Whether it acts on the play that its card answers. */
  readonly answers?: boolean;
}

const ownerOf = (dealer: Dealer, zone: number): Seat => (zone === CENTRE ? dealer.target : dealer.zones[zone].owner);

const hasCards = (dealer: Dealer, zone: number): boolean =>
  zone === CENTRE ? dealer.indexInCentre(dealer.answered) >= 0 : dealer.cardsIn(zone).length > 0;

/** The card that an effect takes: any from a hand, the answered one from the centre, and otherwise the top one. */
function indexToTake(dealer: Dealer, zone: number): number {
  const count = dealer.cardsIn(zone).length;
  if (zone !== CENTRE) return dealer.zones[zone].kind === 'hand' ? dealer.random.below(count) : count - 1;
  dealer.state.stack[dealer.answered].cancelled = true;
  return dealer.indexInCentre(dealer.answered);
}

const taking = (suits: KitVerb['suits'], send: (dealer: Dealer, zone: number, index: number) => void): KitVerb => ({
  suits,
  fits: hasCards,
  act(dealer, zones, effect) {
    for (const zone of zones) {
      for (let taken = 0; taken < amountOf(effect) && hasCards(dealer, zone); taken++) {
        send(dealer, zone, indexToTake(dealer, zone));
      }
    }
  },
});

const forPlayers = (act: (dealer: Dealer, seat: Seat, effect: Effect) => void): KitVerb => ({
  suits: ['hand'],
  fits: () => true,
  act(dealer, zones, effect) {
    for (const zone of zones) act(dealer, ownerOf(dealer, zone), effect);
  },
});

const counting = (counter: Counter, sign: number): KitVerb =>
  forPlayers((dealer, seat, effect) => dealer.change(seat, counter, sign * amountOf(effect)));

const drawing = forPlayers((dealer, seat, effect) => {
  for (let drawn = 0; drawn < amountOf(effect); drawn++) dealer.draw(seat, effect.what);
});

const asking = (purpose: Choice['purpose']): KitVerb => ({
  suits: ['hand'],
  fits: hasCards,
  act(dealer, zones, effect) {
    const seats = zones.map((zone) => ownerOf(dealer, zone));
    dealer.ask(purpose, seats, amountOf(effect));
  },
});

/** A card from a slot, or on its way to one, goes to the thief's slot if there is room. */
function steal(dealer: Dealer, zone: number, index: number): void {
  const { catalogue, seat } = dealer;
  const { kind } = dealer.zones[zone];
  // The slot is the one that it lay in, since the card may be face down.
  const room =
    kind === 'slot'
      ? dealer.slotsOf(seat)[catalogue.slotAt(zone)]
      : kind === 'centre'
        ? dealer.roomFor(catalogue.design(dealer.cardsIn(zone)[index].design), seat)
        : undefined;
  if (room !== undefined && dealer.cardsIn(room).length === 0) dealer.move(zone, index, room, 'steal');
  else dealer.give(zone, index, seat, zone === DISCARD ? 'draw' : 'steal');
}

function cancel(dealer: Dealer): void {
  const play = dealer.state.stack[dealer.answered];
  if (!play) return;
  play.cancelled = true;
  dealer.turn.emit({ type: 'cancelled', seat: play.seat, design: play.design, depth: dealer.answered });
}

/** The zone of `seat` that is most like one of somebody else's. */
function mirrored(dealer: Dealer, aim: number, seat: Seat): number {
  if (aim === NO_AIM) return aim;
  if (dealer.zones[aim].kind === 'hand') return dealer.handOf(seat);
  const like = dealer.slotsOf(seat)[aim === CENTRE ? 0 : dealer.catalogue.slotAt(aim)];
  return hasCards(dealer, like) ? like : (dealer.filled(seat)[0] ?? like);
}

/** The answered card becomes the answerer's, played against the seat that it came from, who may answer in turn. */
function reflect(dealer: Dealer): void {
  const play = dealer.state.stack[dealer.answered];
  if (!play || play.seat === dealer.seat) {
    cancel(dealer);
    return;
  }
  play.aim = mirrored(dealer, play.aim, play.seat);
  play.target = play.target === NOBODY ? NOBODY : play.seat;
  play.seat = dealer.seat;
  dealer.announce(play, 'reflected');
}

export const VERBS: Record<string, KitVerb> = {
  draw: drawing,
  'draw-from': { ...drawing, what: 'decks' },
  discard: asking('discard'),
  pass: asking('pass'),
  destroy: taking(['hand', 'slot'], (dealer, zone, index) => dealer.discard(zone, index, 'destroy')),
  steal: taking(['hand', 'slot', 'discard'], steal),
  return: taking(['slot'], (dealer, zone, index) => dealer.give(zone, index, ownerOf(dealer, zone), 'return')),
  hurt: counting('lives', -1),
  heal: counting('lives', 1),
  score: { ...counting('points', 1), amount: 'signed' },
  skip: counting('skips', 1),
  reveal: {
    suits: ['hand', 'slot'],
    amount: 'none',
    fits: hasCards,
    act(dealer, zones) {
      for (const zone of zones) {
        // In the order of their names, since the order of a hand tells when each card was drawn.
        const designs = dealer.cardsIn(zone).map((card) => card.design);
        dealer.turn.emit({ type: 'revealed', zone, designs: designs.sort() });
      }
    },
  },
  shuffle: {
    what: 'decks',
    amount: 'none',
    act: (dealer, _, { what = '' }) => dealer.shuffle(dealer.catalogue.deckCalled(what)),
  },
  'play-again': {
    act({ state, seat }, _, effect) {
      if (seat === state.turn) state.playsLeft += amountOf(effect);
    },
  },
  cancel: { amount: 'none', answers: true, act: cancel },
  reflect: { amount: 'none', answers: true, act: reflect },
};

export const vocabularyWith = (own: CardGame['verbs']): Vocabulary<Dealer> => ({
  verbs: { ...own, ...VERBS },
  places: PLACES,
});
