// The board as a verb finds it. The kit's verbs and a game's own act through this alone, so whatever they do is counted,
// scored and animated.
import { replaced } from '../../../core/data.ts';
import { clamp } from '../../../core/numbers.ts';
import type { Draws } from '../../../core/random.ts';
import {
  coverOf,
  HOLE,
  INERT,
  isPiece,
  isPlain,
  isSolid,
  kindOf,
  NO_KIND,
  type Piece,
  SPECIALS,
  type Special,
  specialOf,
  withCover,
  withKind,
  withSpecial,
} from './piece.ts';
import { squaresOf } from './plans.ts';
import { indexOfId, NO_FLOOR } from './setup.ts';
import type { Event, MatchTurn, State } from './state.ts';
import { changePiece, peelCover, setFloor, strikeSquare, wave } from './wave.ts';

/** Squares are numbered row by row from the top left, from 0. Asked to do what it cannot at a square, it does nothing. */
export interface Field {
  readonly width: number;
  readonly height: number;
  /** The level's kinds. */
  readonly kinds: readonly string[];
  /** The most layers that a floor can have. */
  readonly thickest: number;
  /** The kind of the piece that was aimed at, or that carried the badge. */
  readonly aimedKind: string | undefined;
  /** The game's seeded generator. Draw from it only in `act`. */
  readonly random: Draws;

  /** Every square that is not a hole. */
  squares(): number[];
  isSquare(square: number): boolean;
  /** False for a hole, a square that no piece can reach, and one whose piece has just been cleared. */
  hasPiece(square: number): boolean;
  /** Whether there is a piece that is neither special nor covered. */
  isPlain(square: number): boolean;
  /** A prism has no kind. */
  kindAt(square: number): string | undefined;
  canMatch(square: number): boolean;
  specialAt(square: number): Special | undefined;
  /** A blocker counts as a cover, unless nothing can break it. An item does not. */
  coverAt(square: number): string | undefined;
  /** Whether `clear` would clear a piece or break a cover. */
  canClear(square: number): boolean;
  /** The layers left to work. */
  floorAt(square: number): number;
  movesLeft(): number;
  /** In a hundred new pieces. Nothing, if no badge can fall in this level. */
  badgeChance(): number | undefined;
  allowsBoons(): boolean;

  /** Strikes a square as a blast does. */
  clear(square: number): void;
  /** Only a kind that is in this level. */
  setKind(square: number, kind: string): void;
  /** Only a plain piece with no cover can be made special. */
  makeSpecial(square: number, special: Special): void;
  cover(square: number, cover: string): void;
  uncover(square: number, layers: number): void;
  setFloor(square: number, layers: number): void;
  /** Below 0 it takes moves. */
  addMoves(moves: number): void;
  addScore(points: number): void;
  addBadgeChance(percent: number): void;
  give(currency: string, amount: number): void;
  forbidBoons(): void;
  /** The board is shuffled once it is still. */
  shuffle(): void;
}

function found(index: number, sort: string, id: string): number {
  if (index < 0) throw new RangeError(`This level has no ${sort} called "${id}".`);
  return index;
}

/** The state holds whole numbers only, whatever a game's own verb works out. */
const within = (value: number, least: number, most = 1e9): number => clamp(Math.round(value) || 0, least, most);

export class OpenField implements Field {
  readonly width: number;
  readonly height: number;
  readonly kinds: readonly string[];
  readonly thickest: number;
  readonly aimedKind: string | undefined;

  /** With no `turn` it can only be read. */
  constructor(
    private readonly state: State,
    aimedKind: number,
    private readonly acting?: MatchTurn,
  ) {
    this.width = state.width;
    this.height = state.height;
    this.kinds = state.setup.kinds;
    this.thickest = state.setup.thickest;
    this.aimedKind = aimedKind === NO_KIND ? undefined : this.kinds[aimedKind];
  }

  private get turn(): MatchTurn {
    if (!this.acting) throw new Error('A verb may change the board or draw at random only in "act".');
    return this.acting;
  }

  get random(): Draws {
    return this.turn.random;
  }

  squares(): number[] {
    return squaresOf(this.state);
  }

  isSquare(square: number): boolean {
    return (this.state.floor[square] ?? NO_FLOOR) !== NO_FLOOR;
  }

