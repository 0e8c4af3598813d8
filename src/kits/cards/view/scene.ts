// The scene of a card game: the tableau, and over it whatever the player is holding, aiming or looking at.
import { upTo } from '../../../core/numbers.ts';
import { phrase, type Wording } from '../../../core/phrase.ts';
import { placeInFan, spacingIn } from '../../../stage/cards/fan.ts';
import {
  type Box,
  centreOf,
  distance,
  onCurve,
  type Point,
  type Pose,
  pose,
  type Scene,
  type Size,
  type Target,
} from '../../../stage/scene.ts';
import type { Move } from '../rules/state.ts';
import { CENTRE, DISCARD } from '../rules/zones.ts';
import type { Game, Ui } from './game.ts';
import { CARD } from './layout.ts';
import { cardPiece, LAYERS, type Pieces, Placing } from './placing.ts';
import { type Seen, type Tableau, tableauOf } from './tableau.ts';

const DOTS = 9;
/** The most cards of a zone that are shown large. */
const MOST_PEEKED = { pile: 3, hand: 12 };

export const movesWith = (view: Seen, card: number | undefined): Move[] =>
  view.moves.filter((move) => 'card' in move && move.card === card);

/** The zones that the player must choose between for a card. An answer is aimed for them. */
export const aimsFor = (view: Seen, card: number | undefined): number[] =>
  view.awaited.what === 'play'
    ? movesWith(view, card)
        .map((move) => (move.type === 'lay' ? (move.aim ?? -1) : -1))
        .filter((aim) => aim >= 0)
    : [];

const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** The aim that a point means: the nearest of those in the block that it is over. */
export function aimAt(placing: Placing, aims: readonly number[], at: Point): number | undefined {
  const { game } = placing;
  const away = (aim: number): number => distance(centreOf(placing.boxOf(aim)), at);
  const near = aims.filter((aim) => holds(placing.boxOf(game.handOf(game.zones[aim].owner)), at));
  return near.sort((a, b) => away(a) - away(b) || a - b)[0];
}

/** Dots along a curve, with an arrowhead whose tip stops `short` of the end. They begin `clear` of the start. */
function placePath(pieces: Pieces, name: 'path' | 'aim', from: Point, to: Point, short: number, clear = 0): void {
  const length = Math.max(1, distance(from, to));
  const side = to.x < from.x ? -0.2 : 0.2;
  const bow = { x: (from.x + to.x) / 2 + (to.y - from.y) * side, y: (from.y + to.y) / 2 - (to.x - from.x) * side };
  const last = Math.max(0.2, 1 - short / length);
  const first = Math.min(clear / length, 0.6 * last);
  const at = (t: number): Point => onCurve([from, bow, to], first + t * (last - first));
  const layer = LAYERS.path - (name === 'aim' ? 1 : 0);
  for (const dot of upTo(DOTS)) {
    const { x, y } = at((dot + 1) / (DOTS + 1));
    pieces.set(
      `${name}:${dot}`,
      pose(`dot ${name}`, x, y, { layer: layer + dot / 100, scale: 0.6 + (0.4 * dot) / DOTS }),
    );
  }
  const [neck, tip] = [at(0.95), at(1)];
  const turn = (Math.atan2(tip.x - neck.x, neck.y - tip.y) * 180) / Math.PI;
  pieces.set(`${name}:${DOTS}`, pose(`arrow ${name}`, tip.x, tip.y, { layer: layer + 0.5, turn }));
}

function pathToZone(placing: Placing, pieces: Pieces, name: 'path' | 'aim', from: Pose, zone: number): void {
  const { unit } = placing.layout;
  const box = placing.boxOf(zone);
  // The arrow of a card in the centre begins at its edge.
  const clear = name === 'aim' ? (CARD.height / 2) * from.scale * unit : 0;
  placePath(pieces, name, from, centreOf(box), Math.min(box.width * 0.6, box.height * 0.55, 26 * unit), clear);
}

function ringRound(placing: Placing, name: 'path' | 'aim', zone: number): Pose {
  const { kind, owner } = placing.game.zones[zone];
  const block = kind === 'hand' ? placing.layout.blocks[owner] : undefined;
  const layer = LAYERS.ring - (name === 'aim' ? 1 : 0) + zone / 1000;
  return placing.pose(`ring ${name} ${block?.shape.name ?? 'card'}`, block ?? placing.spotOf(zone), layer);
}

/** Where a card would end up, if it were played with no aim. */
function destinationOf({ game }: Placing, view: Seen, card: number): number {
  const { what } = view.awaited;
  if (what === 'payment' || what === 'discard') return DISCARD;
  const design = view.piles[game.handOf(view.seat)].cards?.find(({ id }) => id === card)?.design;
  const slots = design && what !== 'pass' ? game.design(design).slots.map((slot) => game.slotsOf(view.seat)[slot]) : [];
  const seats = upTo(view.players.length).map((step) => (view.seat + 1 + step) % view.players.length);
  const next = seats.find((seat) => !view.players[seat].out) ?? view.seat;
  return what === 'pass' ? game.handOf(next) : (slots.find((zone) => view.piles[zone].count === 0) ?? CENTRE);
}

