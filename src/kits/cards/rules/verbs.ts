// What cards can do. Whether a verb fits a zone depends only on what everyone can see, or a card's aims would tell secrets.

import { amountOf, type Effect, NO_AIM, type Verb, type Vocabulary } from '../../../core/effects/effect.ts';
import type { Seat } from '../../../core/rules.ts';
import type { CardTable, Dealer } from './dealer.ts';
import { PLACES, type PlaceKind } from './places.ts';
import type { Choice, Counter, Question } from './state.ts';
import { CENTRE, NOBODY } from './zones.ts';

/** A verb of a game's own. */
export type CardVerb = Verb<CardTable>;

/** The default export of a card game's `src/game.ts`. */
export interface CardGame {
  readonly verbs?: Readonly<Record<string, CardVerb>>;
}

export interface KitVerb extends Verb<Dealer> {
  /** The kinds of zone that it makes sense in. */
  readonly suits?: readonly PlaceKind[];
  /** Whether it acts on the play that its card answers. */
  readonly answers?: boolean;
  /** What it does to one card. With this, its player can be asked to choose the card. */
  onCard?(dealer: Dealer, zone: number, index: number, effect: Effect): void;
  /** Whether its amount is a number of turns, and not of cards. */
  readonly lasts?: boolean;
}

export const ownerOf = (dealer: Dealer, zone: number): Seat =>
  zone === CENTRE ? dealer.target : dealer.zones[zone].owner;

const hasCards = (dealer: Dealer, zone: number): boolean =>
  zone === CENTRE ? dealer.indexInCentre(dealer.answered) >= 0 : dealer.cardsIn(zone).length > 0;

/** The card that an effect takes: any from a hand, the answered one from the centre, a slot's first and a pile's top. */
function indexToTake(dealer: Dealer, zone: number): number {
  const count = dealer.cardsIn(zone).length;
  const { kind } = dealer.zones[zone];
  if (zone !== CENTRE) return kind === 'hand' ? dealer.random.below(count) : kind === 'slot' ? 0 : count - 1;
  dealer.state.stack[dealer.answered].cancelled = true;
  return dealer.indexInCentre(dealer.answered);
}

type Send = (dealer: Dealer, zone: number, index: number) => void;

/** What was attached to a card that leaves its slot is discarded. */
const shedding =
  (send: Send): Send =>
  (dealer, zone, index) => {
    send(dealer, zone, index);
    if (index === 0 && dealer.zones[zone].kind === 'slot') dealer.discardAll(zone);
  };

export const destroy = shedding((dealer, zone, index) => dealer.discard(zone, index, 'destroy'));