  hasPiece(square: number): boolean {
    return isPiece(this.pieceAt(square));
  }

  isPlain(square: number): boolean {
    return isPlain(this.pieceAt(square));
  }

  kindAt(square: number): string | undefined {
    return this.kinds[kindOf(this.pieceAt(square))];
  }

  canMatch(square: number): boolean {
    return !(this.pieceAt(square) & INERT);
  }

  specialAt(square: number): Special | undefined {
    const special = specialOf(this.pieceAt(square));
    return special > 0 ? SPECIALS[special - 1] : undefined;
  }

  coverAt(square: number): string | undefined {
    const cover = coverOf(this.pieceAt(square));
    const { covers } = this.state.setup;
    return cover > 0 && covers[cover - 1].brokenBy.length > 0 ? covers[cover - 1].id : undefined;
  }

  canClear(square: number): boolean {
    const cover = coverOf(this.pieceAt(square));
    return cover > 0 ? this.state.setup.covers[cover - 1].brokenBy.includes('blast') : this.hasPiece(square);
  }

  floorAt(square: number): number {
    return this.isSquare(square) ? this.state.floor[square] : 0;
  }

  movesLeft(): number {
    return this.state.moves;
  }

  badgeChance(): number | undefined {
    return this.state.setup.badges.length > 0 ? this.state.badgeChance : undefined;
  }

  allowsBoons(): boolean {
    return !this.state.boonsForbidden;
  }

  clear(square: number): void {
    if (this.hasPiece(square)) strikeSquare(this.state, this.turn, square, 'blast');
  }

  setKind(square: number, kind: string): void {
    const index = this.kinds.indexOf(kind);
    if (index >= 0 && this.kindAt(square))
      changePiece(this.state, this.turn, square, withKind(this.pieceAt(square), index));
  }

  makeSpecial(square: number, special: Special): void {
    const index = found(SPECIALS.indexOf(special), 'special', special);
    if (this.isPlain(square)) changePiece(this.state, this.turn, square, withSpecial(this.pieceAt(square), index + 1));
  }

  cover(square: number, cover: string): void {
    const { covers } = this.state.setup;
    const index = found(indexOfId(covers, cover), 'cover', cover);
    if (!this.hasPiece(square) || isSolid(this.pieceAt(square))) return;
    changePiece(this.state, this.turn, square, withCover(this.pieceAt(square), index + 1, covers[index]));
  }

  uncover(square: number, layers: number): void {
    if (this.coverAt(square) !== undefined && layers >= 1) peelCover(this.state, this.turn, square, within(layers, 1));
  }

  setFloor(square: number, layers: number): void {
    if (this.isSquare(square)) setFloor(this.state, this.turn, square, within(layers, 0, this.thickest));
  }

  addMoves(moves: number): void {
    // Never the last one: a move that has been promised is not taken back by chance.
    const amount = within(moves, Math.min(0, 1 - this.state.moves));
    this.state.moves += amount;
    if (amount !== 0) this.tell({ type: 'gain', of: 'moves', amount });
  }

  addScore(points: number): void {
    const amount = within(points, 0 - this.state.score);
    this.state.score += amount;
    this.tell({ type: 'gain', of: 'score', amount });
  }

  addBadgeChance(percent: number): void {
    const amount = within(percent, 0 - this.state.badgeChance, 100 - this.state.badgeChance);
    this.state.badgeChance += amount;
    this.tell({ type: 'gain', of: 'badgeChance', amount });
  }

  give(currency: string, given: number): void {
    const index = found(this.state.setup.currencies.indexOf(currency), 'currency', currency);
    const amount = within(given, 0);
    this.state.purse = replaced(this.state.purse, index, this.state.purse[index] + amount);
    this.tell({ type: 'gain', of: 'currency', amount, currency });
  }

  forbidBoons(): void {
    this.tell({ type: 'forbid' });
    this.state.boonsForbidden = true;
  }

  shuffle(): void {
    if (this.turn) wave.wantsShuffle = true;
  }

  /** Whatever is not on the board is a hole. */
  private pieceAt(square: number): Piece {
    return this.state.pieces[square] ?? HOLE;
  }

  private tell(event: Event): void {
    if (this.turn.listening) this.turn.emit(event, wave.cause);
  }
}
