// Shares a screen among the seats, the player's hand, the panel and the middle of the table. Lengths are in units.
import { clamp, upTo } from '../../core/numbers.ts';
import type { Seat } from '../../core/rules.ts';
import type { Box, Point, Size } from '../scene.ts';
import { type Block, leastWidth, shapeOf } from './blocks.ts';
import type { Fan } from './fan.ts';
import { CARD } from './spread.ts';

/** What must be found room for. */
export interface Company {
  /** 0 in a game for one. */
  readonly seats: number;
  readonly seat: Seat;
  /** The most small zones that any seat has. */
  readonly slots: number;
  /** How many cards the hand must show the corners of. 0 if there is no hand. */
  readonly hand: number;
  /** Whether the lower part of the hand may go off a short screen, having nothing on it to read. */
  readonly mayCrop: boolean;
  /** Whether seats go round the table, as they do about a trick, rather than along its far edge. */
  readonly isRound: boolean;
}

export interface Seating extends Size {
  /** CSS pixels to a unit. */
  readonly unit: number;
  /** By seat. */
  readonly blocks: readonly Block[];
  readonly middle: Box;
  readonly fan: Fan & { readonly scale: number };
  /** Where the seats at the far edge end. */
  readonly far: number;
  /** In CSS pixels, since its text does not scale. It is in the bar below an upright board, or else in the corner. */
  readonly panel: { readonly isBelow: boolean; readonly width: number };
  /** Where a panel in the corner begins. The middle may spread over the room above it. */
  readonly corner?: Point;
}

const GAP = 5;
const BADGE = 76;
/** The most CSS pixels that a panel in the corner usually rises to. */
const PANEL_HEIGHT = 136;
/** How much of a card's width shows its corner. */
const CORNER = 26;
/** The most that the ends of a fan lean, in radians. */
const LEAN = 0.13;

/** Opponents sit clockwise from the left. With two rows, the first and the last are nearest. */
function alongFarEdge(count: number, slots: number, width: number, rows: number, largest: number) {
  const far = rows === 1 ? count : count - 2;
  const least = leastWidth(slots);
  const pitch = Math.min((width - GAP) / Math.max(far, rows), (least + 34 + GAP) * largest);
  const scale = Math.min(largest, (pitch - GAP) / least);
  const shape = shapeOf('block', (pitch - GAP) / scale, slots);
  const rowHeight = shape.height * scale + GAP;
  const blocks = upTo(count).map((index): Block => {
    const isNear = rows > 1 && (index === 0 || index === count - 1);
    const column = isNear ? (index === 0 ? -0.5 : 0.5) * (far === 3 ? 1.5 : 1) : index - (count - 1) / 2;
    return { shape, scale, x: width / 2 + column * pitch, y: rowHeight * (isNear ? 1.5 : 0.5) };
  });
  return { blocks, far: count > 0 ? rowHeight * rows : 0 };
}

/** A fan whose outermost corners stay inside a width and above the bottom of the table. */
function fanIn(x: number, width: number, bottom: number, cards: number): Seating['fan'] {
  const scale = Math.min(1, (width - 26) / (CARD.width + (cards - 1) * CORNER));
  const span = width - 26 - CARD.width * scale;
  const droop = (span * LEAN) / 4 + (CARD.width / 2) * LEAN * scale;
  const y = bottom - 3 - droop - (CARD.height / 2) * scale;
  return { x, y, scale, span, widest: 104 * scale, radius: span / 2 / LEAN };
}

const topOf = ({ y, scale }: Seating['fan']): number => y - (CARD.height / 2) * scale - 14;

const between = (x: number, right: number, y: number, bottom: number): Box => ({
  x,
  y,
  width: Math.max(1, right - x),
  height: Math.max(1, bottom - y),
});

type Arranged = Pick<Seating, 'middle' | 'fan' | 'far' | 'panel' | 'corner'> & { own: Block; others: Block[] };

const atSides = ({ isRound, slots, seats }: Company): number => (isRound && slots === 0 && seats > 2 ? 2 : 0);

function upright(company: Company, { width, height }: Size, unit: number): Arranged {
  const { seats, slots, hand } = company;
  const count = Math.max(0, seats - 1 - atSides(company));
  const rows = count > 3 ? 2 : 1;
  const { blocks, far } = alongFarEdge(count, slots, width, rows, rows > 1 ? 1.04 : 1.3);
  const fan = fanIn(width / 2, Math.min(width, 560), height, hand);
  const shape = shapeOf('strip', slots > 0 ? Math.min(width - 16, 420) : 200, slots);
  const near = hand > 0 ? topOf(fan) - (slots > 0 ? 8 : 22) : height - GAP;
  return {
    own: { shape, x: width / 2, y: near - shape.height / 2, scale: 1 },
    others: blocks,
    far,
    fan,
    middle: between(2, width - 2, far + 2, near - (seats > 0 ? shape.height : 0) - GAP),
    panel: { isBelow: true, width: Math.min(520, width * unit - 12) },
  };
}

