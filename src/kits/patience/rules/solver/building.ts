// The search space of games in which cards are built on one another: the moves worth trying, and the safe ones that follow.
import { type Game, UNLIMITED } from '../game.ts';
import type { Seen } from '../position.ts';
import { hasOpenStock, isSafe } from '../safety.ts';
import { Estimate } from './estimate.ts';
import { CARD, FLOOR, isCard, Packed, SHUT, TALON } from './packed.ts';
import { type Shortcuts, shortcutsFor } from './shortcuts.ts';
import type { Space } from './space.ts';
import { AFTER_REDEAL, listReachable, plainDealt } from './talon.ts';

/** A move is a byte each for a card, the pile that it leaves (or its place in the talon) and where it goes; then flags. */
const FROM_TALON = 1 << 24;
const THEN_UP = 1 << 25;
const WAS_LAST = 1 << 26;
const DEAL_ROW = -1;

export class Building extends Packed implements Space {
  readonly mask: Int32Array;
  readonly moves = new Int32Array(4096);
  private readonly shortcuts: Shortcuts;
  private readonly estimate: Estimate;
  private readonly hasOpenStock: boolean;
  /** Runs that move by way of cells are only a series of single moves, and are searched as that. */
  private readonly runs: Game['runs'];
  private readonly built = new Uint8Array(4);
  private readonly waiting = new Uint8Array(SHUT);
  private readonly places = new Uint8Array(SHUT);

  /** While moves are listed: how many so far, a bit for each pile whose top card has each height, the spaces and a free cell. */
  private count = 0;
  private readonly tops = new Int32Array(15);
  private spaces = 0;
  private freeCell = 0;

  constructor(position: Seen) {
    super(position);
    const { game } = position;
    this.shortcuts = shortcutsFor(position);
    this.estimate = new Estimate(this);
    this.hasOpenStock = hasOpenStock(game);
    this.runs = game.runs === 'cells' ? 'none' : game.runs;
    this.mask = new Int32Array((this.cells + 3) >> 2);
    new Uint8Array(this.mask.buffer).fill(255, 0, this.cells).fill(this.shortcuts.twins ? 254 : 255, 0, this.dealtAt);
  }

  begin(): void {
    const { bytes, dealtAt } = this;
    bytes[dealtAt] = plainDealt(bytes[dealtAt], bytes[dealtAt] === this.talon.length, this.game);
    this.playSafeCards();
  }

  cost(): number {
    return this.estimate.cost();
  }

  costOfRut(doublings: number): number {
    return this.estimate.costOfRut(doublings);
  }

  stage(): number {
    return this.estimate.stage;
  }

  list(): number {
    const { bytes, game } = this;
    const isAwaited = isCard(bytes[this.awaitedAt]);
    this.count = 0;
    this.findRoom(isAwaited);
    if (game.takeBack)
      for (let pile = this.foundations; pile < this.reserve; pile++) this.listBuilds(bytes[pile], pile << 8);
    if (game.dealsTo === 'waste') this.listTalon(isAwaited);
    for (let pile = this.reserve; pile < this.end; pile++) {
      const card = bytes[pile];
      if (!isCard(card)) continue;
      if (this.freeCell !== 0 && (pile < this.cells || pile >= this.tableau)) this.add(card, pile << 8, this.freeCell);
      if (pile < this.tableau) this.listBuilds(card, pile << 8);
      else this.listRuns(pile);
      if (!isAwaited) this.listHome(card, pile << 8);
    }
    if (this.hasRows() && !(game.needsFullPiles && this.spaces !== 0)) this.moves[this.count++] = DEAL_ROW;
    return this.count;
  }

  play(move: number): void {
    const { bytes, game } = this;
    const card = move & 255;
    const from = (move >> 8) & 255;
    const to = (move >> 16) & 255;
    bytes[this.awaitedAt] = FLOOR;
    if (move === DEAL_ROW) this.dealRow();
    else if (move & FROM_TALON) {
      this.move(card, 0, to);
      if (from >= AFTER_REDEAL && game.redeals !== UNLIMITED) bytes[this.redealsAt]--;
      bytes[this.dealtAt] = plainDealt(from % AFTER_REDEAL, (move & WAS_LAST) !== 0, game);
      if (this.shortcuts.lateStock && to >= this.tableau) bytes[this.awaitedAt] = card;
    } else {
      this.move(card, from, to);
      if (move & THEN_UP) this.move(bytes[from], from, this.homeFor(bytes[from]));
    }
    this.playSafeCards();
  }

  private add(card: number, source: number, to: number): void {
    this.moves[this.count++] = card | source | (to << 16);
  }

