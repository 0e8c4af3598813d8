// The pose of every card, pile and block of a spread, with whatever the player is holding or pointing at.
import { type Card, countOf, type Pile } from '../../core/cards/zones.ts';
import { clamp } from '../../core/numbers.ts';
import type { Seat } from '../../core/rules.ts';
import type { Point, Pose } from '../scene.ts';
import { type Spot, within } from './blocks.ts';
import { above, placeInFan, spacingIn } from './fan.ts';
import { inRow } from './grid.ts';
import { cardPiece, LAYERS, type Layout, RAISED } from './layout.ts';
import { CARD } from './spread.ts';

export type Pieces = Map<string, Pose>;

/** What the player has hold of. Cards are named by id, and points are in CSS pixels. */
export interface Grip {
  /** The card that is held up, and then any that lie on it and go with it. */
  readonly held: readonly number[];
  readonly drag?: { readonly at: Point; readonly from: Point };
  readonly hovered?: number;
  readonly chosen: readonly number[];
}

/** How many cards of a pile are drawn. Those below are covered. */
const PILE_DEPTH = 7;
/** The scale of a card that is shown to be read, and the most that the fan sinks to make room for it. */
const READING = { scale: 1.5, sinks: 64 };

const HELD_SCALE = 1.05;

export const pieceIn = ({ kind }: Pile, id: number): string => (kind === 'tray' ? `tray:${id}` : cardPiece(id));

/** Where a card is read: clear of the hand and of every seat that it can be, and as near as fits to `x`. */
function readingAt(layout: Layout, x: number): Spot & { sunk: number } {
  const { far, width, panel, corner, middle } = layout.seating;
  const room = layout.handTop / layout.unit - far - 6;
  const sunk = clamp(CARD.height * READING.scale - room, 0, READING.sinks);
  const scale = clamp((room + sunk) / CARD.height, 1, READING.scale);
  const margin = (CARD.width * scale) / 2 + 6;
  const right = width - margin - (panel.isBelow ? 0 : panel.width / layout.unit);
  const y = layout.handTop / layout.unit + sunk - (CARD.height * scale) / 2 - 3;
  return { x: clamp(x, Math.min(right, margin + (corner ? middle.x - 6 : 0)), right), y, scale, sunk };
}

/** The place in the fan that is under a finger. */
export function placeUnder(layout: Layout, { x }: Point): number {
  const { fan } = layout.seating;
  const count = layout.hand?.cards.length ?? 0;
  return clamp(Math.round((x / layout.unit - fan.x) / spacingIn(fan, count) + (count - 1) / 2), 0, count - 1);
}

/** The cards of the fan, with a gap where a dragged card would go. One that has left the hand leaves none. */
function fanWith(layout: Layout, held: Card | undefined, drag: Grip['drag']): Card[] {
  if (!held || !drag) return layout.fanned();
  const others = layout.fanned().filter(({ id }) => id !== held.id);
  if (drag.at.y >= layout.handTop) others.splice(placeUnder(layout, drag.at), 0, held);
  return others;
}

function placeHand(layout: Layout, pieces: Pieces, hand: Pile, grip: Grip, isAiming: boolean): void {
  const { fan } = layout.seating;
  const { drag, hovered, chosen } = grip;
  const all = layout.fanned();
  const held = all.find(({ id }) => id === grip.held[0]);
  const fanned = fanWith(layout, held, drag);
  const reading = held && layout.pack.isWordy && readingAt(layout, placeInFan(fan, all.indexOf(held), all.length).x);
  for (const card of all) {
    const { id } = card;
    const among = fanned.includes(card) ? fanned : all;
    const place = placeInFan(fan, among.indexOf(card), among.length);
    const isChosen = card.isRaised || chosen.includes(id) || card === held;
    const lit = layout.spread.lit.includes(id) ? RAISED.lit : 0;
    const { x, y } = above(place, isChosen ? RAISED.chosen : id === hovered ? RAISED.hovered : lit);
    const [face, layer] = [layout.faceIn(hand, card, card === held), LAYERS.hand + layout.keyOf(card)];
    const sunk = reading ? reading.sunk : 0;
    let posed = layout.pose(face, { x, y: y + sunk, scale: fan.scale }, layer, { turn: place.turn });
    if (card === held && reading) posed = layout.pose(face, reading, layer);
    if (card === held && drag && !isAiming) {
      // Over the hand it floats above the finger, where it can be seen and has no neighbour to pass through.
      const floating = layout.handTop - (CARD.height * 0.5 * fan.scale - sunk) * layout.unit;
      posed = { ...posed, x: drag.at.x, y: Math.min(drag.at.y, floating), scale: fan.scale * 1.05, turn: 0 };
    }
    pieces.set(cardPiece(id), posed);
  }
}