function sideways(company: Company, { width, height }: Size, unit: number): Arranged {
  const { seats, slots, hand } = company;
  const isNarrow = width < 860;
  const side = isNarrow ? Math.max(110 / unit, width * 0.2) : Math.min(230, width * 0.21);
  const shape = shapeOf('block', leastWidth(slots) + 10, slots);
  const scale = Math.min(1.4, (isNarrow ? 150 : side - 16) / shape.width);
  const [across, down] = [shape.width * scale + GAP * 2, shape.height * scale];
  const left = isNarrow ? 0 : side;
  const cropped = company.mayCrop && height * unit < 420 ? 46 : 0;
  const fan = fanIn((left + width - side) / 2, Math.min(680, width - side - left), height + cropped, hand);
  const near = hand > 0 ? topOf(fan) : height;
  const count = Math.max(0, seats - 1 - atSides(company));
  // A narrow screen has no room beside the hand, so the player's own block goes higher up.
  const isInCorner = isNarrow && atSides(company) > 0;
  const row = isInCorner ? width - side : width;
  const { blocks, far } = alongFarEdge(count, slots, row, 1, clamp(height / 420, 1, 1.25));
  const ownX = isInCorner ? width - across / 2 : (isNarrow ? across : side) / 2;
  const ownY = isInCorner ? down / 2 + GAP / 2 : (isNarrow ? near : height) - GAP - down / 2;
  const middleLeft = isInCorner || seats === 0 ? left : isNarrow ? across : side;
  return {
    own: { shape, scale, x: ownX, y: ownY },
    others: blocks,
    far,
    fan,
    middle: between(middleLeft, width - side, far, near),
    panel: { isBelow: false, width: (side - 4) * unit },
    corner: isNarrow && !company.isRound ? { x: width - side, y: height - PANEL_HEIGHT / unit } : undefined,
  };
}

/** Seats the first and last opponents at the two sides of the middle. */
function rounded({ others, middle, ...rest }: Arranged): Arranged {
  const shape = shapeOf('badge', BADGE, 0);
  const scale = clamp(middle.width / 420, 1, 1.3);
  const inset = Math.max(0, middle.width / 2 - middle.height * 0.62 - BADGE * scale - 20);
  const reach = inset + BADGE * scale + 2;
  const y = middle.y + Math.max(shape.height * scale, middle.height * 0.9) / 2;
  const sideAt = (x: number): Block => ({ shape, scale, x, y });
  const [left, right] = [middle.x + reach, middle.x + middle.width - reach];
  return {
    ...rest,
    others: [sideAt(left - (BADGE * scale) / 2), ...others, sideAt(right + (BADGE * scale) / 2)],
    middle: { ...middle, x: left + 2, width: right - left - 4 },
  };
}

export const isUpright = ({ width, height }: Size): boolean => height > width;

export function seatAt(area: Size, company: Company): Seating {
  const [across, down] = isUpright(area) ? [360, company.slots > 0 ? 616 : 530] : [600, 420];
  const fit = Math.min(area.width / across, area.height / down);
  // A large screen is given more room as well as larger cards.
  const unit = fit > 1 ? fit ** 0.72 : fit;
  const size = { width: area.width / unit, height: area.height / unit };
  const arranged = (isUpright(area) ? upright : sideways)(company, size, unit);
  const { own, others, ...rest } = atSides(company) > 0 ? rounded(arranged) : arranged;
  const round = [own].concat(others);
  const { seats, seat } = company;
  const blocks = upTo(seats).map((other) => round[(other - Math.max(0, seat) + seats) % seats]);
  return { unit, ...size, ...rest, blocks };
}

/** A game for one with no hand gives the whole screen to its zones, at the size that suits them. */
export function seatAlone(area: Size, unit: number): Seating {
  const size = { width: area.width / unit, height: area.height / unit };
  const fan = fanIn(size.width / 2, size.width, size.height, 1);
  const panel = { isBelow: isUpright(area), width: Math.min(240, area.width) };
  return { unit, ...size, blocks: [], middle: { x: 0, y: 0, ...size }, fan, far: 0, panel };
}
