// The pose of every card, pile and block of a tableau.
import { clamp } from '../../../core/numbers.ts';
import type { Seat } from '../../../core/rules.ts';
import { above, placeInFan } from '../../../stage/cards/fan.ts';
import { type Box, type Point, type Pose, pose, type Size } from '../../../stage/scene.ts';
import type { Shown } from '../rules/state.ts';
import { CENTRE, DISCARD, FIRST_DECK } from '../rules/zones.ts';
import type { Game, Ui } from './game.ts';
import { CARD, type Layout, layOut, type Spot, within } from './layout.ts';
import type { Tableau } from './tableau.ts';

/**
 * A card keeps its layer for as long as it is in the hand, held up or dragged, so the fan never reorders.
 * Guides and badges lie over the whole table, where no card that rises or lands has to cross them. Pieces that may
 * touch never share a layer, or their order would change as one of them left the scene.
 */
export const LAYERS = {
  block: 1,
  slot: 10,
  pile: 20,
  air: 2600,
  centre: 3000,
  ring: 3500,
  badge: 3600,
  path: 4000,
  hand: 5000,
  peek: 8000,
  over: 9000,
};

/** How many cards of a pile are drawn. Those below are covered. */
const PILE_DEPTH = 7;
/** How far a card that can be played, and one that is picked, stand out of the fan. */
export const RAISED = { playable: 10, picked: 36 };

const PITCH = CARD.width * 1.06;
const LEGIBLE = 0.9;

export type Pieces = Map<string, Pose>;

export const cardPiece = (id: number): string => `card:${id}`;

/** A tableau on a table of a certain size. */
export class Placing {
  readonly layout: Layout;

  constructor(
    readonly game: Game,
    readonly tableau: Tableau,
    area: Size,
  ) {
    this.layout = layOut(game.book, tableau.players.length, tableau.seat, area);
  }

  pose(face: string, { x, y, scale }: Spot, layer: number, rest?: Partial<Pose>): Pose {
    return pose(face, x * this.layout.unit, y * this.layout.unit, { scale, layer, ...rest });
  }

  isOwnHand(zone: number): boolean {
    const { kind, owner } = this.game.zones[zone];
    return kind === 'hand' && owner === this.tableau.seat;
  }

  /** Where a zone's cards lie, or go into. */
  spotOf(zone: number): Spot {
    const { centre, discard, decks, blocks, fan } = this.layout;
    const { kind, owner } = this.game.zones[zone];
    if (kind === 'slot') return within(blocks[owner], blocks[owner].shape.slots[this.game.slotAt(zone)]);
    if (this.isOwnHand(zone)) return { ...fan, scale: 1 };
    if (kind === 'hand') return within(blocks[owner], { ...blocks[owner].shape.hand, scale: 0.17 });
    return zone === CENTRE ? centre : zone === DISCARD ? discard : decks[zone - FIRST_DECK];
  }

  /** In CSS pixels. A hand is its owner's whole block. */
  boxOf(zone: number): Box {
    const { kind, owner } = this.game.zones[zone];
    const { unit, blocks, centre } = this.layout;
    const { x, y, scale } = kind === 'hand' ? blocks[owner] : this.spotOf(zone);
    const size = kind === 'hand' ? blocks[owner].shape : CARD;
    const width = zone === CENTRE ? centre.width : size.width * scale + (kind === 'slot' ? 3 : 0);
    const height = size.height * scale;
    return { x: (x - width / 2) * unit, y: (y - height / 2) * unit, width: width * unit, height: height * unit };
  }

  /** The seat's own cards, from left to right. */
  hand(): Shown[] {
    const { game, tableau } = this;
    const cards = tableau.seat < 0 ? [] : (tableau.piles[game.handOf(tableau.seat)].cards ?? []);
    return cards.slice().sort((a, b) => game.rank(a.design) - game.rank(b.design) || a.id - b.id);
  }

  /** Above this line, in CSS pixels, a dragged card has left the hand. */
  get handTop(): number {
    return (this.layout.fan.y - CARD.height / 2 - RAISED.playable) * this.layout.unit;
  }

  /** Where a card is held up to be read, clear of the fan and as near as fits to `x`. */
  previewAt(x: number): Spot {
    const { preview, width, unit } = this.layout;
    const margin = (CARD.width * preview) / 2 + 6;
    const y = this.handTop / unit - (CARD.height * preview) / 2 - 2;
    return { x: clamp(x, margin, width - margin), y, scale: preview };
  }