function placeGuides(placing: Placing, pieces: Pieces, view: Seen, { held, drag }: Ui): void {
  const card = held === undefined ? undefined : pieces.get(cardPiece(held));
  if (held === undefined || !card || movesWith(view, held).length === 0) return;
  const aims = aimsFor(view, held);
  const isAiming = drag !== undefined && drag.y < placing.handTop && aims.length > 0;
  const meant = isAiming ? aimAt(placing, aims, drag) : aims.length === 1 ? aims[0] : undefined;
  const goal = aims.length > 0 ? meant : destinationOf(placing, view, held);
  for (const zone of aims.length > 0 ? aims : [goal ?? CENTRE])
    pieces.set(`ring:${zone}`, ringRound(placing, 'path', zone));
  if (goal !== undefined) pathToZone(placing, pieces, 'path', card, goal);
  else if (isAiming) placePath(pieces, 'path', card, drag, 0);
}

function placePeek(placing: Placing, pieces: Pieces, zone: number): void {
  const { kind } = placing.game.zones[zone];
  const cards = (placing.tableau.piles[zone].cards ?? []).slice(-MOST_PEEKED[kind === 'hand' ? kind : 'pile']);
  placing.display(cards.length).forEach((spot, index) => {
    const { id, design } = cards[index];
    pieces.set(`peek:${id}`, placing.pose(`card ${design}`, spot, LAYERS.peek + index + zone / 1000));
  });
}

/** The pieces of a moment in the course of a move. What the player is doing is read against the latest view. */
export function piecesOf(placing: Placing, view: Seen, ui: Ui): Pieces {
  const pieces: Pieces = new Map();
  const { aim, piles } = placing.tableau;
  const { drag, peek } = ui;
  const isAiming = drag !== undefined && drag.y < placing.handTop && aimsFor(view, ui.held).length > 0;
  placing.placeTable(pieces);
  placing.placeHand(pieces, ui, isAiming ? undefined : drag);
  const top = piles[CENTRE].cards?.[piles[CENTRE].count - 1];
  const source = top && pieces.get(cardPiece(top.id));
  if (source && aim > CENTRE) {
    pieces.set(`threat:${aim}`, ringRound(placing, 'aim', aim));
    pathToZone(placing, pieces, 'aim', source, aim);
  }
  placeGuides(placing, pieces, view, ui);
  if (peek !== undefined) placePeek(placing, pieces, peek);
  return pieces;
}

function zoneLabel(game: Game, { piles, players }: Tableau, zone: number): Wording {
  const { kind, owner } = game.zones[zone];
  const { count, cards } = piles[zone];
  const counted = phrase('cards.label.count', { zone: game.zoneName(zone), count });
  if (kind !== 'hand') {
    return cards?.length
      ? phrase('cards.label.top', { zone: game.zoneName(zone), card: game.cardLine(cards[count - 1].design) })
      : counted;
  }
  const { lives, points } = players[owner];
  const living = game.book.lives > 0 ? phrase('cards.label.lives', { rest: counted, count: lives }) : counted;
  const standing = game.book.win.points > 0 ? phrase('cards.label.points', { rest: living, count: points }) : living;
  return (cards ?? []).reduce(
    (rest, { design }) => phrase('cards.label.also', { rest, card: game.cardName(design) }),
    standing,
  );
}

function zoneTargets(placing: Placing, aims: readonly number[]): Target[] {
  const { game, tableau } = placing;
  // While a card is being aimed, the arrow keys stop only where it can go, and no other slot is in a finger's way.
  const zones = upTo(tableau.piles.length).filter(
    (zone) =>
      game.zones[zone].kind !== 'slot' || (aims.length > 0 ? aims.includes(zone) : tableau.piles[zone].count > 0),
  );
  return zones.map((zone) => ({
    id: `zone:${zone}`,
    ...placing.boxOf(zone),
    label: aims.includes(zone)
      ? phrase('cards.label.aim', { rest: zoneLabel(game, tableau, zone) })
      : zoneLabel(game, tableau, zone),
    blocked: aims.length > 0 && !aims.includes(zone),
  }));
}

function handTargets(placing: Placing, pieces: Pieces, { held }: Ui): Target[] {
  const { fan, unit } = placing.layout;
  const hand = placing.hand();
  const targets: Target[] = [];
  hand.forEach(({ id, design }, index) => {
    const { x } = placeInFan(fan, index, hand.length);
    const rest = phrase('cards.label.inHand', {
      rest: placing.game.cardLine(design),
      place: index + 1,
      cards: hand.length,
    });
    const label = placing.tableau.playable.includes(id) ? phrase('cards.label.playable', { rest }) : rest;
    const width = (index === hand.length - 1 ? CARD.width : spacingIn(fan, hand.length)) * unit;
    const box = { x: (x - CARD.width / 2) * unit, y: placing.handTop, width, height: (CARD.height + 20) * unit };
    targets.push({ id: cardPiece(id), ...box, label, selected: id === held });
    const up = pieces.get(cardPiece(id));
    if (id !== held || !up) return;
    const size = { width: CARD.width * up.scale * unit, height: CARD.height * up.scale * unit };
    targets.unshift({ id: 'held', x: up.x - size.width / 2, y: up.y - size.height / 2, ...size, label, blocked: true });
  });
  return targets;
}

export function sceneOf(game: Game, view: Seen, area: Size, ui: Ui): Scene {
  const placing = new Placing(game, tableauOf(view), area);
  const pieces = piecesOf(placing, view, ui);
  const targets = zoneTargets(placing, aimsFor(view, ui.held)).concat(handTargets(placing, pieces, ui));
  return { unit: placing.layout.unit, pieces, targets };
}