const taking = (suits: KitVerb['suits'], send: Send): KitVerb => ({
  suits,
  fits: hasCards,
  onCard: send,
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
  if (room === undefined || dealer.cardsIn(room).length > 0) {
    dealer.give(zone, index, seat, kind === 'discard' ? 'draw' : 'steal');
    return;
  }
  dealer.move(zone, index, room, 'steal');
  while (kind === 'slot' && hasCards(dealer, zone)) dealer.move(zone, 0, room, 'steal');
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

/** The verbs whose names a game cannot give to its own. */
export const VERBS: Record<string, KitVerb> = {
  draw: drawing,
  'draw-from': { ...drawing, what: 'decks' },
  discard: asking('discard'),
  pass: asking('pass'),
  destroy: taking(['hand', 'slot', 'pile'], destroy),
  steal: taking(['hand', 'slot', 'discard', 'pile'], shedding(steal)),
  return: taking(
    ['slot'],
    shedding((dealer, zone, index) => dealer.give(zone, index, ownerOf(dealer, zone), 'return')),
  ),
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

/** Asks the acting seat something. The play goes no further until it has answered. */
export function inquire(
  dealer: Dealer,
  kind: Question['kind'],
  effect: Effect,
  zones: readonly number[],
  left = 1,
): void {
  dealer.state.question = { seat: dealer.seat, kind, effect, zones, left };
  dealer.state.waits++;
}

function freeze(dealer: Dealer, zone: number, index: number, effect: Effect): void {
  const turns = Math.max(amountOf(effect), dealer.cardsIn(zone)[index].frozen ?? 0);
  dealer.turn.emit({ type: 'frozen', zone, secret: dealer.freeze(zone, index, turns) });
}

/** The top cards go to the seat's tray, where only it sees them, and it puts them back one by one. */
function arrange(dealer: Dealer, _: readonly number[], effect: Effect): void {
  const { catalogue, seat } = dealer;
  const deck = dealer.readyPile(effect.what === undefined ? catalogue.deckOf(seat) : catalogue.deckCalled(effect.what));
  const tray = catalogue.ownZone('tray', seat);
  const count = Math.min(amountOf(effect), dealer.cardsIn(deck).length);
  for (let taken = 0; taken < count; taken++) dealer.move(deck, dealer.cardsIn(deck).length - 1, tray, 'look');
  if (count > 0) inquire(dealer, 'order', effect, [tray, deck], count);
}

const onHalves = (act: (dealer: Dealer, deck: number, half: number) => void): KitVerb => ({
  what: 'decks',
  amount: 'none',
  act(dealer, _, { what = '' }) {
    const deck = dealer.catalogue.deckCalled(what);
    if (dealer.catalogue.uses('split')) act(dealer, deck, dealer.catalogue.halfOf(deck));
  },
});

function moveTop(dealer: Dealer, count: number, from: number, to: number): void {
  for (let moved = 0; moved < count; moved++) dealer.move(from, dealer.cardsIn(from).length - 1, to, 'gather');
}

/** A verb of a game's own takes the place of one of these with its name, since it may be older than the kit's. */
export const REPLACEABLE_VERBS: Record<string, KitVerb> = {
  earn: { ...counting('coins', 1), amount: 'signed' },
  freeze: {
    suits: ['hand', 'slot'],
    lasts: true,
    fits: (dealer, zone) => zone !== CENTRE && hasCards(dealer, zone),
    onCard: freeze,
    act(dealer, zones, effect) {
      for (const zone of zones) freeze(dealer, zone, indexToTake(dealer, zone), effect);
    },
  },
  'name-mark': { what: 'groups', amount: 'none', act: (dealer, _, effect) => inquire(dealer, 'mark', effect, []) },
  arrange: { act: arrange },
  'arrange-in': { what: 'decks', act: arrange },
  split: onHalves((dealer, deck, half) => {
    const count = Math.floor(dealer.cardsIn(deck).length / 2);
    if (count === 0 || hasCards(dealer, half)) return;
    dealer.turn.emit({ type: 'split', zone: deck });
    moveTop(dealer, count, deck, half);
  }),
  join: onHalves((dealer, deck, half) => {
    if (!hasCards(dealer, half)) return;
    dealer.turn.emit({ type: 'joined', zone: deck });
    moveTop(dealer, dealer.cardsIn(half).length, half, deck);
    dealer.shuffle(deck);
  }),
  reverse: {
    amount: 'none',
    act({ state, turn, seat }) {
      state.isReversed = !state.isReversed;
      turn.emit({ type: 'reversed', seat });
    },
  },
  'buy-again': {
    act({ state, seat }, _, effect) {
      if (seat === state.turn) state.buysLeft = (state.buysLeft ?? 0) + amountOf(effect);
    },
  },
  'end-turn': {
    amount: 'none',
    able: ({ state }) => state.phase === 'draw' || state.phase === 'play',
    act({ state, turn }) {
      state.phase = 'tidy';
      delete state.drawsLeft;
      turn.emit({ type: 'stopped', seat: state.turn });
    },
  },
};

export const vocabularyWith = (own: CardGame['verbs']): Vocabulary<Dealer> => ({
  verbs: { ...REPLACEABLE_VERBS, ...own, ...VERBS },
  places: PLACES,
});