  private findRoom(isAwaited: boolean): void {
    const { bytes, tops } = this;
    for (let height = 0; height < tops.length; height++) tops[height] = 0;
    this.freeCell = 0;
    for (let pile = this.tableau; pile < this.end; pile++)
      if (!isAwaited || bytes[pile] === bytes[this.awaitedAt])
        tops[this.heights[bytes[pile]]] |= 1 << (pile - this.tableau);
    // One space is as good as another, unless rows are to be dealt.
    this.spaces = this.hasRows() ? tops[0] : tops[0] & -tops[0];
    if (!isAwaited)
      for (let pile = this.cells; pile < this.tableau; pile++) if (!isCard(bytes[pile])) this.freeCell = pile;
  }

  private listHome(card: number, source: number): void {
    const home = this.game.win === 'foundations' ? this.homeFor(card) : 0;
    if (home !== 0) this.add(card, source, home);
  }

  private listBuilds(card: number, source: number): void {
    if (!isCard(card)) return;
    this.listSpaces(card, source);
    this.listHosts(card, source, 0);
  }

  private listSpaces(card: number, source: number): void {
    const { spaces, ranks } = this.game;
    if (this.spaces === 0 || spaces === 'none' || (spaces === 'king' && this.heights[card] !== ranks)) return;
    for (let left = this.spaces; left !== 0; left &= left - 1)
      this.add(card, source, this.tableau + 31 - Math.clz32(left & -left));
  }

  private listHosts(card: number, source: number, ownPile: number): void {
    for (let left = this.tops[this.heights[card] + 1]; left !== 0; left &= left - 1) {
      const pile = this.tableau + 31 - Math.clz32(left & -left);
      if (pile !== ownPile && (this.hosts[card] >> this.suits[this.bytes[pile]]) & 1) this.add(card, source, pile);
    }
  }

  private listRuns(pile: number): void {
    const { bytes, runs } = this;
    for (let card = bytes[pile]; ; card = bytes[card]) {
      const under = bytes[card];
      const isOpen = isCard(under) && bytes[under] < SHUT;
      const isHeld =
        isOpen &&
        runs !== 'none' &&
        (runs === 'any' || (runs === 'suit' ? this.followsSuit(card, under) : this.buildsOn(card, under)));
      // A whole pile that moves to a space has only changed places, which matters only if rows are to be dealt.
      if (isCard(under) || this.hasRows()) this.listSpaces(card, pile << 8);
      if (!isHeld || !this.shortcuts.wholeRuns) this.listHosts(card, pile << 8, pile);
      else if (this.homeFor(under) !== 0) this.listHosts(card, (pile << 8) | THEN_UP, pile);
      if (!isHeld) return;
    }
  }

  private gatherTalon(): number {
    const { bytes, talon, waiting } = this;
    let length = 0;
    for (let index = 0; index < talon.length; index++)
      if (bytes[talon[index]] === TALON) waiting[length++] = talon[index];
    return length;
  }

  private listTalon(isAwaited: boolean): void {
    const { bytes, places } = this;
    const length = this.gatherTalon();
    const count = listReachable(length, bytes[this.dealtAt], this.game.draw, bytes[this.redealsAt] > 0, places);
    for (let index = 0; index < count; index++) {
      const card = this.waiting[places[index] % AFTER_REDEAL];
      const source = (places[index] << 8) | FROM_TALON | (places[index] === length - 1 ? WAS_LAST : 0);
      if (this.freeCell !== 0) this.add(card, source, this.freeCell);
      this.listBuilds(card, source);
      if (!isAwaited) this.listHome(card, source);
    }
  }

  private playSafeCards(): void {
    if (!this.shortcuts.safeCards || this.hasRows()) return;
    const { bytes, talon } = this;
    for (let hasMoved = true; hasMoved;) {
      hasMoved = false;
      for (let pile = this.reserve; pile < this.end; pile++)
        if (isCard(bytes[pile]) && this.playIfSafe(bytes[pile], pile)) hasMoved = true;
      if (!this.hasOpenStock) continue;
      for (let index = 0; index < talon.length; index++)
        if (bytes[talon[index]] === TALON && this.playIfSafe(talon[index], 0)) hasMoved = true;
    }
  }

  private playIfSafe(card: number, from: number): boolean {
    const home = this.homeFor(card);
    if (home === 0) return false;
    const { built, bytes, game, heights } = this;
    for (let suit = 0; suit < 4; suit++) built[suit] = game.ranks;
    for (let pile = this.foundations; pile < this.reserve; pile++) {
      const suit = game.suits[((pile - this.foundations) / game.copies) | 0];
      built[suit] = Math.min(built[suit], heights[bytes[pile] & CARD]);
    }
    if (!isSafe(game, this.suits[card], heights[card] - 1, built)) return false;
    this.move(card, from, home);
    return true;
  }
}
