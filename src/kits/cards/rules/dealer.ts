// The dealer handles the cards. `move` is the only way that a card changes zone, and it always says so.
import { type DeepReadonly, replaced } from '../../../core/data.ts';
import { NO_AIM, type Vocabulary } from '../../../core/effects/effect.ts';
import { clamp, upTo } from '../../../core/numbers.ts';
import type { Draws } from '../../../core/random.ts';
import type { Seat, Turn } from '../../../core/rules.ts';
import type { Design } from './book.ts';
import {
  type Card,
  type Choice,
  type Counter,
  type Event,
  goesUnder,
  idFor,
  type Play,
  type State,
  seatsAfter,
  type Why,
} from './state.ts';
import { type Catalogue, CENTRE, DISCARD, FIRST_DECK, NOBODY, type Zone } from './zones.ts';

/** What a verb of a game's own is given. Zones are numbers, and a verb's spots are zones. */
export interface CardTable {
  /** The seat whose card is acting. */
  readonly seat: Seat;
  readonly zones: readonly Zone[];
  /** Nobody can foresee what it draws. */
  readonly random: Draws;
  /** The top card is the last. */
  cardsIn(zone: number): ReadonlyArray<{ readonly design: string }>;
  handOf(seat: Seat): number;
  slotsOf(seat: Seat): readonly number[];
  counter(seat: Seat, counter: Counter): number;
  /** Moves a card to a seat's hand. One that is played as it is drawn is played. */
  give(from: number, index: number, seat: Seat): void;
  /** Moves a card to the discard pile, or under its deck if it must return there. */
  discard(from: number, index: number): void;
  /** Draws a card for a seat. Default: from the deck that hands are dealt from. */
  draw(seat: Seat, deck?: string): void;
  /** No counter goes below 0, and lives do not rise above those that a player starts with. */
  change(seat: Seat, counter: Counter, by: number): void;
}

/** The most that a card lies askew, in degrees. */
const MOST_TILT = 7;

export class Dealer implements CardTable {
  seat: Seat = NOBODY;
  /** The seat that the acting card is played against. */
  target: Seat = NOBODY;
  /** The depth of the play that the acting card answers, or -1. */
  answered = -1;

  constructor(
    readonly catalogue: Catalogue,
    readonly vocabulary: Vocabulary<Dealer>,
    readonly state: State,
    readonly turn: Turn<Event>,
  ) {}

  get zones(): readonly Zone[] {
    return this.catalogue.zones;
  }

  get random(): Draws {
    return this.turn.random.secret;
  }

  cardsIn(zone: number): readonly Card[] {
    return this.state.piles[zone];
  }

  handOf(seat: Seat): number {
    return this.catalogue.handOf(seat);
  }

  slotsOf(seat: Seat): readonly number[] {
    return this.catalogue.slotsOf(seat);
  }

  counter(seat: Seat, counter: Counter): number {
    return this.state.players[seat][counter] ?? 0;
  }

  seatsAfter(seat: Seat): Seat[] {
    return seatsAfter(this.state, seat);
  }

  seatsIn(): Seat[] {
    return upTo(this.state.players.length).filter((seat) => !this.state.players[seat].out);
  }

  filled(seat: Seat): number[] {
    return this.slotsOf(seat).filter((zone) => this.cardsIn(zone).length > 0);
  }

  /** How many of a seat's slots count towards a win: those that are filled, and neither spare nor frozen. */
  scored(seat: Seat): number {
    return this.filled(seat).filter((zone) => this.catalogue.counts(zone) && !this.cardsIn(zone)[0].frozen).length;
  }

  designAt(zone: number, index: number): Design {
    return this.catalogue.design(this.cardsIn(zone)[index].design);
  }

  /** The zone of the first empty slot of a seat that a card fits. */
  roomFor(design: Design, seat: Seat): number | undefined {
    const zones = this.slotsOf(seat);
    const slot = design.slots.find((index) => this.cardsIn(zones[index]).length === 0);
    return slot === undefined ? undefined : zones[slot];
  }

  /** Where in a seat's hand the card is that it knows by this id, or -1. */
  indexInHand(seat: Seat, id: number): number {
    return this.cardsIn(this.handOf(seat)).findIndex((card) => idFor(card, seat) === id);
  }

