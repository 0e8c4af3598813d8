// A position of a building game, packed so that each card has one byte, which says what the card lies on.
// That does not say which pile or cell is which, so positions that differ only in this are the same bytes.
import { isRed, suitOf } from '../cards.ts';
import { type Game, suitsFit, UNLIMITED } from '../game.ts';
import { heightOf, pilesOf, type Seen } from '../position.ts';
import { DRAWN, type Step } from './space.ts';
import { talonOf } from './talon.ts';

/** What a card can lie on, besides another card. All are even, since twins are merged by dropping the lowest bit. */
export const TALON = 104;
export const FLOOR = 106;
export const SPACE = 108;
/** Added to the byte of a card that is face down, or in the reserve, or on a foundation. */
export const SHUT = 128;
export const CARD = 127;

/** Whether a byte, without `SHUT`, is a card. */
export const isCard = (byte: number): boolean => byte < TALON;

export class Packed {
  readonly game: Game;
  readonly words: Int32Array;
  /** A byte for each card, three counters, and then the top card of each pile. */
  readonly bytes: Uint8Array;
  steps?: Step[];

  /** The places in `bytes` of: how much of the talon is dealt, the redeals left, and a card that must be built on next. */
  readonly dealtAt: number;
  readonly redealsAt: number;
  readonly awaitedAt: number;
  /** A pile is known by the place in `bytes` of its top card. Each kind runs up to where the next begins. */
  readonly foundations: number;
  readonly reserve: number;
  readonly cells: number;
  readonly tableau: number;
  readonly end: number;

  /** Here cards are numbered by height and then colour, so twins (of one rank and colour) differ in the lowest bit. */
  readonly cards: number[];
  /** From 1 for the base rank. What is not a card has 0. */
  readonly heights = new Uint8Array(SHUT);
  readonly suits = new Uint8Array(SHUT);
  /** The first foundation of each card's suit. */
  readonly homes = new Uint8Array(SHUT);
  /** For each card, a bit for each suit on which it can be built. */
  readonly hosts = new Uint8Array(SHUT);
  readonly talon: Uint8Array;
  private readonly copies: number;
  private readonly names: string[] = [];

  constructor(position: Seen) {
    const { game, faces, piles, down } = position;
    const { tableau, cell, foundation } = pilesOf(game);
    const order = (card: number) => {
      const suit = suitOf(faces[card]);
      return ((heightOf(position, card) * 2 + Number(isRed(suit))) * 4 + suit) * SHUT + card;
    };
    this.game = game;
    this.copies = game.copies;
    this.cards = faces.map((_, card) => card).sort((one, other) => order(one) - order(other));
    this.dealtAt = (faces.length + 3) & ~3;
    this.redealsAt = this.dealtAt + 1;
    this.awaitedAt = this.dealtAt + 2;
    this.foundations = this.dealtAt + 3;
    this.reserve = this.foundations + foundation.length;
    this.cells = this.reserve + 1;
    this.tableau = this.cells + cell.length;
    this.end = this.tableau + tableau.length;
    this.words = new Int32Array((this.end + 3) >> 2);
    this.bytes = new Uint8Array(this.words.buffer);

    const own: number[] = [];
    this.cards.forEach((card, index) => {
      const suit = suitOf(faces[card]);
      own[card] = index;
      this.heights[index] = heightOf(position, card) + 1;
      this.suits[index] = suit;
      this.homes[index] = this.foundations + game.suits.indexOf(suit) * game.copies;
      for (const host of game.suits) if (suitsFit(game.build, suit, host)) this.hosts[index] |= 1 << host;
    });
    this.talon = new Uint8Array(talonOf(position).map((card) => own[card]));
    for (let index = 0; index < this.talon.length; index++) this.bytes[this.talon[index]] = TALON;
    // Where rows are dealt it matters which pile is which, so each has a space of its own.
    const isOrdered = game.dealsTo === 'tableau' && piles.stock.length > 0;
    foundation.concat('reserve', cell, tableau).forEach((name, index) => {
      const pile = this.foundations + index;
      this.names[pile] = name;
      this.bytes[pile] = pile < this.tableau ? FLOOR : SPACE + (isOrdered ? pile - this.tableau : 0);
      for (const card of piles[name]) {
        this.bytes[own[card]] = this.bytes[pile] | (pile < this.cells || down[card] ? SHUT : 0);
        this.bytes[pile] = own[card];
      }
    });
    this.bytes[this.dealtAt] = piles.waste.length;
    this.bytes[this.redealsAt] = position.redeals === UNLIMITED ? 1 : position.redeals;
    this.bytes[this.awaitedAt] = FLOOR;
  }

