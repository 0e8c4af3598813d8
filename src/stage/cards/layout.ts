// Where every zone and card of a spread lies on a screen of a given size.
import type { Card, Pile } from '../../core/cards/zones.ts';
import { upTo } from '../../core/numbers.ts';
import { type Box, type Pose, pose, type Size } from '../scene.ts';
import { type Spot, within } from './blocks.ts';
import { type Cell, fitGrid, fitRound, homeIn, PITCH, scaleToFit, spotsIn } from './grid.ts';
import { type Seating, seatAlone, seatAt } from './seating.ts';
import { CARD, type FaceStyle, type Pack, type Spread } from './spread.ts';

/**
 * A card keeps its layer for as long as it is in the hand, held up or dragged, so the fan never reorders by itself.
 * Guides and badges lie over the whole table, where no card that rises or lands has to cross them. Pieces that may
 * touch never share a layer, or their order would change as one of them left the scene.
 */
export const LAYERS = {
  block: 1,
  pile: 20,
  air: 2600,
  ring: 3500,
  badge: 3600,
  path: 4000,
  hand: 5000,
  tray: 7000,
  peek: 8000,
  over: 9000,
};

/** How the player likes the table. */
export interface Taste {
  readonly isMirrored?: boolean;
  /** Default: only where cards are small. */
  readonly hasLargeCorners?: boolean;
  /** Where the player has put cards in their hand: a number to sort by, for each id. */
  readonly order?: Readonly<Record<number, number>>;
  /** The cards that the player has been given since their last move. */
  readonly received?: readonly number[];
  /** People who share a device need to see whose hand is up. Otherwise the player's own seat is called "You". */
  readonly isShared?: boolean;
}

/** How far a card that can be played, one under the mouse and one that is chosen stand out of the fan. */
export const RAISED = { lit: 10, hovered: 22, chosen: 36 };
/** The largest that cards are drawn: among seats, and in a game for one, where it is in CSS pixels to a unit. */
const LARGEST = { seated: 1.3, alone: 1.7 };
/** A card narrower than this many CSS pixels has large corners. */
const SMALL_CARD = 76;

export const cardPiece = (id: number): string => `card:${id}`;

const isOnGrid = ({ at, kind }: Pile): boolean => at !== undefined && kind !== 'tray' && kind !== 'aside';
const isInBlock = (pile: Pile): boolean =>
  pile.seat !== undefined && !pile.at && !['hand', 'opponent', 'aside', 'tray'].includes(pile.kind);

export class Layout {
  readonly seating: Seating;
  readonly unit: number;
  /** The hand that is fanned, if the player has one. */
  readonly hand?: Pile;
  private readonly cells = new Map<string, Cell>();

  constructor(
    readonly pack: Pack,
    readonly spread: Spread,
    area: Size,
    readonly taste: Taste = {},
  ) {
    const { piles, seats, seat } = spread;
    const gridded = piles.filter(isOnGrid);
    const small = upTo(seats.length).map((owner) => piles.filter((pile) => isInBlock(pile) && pile.seat === owner));
    this.hand = piles.find((pile) => pile.kind === 'hand' && (pile.seat ?? seat) === seat);
    const isAlone = seats.length === 0 && !this.hand;
    this.seating = isAlone
      ? seatAlone(area, Math.min(LARGEST.alone, scaleToFit(gridded, area)))
      : seatAt(area, {
          seats: seats.length,
          seat,
          slots: Math.max(0, ...small.map(({ length }) => length)),
          hand: this.hand ? (this.hand.span ?? 1) : 0,
          mayCrop: !pack.isWordy,
          isRound: piles.some(({ kind }) => kind === 'trick'),
        });
    const { unit, middle, blocks, corner, width } = this.seating;
    this.unit = unit;
    const fit = (room: Box) => fitGrid(gridded, room, isAlone ? 1 : LARGEST.seated, taste.isMirrored === true);
    (corner ? fitRound(fit, middle, width - corner.x, corner) : fit(middle)).forEach((cell, index) => {
      this.cells.set(gridded[index].id, cell);
    });
    small.forEach((own, owner) => {
      own.forEach(({ id }, index) => {
        const { x, y, scale } = within(blocks[owner], blocks[owner].shape.slots[index]);
        const [width, height] = [PITCH.x * scale, PITCH.y * scale];
        this.cells.set(id, { x: x - width / 2, y: y - height / 2, width, height, scale });
      });
    });
    for (const { id, kind } of piles) if (kind === 'tray') this.cells.set(id, this.tray);
  }

  /** The room for cards that are shown large: all of the table above the hand, but for any that the panel rises into. */
  get tray(): Cell {
    const { width, corner } = this.seating;
    const height = this.handTop / this.unit - 20;
    return { x: 8, y: 8, width: (corner && corner.y < height ? corner.x : width) - 16, height, scale: 1.35 };
  }