  /** Where in the centre a card of a play is, or -1. Its partner comes last. */
  indexInCentre(depth: number): number {
    const cards = this.cardsIn(CENTRE);
    const main = cards.findIndex(({ play, design }) => play === depth && design === this.state.stack[depth]?.design);
    return main >= 0 ? main : cards.findIndex(({ play }) => play === depth);
  }

  move(from: number, index: number, to: number, why: Why): void {
    const { piles } = this.state;
    const before = piles[from][index];
    if (!before) throw new Error(`There is no card ${index} in ${this.zones[from].name}.`);
    const after = this.arriving(before, from, to);
    const left = piles[from].slice();
    left.splice(index, 1);
    piles[from] = left;
    piles[to] = goesUnder(this.zones[to].kind, why) ? [after].concat(piles[to]) : piles[to].concat([after]);
    if (this.turn.listening) this.turn.emit({ type: 'moved', from, to, why, secret: [before, after] });
  }

  /** A card keeps its id for a seat that watches it all the way, and takes a new one for every other. */
  private arriving(card: Card, from: number, to: number): Card {
    const fresh = ++this.state.cardMoves;
    const { sees, owner } = this.zones[to];
    const isOpen = sees === 'everyone';
    const tilt = isOpen && to <= DISCARD ? this.turn.random.below(2 * MOST_TILT + 1) - MOST_TILT : 0;
    const play = to === CENTRE ? this.state.stack.length - 1 : -1;
    const id = isOpen && this.zones[from].sees === 'everyone' ? card.id : fresh;
    const holder = this.zones[from].sees === 'owner' ? this.zones[from].owner : card.keeper;
    const keeper = isOpen ? holder : owner;
    const isWatched = keeper !== NOBODY && this.catalogue.canSee(keeper, from);
    return { id, design: card.design, tilt, play, keeper, keeperId: isWatched ? idFor(card, keeper) : id };
  }

  /** Where players have discard piles of their own, the shared one takes only what has left the game. */
  discard(from: number, index: number, why: Why = 'discard'): void {
    const { catalogue, state } = this;
    const card = this.cardsIn(from)[index];
    const home = this.homeOf(card);
    const holder = from === catalogue.played ? state.turn : (state.stack[card.play]?.seat ?? this.zones[from].owner);
    const isKept = catalogue.book.ownDecks && why !== 'destroy' && holder !== NOBODY && !state.players[holder].out;
    const pile = isKept ? catalogue.ownZone('discard', holder) : DISCARD;
    this.move(from, index, catalogue.book.decks[home - FIRST_DECK].returns ? home : pile, why);
  }

  /** Discards a zone's cards by lot, since the order of a hand tells when each card was drawn. */
  discardAll(zone: number, why?: Why): void {
    while (this.cardsIn(zone).length > 0) this.discard(zone, this.random.below(this.cardsIn(zone).length), why);
  }

  /** Sets how many of its holder's turns a card stays frozen for, and gives the card as it then is. */
  freeze(zone: number, index: number, turns: number): Card {
    const { frozen: _, ...thawed } = this.cardsIn(zone)[index];
    const card = turns > 0 ? { ...thawed, frozen: turns } : thawed;
    this.state.piles[zone] = replaced(this.cardsIn(zone), index, card);
    return card;
  }

  give(from: number, index: number, seat: Seat, why: Why = 'steal'): void {
    const design = this.catalogue.design(this.cardsIn(from)[index].design);
    if (design.played !== 'drawn') {
      this.move(from, index, this.handOf(seat), why);
      return;
    }
    const play = this.begin({ ...design, cost: 0, pair: false }, seat, NO_AIM, seat, false);
    this.move(from, index, CENTRE, 'draw');
    this.announce(play, 'played');
  }

  draw(seat: Seat, deck?: string): void {
    this.drawFrom(
      this.readyPile(deck === undefined ? this.catalogue.deckOf(seat) : this.catalogue.deckCalled(deck)),
      seat,
    );
  }

  drawFrom(zone: number, seat: Seat): void {
    if (this.cardsIn(zone).length > 0) this.give(zone, this.cardsIn(zone).length - 1, seat, 'draw');
  }

  /** The piles that a deck lies in, which are two while it is split. */
  pilesOf(deck: number): number[] {
    if (!this.catalogue.uses('split') || this.zones[deck].owner !== NOBODY) return [deck];
    const piles = [deck, this.catalogue.halfOf(deck)].filter((zone) => this.cardsIn(zone).length > 0);
    return piles.length > 0 ? piles : [deck];
  }

