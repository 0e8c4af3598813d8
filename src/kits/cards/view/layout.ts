// Where everything lies on a table of a given size. Lengths are worked out in units, of which a card is 100 by 140.

import { upTo } from '../../../core/numbers.ts';
import type { Fan } from '../../../stage/cards/fan.ts';
import type { Box, Point, Size } from '../../../stage/scene.ts';
import type { Book } from '../rules/book.ts';

export const CARD = { width: 100, height: 140 };

export interface Spot extends Point {
  readonly scale: number;
}

/** How a seat's block is arranged, from its centre. */
export interface Shape extends Size {
  readonly name: 'block' | 'strip';
  /** The centre of the seat's picture. Its name is to the right. */
  readonly portrait: Spot;
  readonly nameWidth: number;
  readonly counters: Point;
  readonly hand: Point;
  readonly slots: readonly Spot[];
}

interface Block extends Spot {
  readonly shape: Shape;
}

export interface Layout extends Size {
  /** CSS pixels to a unit. */
  readonly unit: number;
  /** By seat. */
  readonly blocks: readonly Block[];
  readonly decks: readonly Spot[];
  readonly discard: Spot;
  /** `scale` is that of a card on its own. */
  readonly centre: Spot & { readonly width: number };
  readonly fan: Fan;
  /** The scale of a card that is held up to be read. */
  readonly preview: number;
  /** In CSS pixels, since its text does not scale. */
  readonly panel: Box;
}

export const COUNTERS = { width: 104, height: 20 };
const GAP = 5;
/** Upright, the panel fills the shell's bar below the board. */
const BAR = 72;

export function blockShape(slots: number): Shape {
  const width = Math.max(114, 9 + slots * 35);
  const height = slots > 0 ? 101 : 57;
  const top = -height / 2;
  return {
    name: 'block',
    width,
    height,
    portrait: { x: 17 - width / 2, y: top + 16, scale: 0.24 },
    nameWidth: width - 58,
    hand: { x: width / 2 - 14, y: top + 16 },
    counters: { x: 0, y: height / 2 - 13.5 },
    slots: upTo(slots).map((slot) => ({ x: (slot - (slots - 1) / 2) * 35, y: top + 53, scale: 0.315 })),
  };
}

export function stripShape(slots: number): Shape {
  const pitch = Math.min(47, 170 / Math.max(1, slots));
  return {
    name: 'strip',
    width: 344,
    height: 70,
    portrait: { x: -139, y: 0, scale: 0.5 },
    nameWidth: 100,
    hand: { x: -139, y: 0 },
    counters: { x: -56, y: 14 },
    slots: upTo(slots).map((slot) => ({ x: 165 - (slots - slot - 0.5) * pitch, y: 0, scale: pitch / 110 })),
  };
}

/** Opponents sit clockwise from the left. With two rows, the first and the last are nearest. */
function opposite(shape: Shape, count: number, width: number, rows: number, largest: number) {
  const far = rows === 1 ? count : count - 2;
  const pitch = Math.min((width - GAP) / Math.max(far, rows), (shape.width + GAP * 2) * largest);
  const scale = Math.min(largest, (pitch - GAP) / shape.width);
  const rowHeight = shape.height * scale + GAP;
  const blocks = upTo(count).map((index): Block => {
    const isNear = rows > 1 && (index === 0 || index === count - 1);
    const column = isNear ? (index === 0 ? -0.5 : 0.5) * (far === 3 ? 1.5 : 1) : index - (count - 1) / 2;
    return { shape, scale, x: width / 2 + column * pitch, y: rowHeight * (isNear ? 1.5 : 0.5) };
  });
  return { blocks, bottom: rowHeight * rows };
}

function fanAt(x: number, height: number, width: number): Fan {
  return { x, y: height - 84, span: width - CARD.width - 34, widest: 104, radius: Math.max(760, width * 2.2) };
}

type Arranged = Omit<Layout, 'unit' | 'width' | 'height' | 'blocks'> & { own: Block; others: Block[] };

function upright({ slots, decks }: Book, opponents: number, { width, height }: Size, unit: number): Arranged {
  const rows = opponents > 3 ? 2 : 1;
  const { blocks, bottom } = opposite(blockShape(slots.length), opponents, width, rows, rows > 1 ? 1.04 : 1.3);
  const own = { shape: stripShape(slots.length), x: width / 2, y: height - 208, scale: 1 };
  const room = own.y - 35 - bottom;
  const y = bottom + room / 2;
  const scale = Math.min(0.56, (room - 10) / (decks.length * 152));
  const edge = Math.max(35, width / 2 - 190);
  const large = Math.min(1.24, (room - 14) / 146);
  return {
    own,
    others: blocks,
    decks: decks.map((_, deck) => ({ x: edge, y: y + (deck - (decks.length - 1) / 2) * 156 * scale, scale })),
    discard: { x: width - edge, y, scale: 0.54 },
    centre: { x: width / 2, y, scale: large, width: width - 2 * edge - 84 },
    fan: fanAt(width / 2, height, Math.min(width, 560)),
    preview: 1.5,
    panel: {
      x: Math.max(6, (width * unit) / 2 - 260),
      y: height * unit + 2,
      width: Math.min(520, width * unit - 12),
      height: BAR - 8,
    },
  };
}

function sideways({ slots, decks }: Book, opponents: number, { width, height }: Size, unit: number): Arranged {
  const shape = blockShape(slots.length);
  const { blocks, bottom } = opposite(shape, opponents, width, 1, Math.min(1.3, height / 420));
  const side = Math.min(220, width * 0.25);
  const ownScale = Math.min(1.4, (side - 16) / shape.width);
  const room = height - 168 - bottom;
  const y = bottom + room / 2;
  const large = Math.min(1.3, (room - 8) / 144);
  const scale = Math.min(0.72, (width / 2 - 190) / (decks.length * 116));
  return {
    own: { shape, x: side / 2, y: height - 8 - (shape.height * ownScale) / 2, scale: ownScale },
    others: blocks,
    decks: decks.map((_, deck) => ({ x: width / 2 - 190 - (deck + 0.5) * 116 * scale, y, scale })),
    discard: { x: width / 2 + 190 + 58 * scale, y, scale },
    centre: { x: width / 2, y, scale: large, width: 356 },
    fan: fanAt(width / 2, height, Math.min(640, width - 2 * side)),
    preview: Math.min(1.55, (height - 236) / CARD.height),
    panel: { x: (width - side) * unit, y: (height - 8) * unit - 140, width: (side - 4) * unit, height: 140 },
  };
}

/** A seat that is not at the table watches from behind seat 0. */
export function layOut(book: Book, seats: number, seat: number, area: Size): Layout {
  const isUpright = area.height > area.width;
  const fit = isUpright ? Math.min(area.width / 360, area.height / 616) : Math.min(area.width / 720, area.height / 420);
  // A large screen is given more room as well as larger cards.
  const unit = fit > 1 ? fit ** 0.65 : fit;
  const size = { width: area.width / unit, height: area.height / unit };
  const { own, others, ...rest } = (isUpright ? upright : sideways)(book, seats - 1, size, unit);
  const round = [own].concat(others);
  return {
    unit,
    ...size,
    ...rest,
    blocks: upTo(seats).map((other) => round[(other - Math.max(0, seat) + seats) % seats]),
  };
}

/** A point of a block's shape, on the table. */
export const within = (block: Block, { x, y, scale = 1 }: Point & { scale?: number }): Spot => ({
  x: block.x + x * block.scale,
  y: block.y + y * block.scale,
  scale: scale * block.scale,
});