  /** Above this line, in CSS pixels, a dragged card has left the hand. */
  get handTop(): number {
    const { fan, height } = this.seating;
    return (this.hand ? fan.y - (CARD.height / 2) * fan.scale - RAISED.lit : height) * this.unit;
  }

  pile(id: string | undefined): Pile | undefined {
    return this.spread.piles.find((pile) => pile.id === id);
  }

  /** Where a card is. One that is offered on a tray counts as being there. */
  pileOf(card: number | undefined): Pile | undefined {
    const holders = this.spread.piles.filter(({ cards }) => cards.some(({ id }) => id === card));
    return holders.find(({ kind }) => kind === 'tray') ?? holders[0];
  }

  /** Whether a zone's cards lie on the table, rather than in a hand or out of sight. */
  isLaidOut({ id }: Pile): boolean {
    return this.cells.has(id);
  }

  pose(face: string, { x, y, scale }: Spot, layer: number, rest?: Partial<Pose>): Pose {
    return pose(face, x * this.unit, y * this.unit, { scale, layer, ...rest });
  }

  /** Where a zone's first card lies, or where its cards go out of sight. */
  homeOf(pile: Pile): Spot {
    const { fan, blocks, middle } = this.seating;
    const cell = this.cells.get(pile.id);
    if (cell) return homeIn(pile, cell);
    if (pile.id === this.hand?.id) return fan;
    const block = blocks[pile.seat ?? -1];
    if (!block) return { x: middle.x + middle.width / 2, y: middle.y + middle.height / 2, scale: 0.6 };
    return within(block, { ...(pile.kind === 'aside' ? block.shape.portrait : block.shape.hand), scale: 0.17 });
  }

  spotsOf(pile: Pile): Spot[] {
    const { seat, seats } = this.spread;
    const cell = this.cells.get(pile.id);
    return cell ? spotsIn(pile, cell, (other) => (other - Math.max(0, seat)) / (seats.length || 4)) : [];
  }

  /** Where the next card would be put. */
  topOf(pile: Pile): Spot {
    return (pile.kind !== 'row' && pile.kind !== 'trick' && this.spotsOf(pile).pop()) || this.homeOf(pile);
  }

  /** In CSS pixels. Default: the size of a card. */
  boxAt({ x, y, scale }: Spot, size: Size = CARD): Box {
    const [width, height] = [size.width * scale * this.unit, size.height * scale * this.unit];
    return { x: x * this.unit - width / 2, y: y * this.unit - height / 2, width, height };
  }

  /** In CSS pixels. A zone that is not laid out has its owner's whole block. */
  boxOf(pile: Pile): Box {
    const cell = this.cells.get(pile.id);
    const block = this.seating.blocks[pile.seat ?? -1];
    if (!cell) return block ? this.boxAt(block, block.shape) : this.boxAt(this.homeOf(pile));
    const { unit } = this;
    const height = pile.kind === 'column' ? this.topOf(pile).y + (PITCH.y * cell.scale) / 2 - cell.y : cell.height;
    return { x: cell.x * unit, y: cell.y * unit, width: cell.width * unit, height: height * unit };
  }

  /** What a hand is sorted by. It is also the card's layer there. */
  keyOf({ id, face }: Card): number {
    const rank = face === undefined ? 0 : (this.pack.order?.(face) ?? 0);
    return this.taste.order?.[id] ?? rank + Math.abs(id) / (Math.abs(id) + 100);
  }

  /** The player's own cards, from left to right. */
  fanned(): Card[] {
    return (this.hand?.cards ?? []).slice().sort((a, b) => this.keyOf(a) - this.keyOf(b) || a.id - b.id);
  }

  backIn(pile: Pile, face?: string): string {
    return `back ${pile.back ?? (face && this.pack.backOf?.(face)) ?? ''}`;
  }

  /** How a card is drawn on the table and in the air. */
  get faceStyle(): FaceStyle {
    const isSmall = this.taste.hasLargeCorners ?? this.unit * CARD.width < SMALL_CARD;
    return isSmall && this.seating.blocks.length === 0 && !this.hand ? 'bold' : 'card';
  }

  /** The name of the face that a card shows in a zone. In a hand where some glow, the rest are dim until they are read. */
  faceIn(pile: Pile, { id, face }: Card, isRead = false): string {
    if (face === undefined) return this.backIn(pile);
    const style: FaceStyle = isInBlock(pile) ? 'mini' : this.faceStyle;
    const { lit } = this.spread;
    const isHand = pile === this.hand;
    const isDim = isHand && !isRead && pile.cards.some((card) => lit.includes(card.id));
    const light = lit.includes(id) ? 'lit ' : isDim ? 'dim ' : '';
    return `${isHand && this.taste.received?.includes(id) ? 'new ' : ''}${light}${style} ${face}`;
  }
}