  /** The pile of a deck that cards come from when nobody chooses: the taller. */
  tallerPile(deck: number): number {
    return this.pilesOf(deck).reduce((a, b) => (this.cardsIn(b).length > this.cardsIn(a).length ? b : a));
  }

  /** The same, once the deck has been made anew if it had run out. */
  readyPile(deck: number): number {
    const zone = this.tallerPile(deck);
    if (this.cardsIn(zone).length === 0) this.gather(zone);
    return zone;
  }

  /** Makes a deck anew from its cards on the discard pile. */
  private gather(deck: number): void {
    const { owner } = this.zones[deck];
    const pile = owner === NOBODY ? DISCARD : this.catalogue.ownZone('discard', owner);
    const left = pile === DISCARD && this.catalogue.book.turnUp ? 1 : 0;
    for (let index = this.cardsIn(pile).length - 1 - left; index >= 0; index--) {
      if (owner !== NOBODY || this.homeOf(this.cardsIn(pile)[index]) === deck) this.move(pile, index, deck, 'gather');
    }
    if (this.cardsIn(deck).length > 0) this.shuffle(deck);
  }

  private homeOf(card: Card): number {
    return this.catalogue.deckCalled(this.catalogue.design(card.design).deck);
  }

  /** Even in a deck that lies face up, the cards take new ids, so that none can be followed. */
  shuffle(zone: number): void {
    const cards = this.random
      .shuffle(this.cardsIn(zone).slice())
      .map(({ design }) => freshCard(design, ++this.state.cardMoves));
    this.state.piles[zone] = cards;
    if (this.turn.listening) this.turn.emit({ type: 'shuffled', zone, cards });
  }

  change(seat: Seat, counter: Counter, by: number): void {
    const player = this.state.players[seat];
    const most = counter === 'lives' ? this.catalogue.book.lives : Infinity;
    const before = this.counter(seat, counter);
    const after = clamp(before + by, 0, most);
    if (after === before) return;
    player[counter] = after;
    this.turn.emit({ type: 'changed', seat, counter, by: after - before });
  }

  /** Puts a play on the stack. Its cards are moved to the centre afterwards. */
  begin(design: Design, seat: Seat, aim: number, target: Seat, isAnswer: boolean): Play {
    const laying = { needsPartner: design.pair, owed: design.cost };
    const play = { seat, design: design.id, aim, target, isAnswer, ...laying, waiting: [], done: 0, cancelled: false };
    this.state.stack.push(play);
    return play;
  }

  /** Has a card act without being played. Nobody can answer it. */
  trigger(design: Design, seat: Seat, cause: Play['cause'], aim = NO_AIM): void {
    this.begin({ ...design, cost: 0, pair: false }, seat, aim, NOBODY, false).cause = cause;
  }

  /** A window waits for every seat that may answer, whatever that seat holds. */
  openWindow(play: Play): void {
    const { window } = this.catalogue.design(play.design);
    const isAimed = window === 'target' && play.target !== NOBODY;
    play.waiting = window === 'nobody' ? [] : isAimed ? [play.target] : this.seatsAfter(play.seat);
  }

  announce(play: Play, type: 'played' | 'reflected'): void {
    const { seat, design, aim, target } = play;
    this.openWindow(play);
    this.state.waits++;
    this.turn.emit({ type, seat, design, aim, target });
  }

  /** Has each of these seats pick cards from its hand, all at once. */
  ask(purpose: Choice['purpose'], seats: readonly Seat[], count: number): void {
    const asked = this.state.players.map((_, seat) =>
      seats.includes(seat) ? Math.min(count, this.cardsIn(this.handOf(seat)).length) : 0,
    );
    this.state.choice = { purpose, asked, picked: asked.map(() => []) };
    this.state.waits++;
  }

  /** Says whose card the verbs and places now act for. */
  actFor(seat: Seat, target: Seat, answered: number): this {
    this.seat = seat;
    this.target = target;
    this.answered = answered;
    return this;
  }
}

export const freshCard = (design: string, id: number): Card => ({
  id,
  design,
  tilt: 0,
  play: -1,
  keeper: NOBODY,
  keeperId: id,
});

/** Makes a dealer for a state. One that is only asked questions is given no turn. */
export type DealerFor = (state: State | DeepReadonly<State>, turn?: Turn<Event>) => Dealer;
