// The search space of games that clear the tableau, into a hole or in pairs. A position is the set of cards that are left.
import { rankOf } from '../cards.ts';
import { type Game, UNLIMITED } from '../game.ts';
import { areNeighbours } from '../moves.ts';
import { pilesOf, type Seen, topOf } from '../position.ts';
import { DRAWN, LOST, type Space, type Step } from './space.ts';
import { AFTER_REDEAL, listReachable, plainDealt, talonOf } from './talon.ts';

/** A move is a card, its partner, and the place in the talon of the first, a byte each. */
const NONE = 127;
const DRAW = -1;

/** The first word's bytes. The other words have a bit for each card that is left. */
const DEALT = 0;
const REDEALS = 1;
const HOLE = 2;
const LEFT = 3;

export class Clearing implements Space {
  readonly words: Int32Array;
  readonly mask: Int32Array;
  readonly moves = new Int32Array(8192);
  steps?: Step[];
  private readonly game: Game;
  private readonly bytes: Uint8Array;
  /** Here cards are numbered afresh: first those of the tableau, then the talon's. This has each one's real number. */
  private readonly cards: number[] = [];
  private readonly laid: number;
  private readonly ranks: Uint8Array;
  /** Two entries for each tableau card: the cards that cover it, or `NONE`. */
  private readonly covers: Uint8Array;
  /** How many cards lie under each tableau card, in its pile or its shape. */
  private readonly depths: Uint8Array;
  /** For each rank, the tableau cards that go on it in the hole, or that pair with it. */
  private readonly matches: number[][] = [];
  /** For each card, those that it could ever pair with. */
  private readonly partners: number[][] = [];
  /** By rank: the tableau cards that are left, and (from 1, with a margin each side) all that they could follow. */
  private readonly needed = new Uint8Array(13);
  private readonly offered = new Uint8Array(15);
  private readonly talon = new Uint8Array(NONE);
  private readonly places = new Uint8Array(NONE);

  constructor(position: Seen) {
    const { game, piles, faces } = position;
    const { tableau } = pilesOf(game);
    this.game = game;
    for (const pile of tableau) this.cards.push(...piles[pile]);
    this.laid = this.cards.length;
    this.cards.push(...talonOf(position));
    this.ranks = new Uint8Array(this.cards.map((card) => rankOf(faces[card])));
    this.covers = new Uint8Array(this.laid * 2).fill(NONE);
    this.depths = new Uint8Array(this.laid);
    tableau.forEach((pile, number) => {
      piles[pile].forEach((card, index) => {
        const spot = game.spots[number];
        const over = spot ? spot.coveredBy.map((other) => piles[tableau[other]][0]) : [piles[pile][index + 1]];
        const own = this.cards.indexOf(card);
        const covers = over.filter((other) => other !== undefined).map((other) => this.cards.indexOf(other));
        this.covers.set(covers, own * 2);
        this.depths[own] = spot ? spot.row : index;
      });
    });
    for (let rank = 0; rank < game.ranks; rank++) {
      const fits = (other: number) =>
        game.win === 'hole' ? areNeighbours(game, rank, other) : rank + other + 2 === game.total;
      this.matches.push(this.cards.map((_, card) => card).filter((card) => card < this.laid && fits(this.ranks[card])));
    }
    const all = this.cards.map((_, card) => card);
    const canPair = (one: number, other: number) =>
      this.ranks[one] + this.ranks[other] + 2 === game.total &&
      !this.liesOver(one, other) &&
      !this.liesOver(other, one);
    if (game.win === 'pairs') this.partners = all.map((card) => all.filter((other) => canPair(card, other)));
    // A hole's stock is only ever dealt in order, so its cards need no bits.
    const tracked = game.win === 'hole' ? this.laid : this.cards.length;
    this.words = new Int32Array(2 + (tracked >> 5));
    this.mask = this.words.map(() => -1);
    this.bytes = new Uint8Array(this.words.buffer);
    for (let card = 0; card < tracked; card++) this.words[1 + (card >> 5)] |= 1 << card;
    this.bytes[DEALT] = piles.waste.length;
    this.bytes[REDEALS] = position.redeals === UNLIMITED ? 1 : position.redeals;
    this.bytes[HOLE] = game.win === 'hole' ? rankOf(faces[topOf(piles.foundation0) as number]) : 0;
    this.bytes[LEFT] = this.laid;
  }

  begin(): void {}

  list(): number {
    return this.game.win === 'hole' ? this.listForHole() : this.listPairs();
  }

  play(move: number): void {
    const { bytes, game } = this;
    if (move === DRAW) {
      bytes[HOLE] = this.ranks[this.laid + bytes[DEALT]++];
      this.steps?.push({ card: DRAWN, onto: 'foundation0' });
      return;
    }
    const card = move & 255;
    const partner = (move >> 8) & 255;
    this.steps?.push({ card: this.cards[card], onto: partner === NONE ? 'foundation0' : this.cards[partner] });
    this.remove(card);
    if (partner !== NONE) this.remove(partner);
    if (game.win === 'hole') bytes[HOLE] = this.ranks[card];
    if (card < this.laid) return;
    const place = move >> 16;
    if (place >= AFTER_REDEAL && game.redeals !== UNLIMITED) bytes[REDEALS]--;
    bytes[DEALT] = plainDealt(place % AFTER_REDEAL, place === this.gatherTalon(), game);
  }

