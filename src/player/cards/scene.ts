// The scene of a card table: the cards, and over them whatever the player is aiming or looking at.
import type { Pile } from '../../core/cards/zones.ts';
import { placePath, placePathTo, ringRound } from '../../stage/cards/guides.ts';
import { cardPiece, LAYERS, type Layout } from '../../stage/cards/layout.ts';
import { onDisplay, type Pieces, placePieces } from '../../stage/cards/pieces.ts';
import { type Box, centreOf, distance, type Point, type Scene } from '../../stage/scene.ts';
import type { Position } from './position.ts';
import { targetsOf } from './targets.ts';
import type { CardUi } from './ui.ts';

/** The most cards of a zone that are shown large. */
const MOST_PEEKED = { pile: 3, other: 12 };

const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

const shared = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

function best(piles: readonly Pile[], merit: (pile: Pile) => number): Pile | undefined {
  return piles.reduce<Pile | undefined>((top, pile) => (!top || merit(pile) > merit(top) ? pile : top), undefined);
}

/** The goal that a point means: the nearest of those that it is over. All of a seat's block counts for its zones. */
export function goalAt(layout: Layout, goals: readonly Pile[], at: Point): Pile | undefined {
  const isOver = (pile: Pile): boolean => {
    const block = pile.at ? undefined : layout.seating.blocks[pile.seat ?? -1];
    return holds(block ? layout.boxAt(block, block.shape) : layout.boxOf(pile), at);
  };
  return best(goals.filter(isOver), (pile) => -distance(centreOf(layout.boxOf(pile)), at));
}

/** The one of some zones that a dragged card means: that which it covers most, or else that under the finger. */
export function dropAt({ layout }: Position, piles: readonly Pile[], { held, drag }: CardUi): Pile | undefined {
  const source = layout.pileOf(held);
  if (!source || !drag) return undefined;
  const spot = layout.spotsOf(source)[source.cards.findIndex(({ id }) => id === held)];
  if (!spot) return goalAt(layout, piles, drag.at);
  const rest = layout.boxAt(spot);
  const card = { ...rest, x: rest.x + drag.at.x - drag.from.x, y: rest.y + drag.at.y - drag.from.y };
  const covered = (pile: Pile): number => shared(card, layout.boxOf(pile));
  // A card that has hardly left its place is being put back.
  if (shared(card, rest) > 0.6 * card.width * card.height) return undefined;
  return best(piles.filter(covered), covered) ?? goalAt(layout, piles, drag.at);
}

export const isAiming = (position: Position, { held, drag }: CardUi): boolean =>
  drag !== undefined && drag.at.y < position.layout.handTop && position.playsWith(held).some(({ isAimed }) => isAimed);

function placeGuides(position: Position, layout: Layout, pieces: Pieces, ui: CardUi): void {
  const { held, drag, hinted } = ui;
  const card = held === undefined ? undefined : pieces.get(cardPiece(held));
  const plays = position.playsWith(held);
  const goals = position.goalsOf(held);
  const isFromHand = position.layout.pileOf(held) === position.layout.hand;
  const over = dropAt(position, goals, ui);
  // Where nothing glows, finding a move is the game, so only the zone under the card is ringed.
  const isQuiet = position.game.glows === false && (drag !== undefined || !ui.isChoosing);
  const hint = layout.pile(hinted);
  for (const pile of hint ? [hint] : isQuiet ? goals.filter((goal) => goal === over) : goals) {
    pieces.set(`ring:${pile.id}`, ringRound(layout, 'path', pile));
  }
  if (!card || !(isFromHand || hint)) return;
  const goal = hint ?? (isAiming(position, ui) || plays.length > 1 ? over : layout.pile(plays[0]?.to));
  // Everyone knows where a trick is, and the path would lie over the cards that the player is reading.
  if (goal?.kind === 'trick' && !hint) return;
  if (goal) placePathTo(layout, pieces, 'path', card, goal);
  else if (drag && isAiming(position, ui)) placePath(pieces, 'path', card, drag.at);
}

function placePeek(layout: Layout, pieces: Pieces, pile: Pile): void {
  const open = pile.cards.filter(({ face }) => face !== undefined);
  const cards = open.slice(-MOST_PEEKED[pile.kind === 'pile' ? 'pile' : 'other']);
  onDisplay(layout, cards.length).forEach((spot, index) => {
    const layer = LAYERS.peek + index + layout.spread.piles.indexOf(pile) / 1000;
    pieces.set(`peek:${cards[index].id}`, layout.pose(`card ${cards[index].face}`, spot, layer));
  });
}

/** The pieces of a moment in the course of a move. What the player is doing is read against the latest `position`. */
export function piecesOf(position: Position, ui: CardUi, layout = position.layout): Pieces {
  const { drag, hovered, chosen = [] } = ui;
  const grip = { held: position.runFrom(ui.held), drag, hovered, chosen };
  const pieces = placePieces(layout, grip, isAiming(position, ui));
  const { arrow } = layout.spread;
  const [source, threatened] = [arrow && pieces.get(cardPiece(arrow.card)), layout.pile(arrow?.to)];
  if (source && threatened) {
    pieces.set(`threat:${threatened.id}`, ringRound(layout, 'aim', threatened));
    placePathTo(layout, pieces, 'aim', source, threatened);
  }
  placeGuides(position, layout, pieces, ui);
  const peeked = layout.pile(ui.peek);
  if (peeked) placePeek(layout, pieces, peeked);
  return pieces;
}

export function sceneOf(position: Position, ui: CardUi): Scene {
  const pieces = piecesOf(position, ui);
  return { unit: position.layout.unit, pieces, targets: targetsOf(position, pieces, ui) };
}