function placeBlock(layout: Layout, pieces: Pieces, seat: Seat): void {
  const { spread, seating } = layout;
  const block = seating.blocks[seat];
  const { name, width, height, slots, counters: line, hand: corner } = block.shape;
  const { counters = [], isLit, isThinking, isOut } = spread.seats[seat];
  const isYou = seat === spread.seat && !layout.taste.isShared;
  const put = (piece: string, face: string, spot: Spot, layer = LAYERS.block + 1) =>
    pieces.set(`${piece}:${seat}`, layout.pose(face, spot, layer, { alpha: isOut ? 0.4 : 1 }));
  put(
    'block',
    `block ${JSON.stringify([name, width, slots.length, seat, isLit === true, isYou])}`,
    block,
    LAYERS.block,
  );
  put('counters', `counters ${JSON.stringify([counters, line.width, name !== 'strip'])}`, within(block, line));
  const hand = spread.piles.find(
    (pile) => pile.seat === seat && /hand|opponent/.test(pile.kind) && pile !== layout.hand,
  );
  if (hand && !isOut) put('hand', `hand ${countOf(hand)}`, within(block, corner));
  if (isThinking && seat !== spread.seat) {
    put('thinking', 'thinking', within(block, { x: width / 2 - 40, y: height / 2 }), LAYERS.badge);
  }
}

/** A card on the table that is held rises a little, and one that is dragged goes with the finger. */
function gripped(layout: Layout, rest: Pose, id: number, { held, drag, chosen, hovered }: Grip): Pose {
  const place = held.indexOf(id);
  if (place >= 0 && drag) {
    const [x, y] = [rest.x + drag.at.x - drag.from.x, rest.y + drag.at.y - drag.from.y];
    return { ...rest, x, y, scale: rest.scale * HELD_SCALE, layer: LAYERS.peek - 500 + place };
  }
  // With no hand, cards lie in piles and columns, where one that rose would seem to slide off its neighbours.
  if (place >= 0 && !layout.hand) return { ...rest, scale: rest.scale * HELD_SCALE };
  const rise = place >= 0 || chosen.includes(id) ? 9 : id === hovered ? 3 : 0;
  return rise ? { ...rest, y: rest.y - rise * rest.scale * layout.unit } : rest;
}