  buildsOn(upper: number, lower: number): boolean {
    return this.heights[upper] + 1 === this.heights[lower] && ((this.hosts[upper] >> this.suits[lower]) & 1) === 1;
  }

  followsSuit(upper: number, lower: number): boolean {
    return this.heights[upper] + 1 === this.heights[lower] && this.suits[upper] === this.suits[lower];
  }

  /** The foundation that takes a card now, or 0. */
  homeFor(card: number): number {
    const { bytes, heights } = this;
    const first = this.homes[card];
    const wanted = heights[card] - 1;
    if (heights[bytes[first]] === wanted) return first;
    for (let pile = first + 1; pile < first + this.copies; pile++) if (heights[bytes[pile]] === wanted) return pile;
    return 0;
  }

  /** Whether rows are still to be dealt on to the tableau. */
  hasRows(): boolean {
    return this.game.dealsTo === 'tableau' && this.bytes[this.dealtAt] < this.talon.length;
  }

  /** Moves a card, with all that lie on it, as a step of the player's. `from` is 0 for the talon. */
  move(card: number, from: number, to: number): void {
    const top = this.bytes[to];
    this.steps?.push({ card: this.cards[card], onto: isCard(top) ? this.cards[top] : this.names[to] });
    this.carry(card, from, to);
    if (this.game.win === 'suits' && to >= this.tableau) this.settle(to);
    if (from >= this.tableau) this.settle(from);
  }

  dealRow(): void {
    const { bytes, talon } = this;
    this.steps?.push({ card: DRAWN, onto: 'tableau0' });
    for (let pile = this.tableau; pile < this.end && this.hasRows(); pile++)
      this.carry(talon[bytes[this.dealtAt]++], 0, pile);
    for (let pile = this.tableau; pile < this.end; pile++) this.settle(pile);
  }

  private carry(card: number, from: number, to: number): void {
    const { bytes } = this;
    const under = bytes[card] & CARD;
    bytes[card] = to < this.cells ? bytes[to] | SHUT : bytes[to];
    bytes[to] = from === 0 ? card : bytes[from];
    if (from !== 0) bytes[from] = under;
  }

  /** As in the real rules: the top card turns up, a whole suit leaves, and the reserve fills a space. */
  private settle(pile: number): void {
    const { bytes, game } = this;
    const top = bytes[pile];
    if (isCard(top)) {
      bytes[top] &= CARD;
      if (game.win === 'suits' && this.heights[top] === 1) this.removeSuit(pile);
    } else if (game.fillsSpaces && isCard(bytes[this.reserve])) this.carry(bytes[this.reserve], this.reserve, pile);
  }

  private removeSuit(pile: number): void {
    const { bytes } = this;
    let card = bytes[pile];
    for (let height = 1; height < this.game.ranks; height++) {
      const under = bytes[card];
      if (!this.followsSuit(card, under) || bytes[under] >= SHUT) return;
      card = under;
    }
    const home = this.homeFor(bytes[pile]);
    for (let height = 0; height < this.game.ranks; height++) this.carry(bytes[pile], pile, home);
    this.settle(pile);
  }
}