  cost(): number {
    const { bytes, depths, words, needed, ranks } = this;
    if (bytes[LEFT] === 0) return 0;
    // Tall piles are the hard part: the more piles still have cards, the more choice there is later.
    let cost = 0;
    for (let rank = 0; rank < needed.length; rank++) needed[rank] = 0;
    for (let word = 1; word < words.length; word++)
      for (let left = words[word]; left !== 0; left &= left - 1) {
        const card = word * 32 - 1 - Math.clz32(left & -left);
        if (card >= this.laid) break;
        cost += 1 + depths[card];
        needed[ranks[card]]++;
      }
    // A rank that is left until last has few neighbours by then.
    for (let rank = 0; rank < needed.length; rank++) cost += needed[rank] * needed[rank];
    return (this.game.win === 'hole' ? this.lacksNeighbours() : this.lacksPartner()) ? LOST : cost;
  }

  /**
   * Each card of the tableau must follow a neighbour into the hole, and no two can follow the same one. So each rank
   * uses up the rank below, and then borrows from the rank above, which the rank after that cannot then use.
   */
  private lacksNeighbours(): boolean {
    const { needed, offered, bytes } = this;
    const { ranks, wraps } = this.game;
    for (let rank = 0; rank < ranks; rank++) offered[rank + 1] = needed[rank];
    for (let card = this.laid + bytes[DEALT]; card < this.ranks.length; card++) offered[this.ranks[card] + 1]++;
    offered[bytes[HOLE] + 1]++;
    offered[0] = wraps ? offered[ranks] : 0;
    offered[ranks + 1] = wraps ? offered[1] : 0;
    for (let first = 0; first < 2; first++)
      for (let step = first, borrowed = 0; step < (wraps ? ranks * 2 : ranks); step += 2) {
        const rank = step < ranks ? step : step - ranks;
        borrowed = Math.max(0, needed[rank] + borrowed - offered[rank]);
        if (borrowed > offered[rank + 2]) return true;
      }
    return false;
  }

  /** Whether some card of the tableau has nothing left to pair with but cards over or under it. */
  private lacksPartner(): boolean {
    for (let card = 0; card < this.laid; card++) {
      if (!this.isLeft(card) || this.ranks[card] + 1 === this.game.total) continue;
      const partners = this.partners[card];
      let index = 0;
      while (index < partners.length && !this.isLeft(partners[index])) index++;
      if (index === partners.length) return true;
    }
    return false;
  }

  private liesOver(upper: number, lower: number): boolean {
    const met = new Set([lower]);
    for (const card of met) if (card < this.laid) met.add(this.covers[card * 2]).add(this.covers[card * 2 + 1]);
    return met.has(upper);
  }

  costOfRut(doublings: number): number {
    return doublings * 2;
  }

  stage(): number {
    const { bytes, game } = this;
    if (game.win === 'pairs') return bytes[REDEALS];
    return this.cards.length > this.laid ? bytes[DEALT] >> 1 : this.laid - bytes[LEFT];
  }

  private isLeft(card: number): boolean {
    return ((this.words[1 + (card >> 5)] >>> card) & 1) === 1;
  }

  private isFree(card: number): boolean {
    if (!this.isLeft(card)) return false;
    const one = this.covers[card * 2];
    const other = this.covers[card * 2 + 1];
    return (one === NONE || !this.isLeft(one)) && (other === NONE || !this.isLeft(other));
  }

  private remove(card: number): void {
    this.words[1 + (card >> 5)] &= ~(1 << card);
    if (card < this.laid) this.bytes[LEFT]--;
  }

  private gatherTalon(): number {
    let length = 0;
    for (let card = this.laid; card < this.cards.length; card++) if (this.isLeft(card)) this.talon[length++] = card;
    return length;
  }

  private listForHole(): number {
    let count = 0;
    if (this.laid + this.bytes[DEALT] < this.cards.length) this.moves[count++] = DRAW;
    const cards = this.matches[this.bytes[HOLE]];
    for (let index = 0; index < cards.length; index++)
      if (this.isFree(cards[index])) this.moves[count++] = cards[index] | (NONE << 8);
    return count;
  }

  private listPairs(): number {
    const { bytes, game, moves, places } = this;
    let count = 0;
    for (let card = 0; card < this.laid; card++) {
      if (!this.isFree(card)) continue;
      // A card that goes alone is nobody's partner, so nothing is lost by taking it at once.
      if (this.ranks[card] + 1 === game.total) {
        moves[0] = card | (NONE << 8);
        return 1;
      }
      count = this.listPartners(card, 0, count);
    }
    const reachable = listReachable(this.gatherTalon(), bytes[DEALT], game.draw, bytes[REDEALS] > 0, places);
    for (let index = 0; index < reachable; index++) {
      const card = this.talon[places[index] % AFTER_REDEAL];
      if (this.ranks[card] + 1 === game.total) moves[count++] = card | (NONE << 8) | (places[index] << 16);
      else count = this.listPartners(card, places[index], count);
    }
    return count;
  }

  private listPartners(card: number, place: number, listed: number): number {
    const partners = this.matches[this.ranks[card]];
    let count = listed;
    for (let index = 0; index < partners.length && partners[index] < card; index++)
      if (this.isFree(partners[index])) this.moves[count++] = card | (partners[index] << 8) | (place << 16);
    return count;
  }
}