function placePile(layout: Layout, pieces: Pieces, pile: Pile, number: number, grip: Grip): void {
  const { id: zone, kind, cards, hidden = 0, mark = '', isBare, isCounted, span = 1 } = pile;
  const home = layout.homeOf(pile);
  const layer = (kind === 'tray' ? LAYERS.tray : LAYERS.pile + (pile.layer ?? 0) * 100) + number / 1000;
  const alpha = layout.spread.seats[pile.seat ?? -1]?.isOut ? 0.3 : 1;
  const put = (piece: string, face: string, spot: Spot, at: number, rest?: Partial<Pose>) =>
    pieces.set(piece, layout.pose(face, spot, at, rest));
  if (kind === 'tray') {
    const { width, height } = layout.tray;
    put(`veil:${zone}`, `veil ${Math.round(width)} ${Math.round(height)}`, { ...home, scale: 1 }, layer - 1);
  } else if (!isBare && (kind === 'row' || kind === 'trick')) put(`mat:${zone}`, 'mat', home, -1);
  else if (!isBare) put(`space:${zone}`, `space ${mark}`, home, LAYERS.pile - 2 + number / 1000, { alpha });
  if (hidden > 0) put(`pile:${zone}`, layout.backIn(pile), home, layer - 0.5);
  const isUnderTray = kind !== 'tray' && layout.spread.piles.some((other) => other.kind === 'tray');
  layout.spotsOf(pile).forEach((spot, index) => {
    const card = cards[index];
    const { id, tilt = 0, badge } = card;
    if (kind === 'pile' && index < cards.length - Math.max(span + 1, tilt ? PILE_DEPTH : 3)) return;
    const lying = layout.pose(layout.faceIn(pile, card), spot, layer + index, { turn: tilt });
    // A card that is offered on a tray is held there, and stays still where it lies.
    const rest = isUnderTray ? lying : gripped(layout, lying, id, grip);
    pieces.set(pieceIn(pile, id), rest);
    const place = kind === 'tray' ? grip.chosen.indexOf(id) + 1 : 0;
    const text = place > 0 ? place : kind !== 'pile' || index === cards.length - 1 ? badge : undefined;
    const corner = { x: spot.x + spot.scale * 34, y: spot.y - spot.scale * 62, scale: clamp(spot.scale * 2, 0.7, 1.2) };
    if (text) put(`badge:${pieceIn(pile, id)}`, `count ${text}`, corner, Math.max(LAYERS.badge, layer + 200) + index);
  });
  if (!isCounted || countOf(pile) === 0) return;
  const scale = clamp(Math.max(home.scale * 2, 0.8 / layout.unit), 0.7, home.scale < 0.4 ? 0.8 : 1.7);
  const corner = { x: home.x + home.scale * 50 - 13 * scale, y: home.y + home.scale * 70 - 8 * scale, scale };
  // With no hand, a card beside the count may be picked up, and must not cross it as it rises.
  put(
    `count:${zone}`,
    `count ${countOf(pile)}`,
    corner,
    (layout.hand ? LAYERS.badge : LAYERS.peek - 1) + number / 1000,
  );
}

/** A row across the whole table, for cards that are shown for a while. */
export function onDisplay(layout: Layout, count: number): Spot[] {
  const { x, y, width, height } = layout.tray;
  const { middle } = layout.seating;
  const scale = Math.min(READING.scale, height / CARD.height);
  const half = (CARD.height * scale) / 2;
  return inRow(
    count,
    { x: x + width / 2, y: clamp(middle.y + middle.height / 2, y + half, y + height - half), scale },
    width,
  );
}

/** A large copy of a card that has words on it, while the card itself stays where it is. */
function placeCopy(layout: Layout, pieces: Pieces, id: number | undefined): void {
  const pile = layout.pileOf(id);
  const face = pile?.cards.find((card) => card.id === id)?.face;
  const small = pile && id !== undefined && pieces.get(pieceIn(pile, id));
  if (!small || face === undefined || (pile !== layout.hand && small.scale >= 1.1)) return;
  const { unit } = layout;
  const beside = small.x / unit + (small.x / unit < layout.seating.width / 2 ? 1 : -1) * (80 + 50 * small.scale);
  const { sunk, x, scale: largest } = readingAt(layout, pile === layout.hand ? small.x / unit : beside);
  // The hand does not sink for a copy, so the copy is smaller.
  const scale = Math.max(1, largest - sunk / CARD.height);
  const spot = { x, y: layout.handTop / unit - (CARD.height * scale) / 2 - RAISED.hovered / 2, scale };
  pieces.set(`peek:${id}`, layout.pose(`card ${face}`, spot, LAYERS.peek + 900 + layout.keyOf({ id }) / 1000));
}

/** While a card `isAiming`, it stays where it is held and an arrow follows the finger instead. */
export function placePieces(layout: Layout, grip: Grip, isAiming = false): Pieces {
  const pieces: Pieces = new Map();
  const { spread, hand, pack } = layout;
  spread.seats.forEach((_, seat) => {
    placeBlock(layout, pieces, seat);
  });
  spread.piles.forEach((pile, number) => {
    if (layout.isLaidOut(pile)) placePile(layout, pieces, pile, number, grip);
  });
  if (hand) placeHand(layout, pieces, hand, grip, isAiming);
  const [held] = grip.held;
  const isInHand = held !== undefined && layout.pileOf(held) === hand;
  if (pack.isWordy && !grip.drag && !isInHand) placeCopy(layout, pieces, held ?? grip.hovered);
  return pieces;
}