  /** `at` is where the dragged card is, if it follows the finger. */
  placeHand(pieces: Pieces, { held, drag }: Ui, at?: Point): void {
    const { tableau, layout } = this;
    const hand = this.hand();
    const isOut = drag !== undefined && drag.y < this.handTop;
    const fanned = hand.filter(({ id }) => !isOut || id !== held);
    for (const card of hand) {
      const { id, design } = card;
      const place = fanned.includes(card)
        ? placeInFan(layout.fan, fanned.indexOf(card), fanned.length)
        : placeInFan(layout.fan, hand.indexOf(card), hand.length);
      const isPlayable = tableau.playable.includes(id);
      const face = `${isPlayable ? 'lit' : 'card'} ${design}`;
      const layer = LAYERS.hand + this.game.rank(design) + id / (id + 100);
      const raised = tableau.picked.includes(id) ? RAISED.picked : isPlayable ? RAISED.playable : 0;
      let posed = this.pose(face, { ...above(place, raised), scale: 1 }, layer, { turn: place.turn });
      if (id === held)
        posed = at ? { ...posed, ...at, scale: 1.15, turn: 0 } : this.pose(face, this.previewAt(place.x), layer);
      pieces.set(cardPiece(id), posed);
    }
  }

  /** Spots side by side in the centre. They shrink to fit a width, and overlap rather than become too small to read. */
  private row(count: number, width: number, largest: number): Spot[] {
    const { x, y } = this.layout.centre;
    const scale = Math.min(largest, Math.max(LEGIBLE, width / (count * PITCH)));
    const pitch = Math.min(PITCH * scale, (width - CARD.width * scale) / Math.max(1, count - 1));
    return Array.from({ length: count }, (_, index) => ({ x: x + (index - (count - 1) / 2) * pitch, y, scale }));
  }

  /** A row across the whole table, for cards that are shown for a while. */
  display(count: number): Spot[] {
    return this.row(count, this.layout.width - 16, this.layout.preview);
  }

  placeTable(pieces: Pieces): void {
    const { piles, players } = this.tableau;
    const { scale, width } = this.layout.centre;
    players.forEach((_, seat) => {
      this.placeBlock(pieces, seat);
    });
    piles.forEach((_, zone) => {
      if (zone !== CENTRE && this.game.zones[zone].kind !== 'hand') this.placePile(pieces, zone);
    });
    const cards = piles[CENTRE].cards ?? [];
    pieces.set('mat', this.pose('mat', this.layout.centre, -1));
    this.row(cards.length, width, scale).forEach((spot, index) => {
      const { id, design, tilt } = cards[index];
      pieces.set(cardPiece(id), this.pose(`card ${design}`, spot, LAYERS.centre + index, { turn: tilt }));
    });
  }

  private placeBlock(pieces: Pieces, seat: Seat): void {
    const { tableau, game } = this;
    const block = this.layout.blocks[seat];
    const { shape } = block;
    const { lives, points, skips, out } = tableau.players[seat];
    const alpha = out ? 0.4 : 1;
    const put = (piece: string, face: string, spot: Spot, layer = LAYERS.block + 1) =>
      pieces.set(`${piece}:${seat}`, this.pose(face, spot, layer, { alpha }));
    put('block', `${shape.name} ${seat} ${tableau.lit.includes(seat) ? 'lit' : 'plain'}`, block, LAYERS.block);
    put('counters', `counters ${lives} ${points} ${skips} ${shape.name}`, within(block, shape.counters));
    const hand = game.handOf(seat);
    if (!this.isOwnHand(hand) && !out) put('hand', `hand ${tableau.piles[hand].count}`, within(block, shape.hand));
    if (tableau.thinking.includes(seat) && seat !== tableau.seat) {
      put('thinking', 'thinking', within(block, { x: shape.width / 2 - 15, y: shape.height / 2 - 4 }), LAYERS.badge);
    }
  }

  private placePile(pieces: Pieces, zone: number): void {
    const { game, tableau } = this;
    const { kind, owner } = game.zones[zone];
    const { count, cards } = tableau.piles[zone];
    const spot = this.spotOf(zone);
    const isSlot = kind === 'slot';
    const layer = (isSlot ? LAYERS.slot : LAYERS.pile) + zone / 1000;
    const alpha = isSlot && tableau.players[owner].out ? 0.3 : 1;
    pieces.set(`space:${zone}`, this.pose(isSlot ? `space ${game.slotAt(zone)}` : 'space', spot, layer - 1, { alpha }));
    if (!cards && count > 0)
      pieces.set(`pile:${zone}`, this.pose(game.back(kind === 'deck' ? zone : FIRST_DECK), spot, layer));
    cards?.forEach(({ id, design, tilt }, index) => {
      const face = `${isSlot ? 'mini' : 'card'} ${design}`;
      if (index >= count - PILE_DEPTH) pieces.set(cardPiece(id), this.pose(face, spot, layer + index, { turn: tilt }));
    });
    if (kind !== 'deck' || count === 0) return;
    const corner = { x: spot.x + spot.scale * 38, y: spot.y + spot.scale * 62, scale: 1 };
    pieces.set(`count:${zone}`, this.pose(`count ${count}`, corner, LAYERS.badge));
  }
}
