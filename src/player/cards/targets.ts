// What can be tapped on a card table, and what a screen reader calls it.
import { type Card, countOf, type Pile } from '../../core/cards/zones.ts';
import { phrase, type Wording, worded } from '../../core/phrase.ts';
import { placeInFan, spacingIn } from '../../stage/cards/fan.ts';
import { cardPiece } from '../../stage/cards/layout.ts';
import type { Pieces } from '../../stage/cards/pieces.ts';
import { CARD } from '../../stage/cards/spread.ts';
import type { Target } from '../../stage/scene.ts';
import type { Position } from './position.ts';
import type { CardUi } from './ui.ts';

function nameOf({ game }: Position, { id, name, seat }: Pile): Wording {
  return name ? worded(name) : ((seat === undefined ? undefined : game.seat?.(seat).name) ?? { text: id });
}

function zoneLabel(position: Position, pile: Pile): Wording {
  const { pack, spread, hand } = position.layout;
  const zone = nameOf(position, pile);
  const counted = phrase('cards.label.count', { zone, count: countOf(pile) });
  const top = pile.cards[pile.cards.length - 1]?.face;
  if (pile.kind === 'pile') return top ? phrase('cards.label.top', { zone, card: pack.name(top) }) : counted;
  const standing = /hand|opponent/.test(pile.kind) ? spread.seats[pile.seat ?? -1]?.label : undefined;
  const listed = pile === hand || pile.kind === 'column' ? [] : pile.cards;
  return listed.reduce(
    (rest, { face }) => (face ? phrase('cards.label.also', { rest, card: pack.name(face) }) : rest),
    worded(standing ?? counted),
  );
}

function cardTarget(position: Position, { id }: Card, rest: Wording, { held, chosen = [] }: CardUi) {
  const isLit = position.layout.spread.lit.includes(id);
  const label = isLit ? phrase('cards.label.playable', { rest }) : rest;
  return { id: cardPiece(id), label, selected: id === held || chosen.includes(id) };
}

/** The cards of a zone that can be tapped one by one. Of a pile, that is at most its top. */
function cardTargets(position: Position, pile: Pile, ui: CardUi): Target[] {
  const { layout, ready } = position;
  const targets: Target[] = [];
  const spots = layout.spotsOf(pile);
  spots.forEach((spot, index) => {
    const card = pile.cards[index];
    const isReady = ready.includes(card.id);
    const isTop = index === spots.length - 1;
    const isOwn = /column|tray/.test(pile.kind) || (pile.kind === 'pile' && isTop && !layout.pack.isWordy);
    if (card.face === undefined || !(isReady || isOwn) || layout.pileOf(card.id) !== pile) return;
    const rest = phrase('cards.label.top', { zone: nameOf(position, pile), card: layout.pack.name(card.face) });
    const blocked = !isReady && !isTop && pile.kind !== 'tray';
    // A covered card is known by the part of it that shows.
    const box = layout.boxAt(spot);
    const height = pile.kind === 'column' && !isTop ? (spots[index + 1].y - spot.y) * layout.unit : box.height;
    targets.push({ ...cardTarget(position, card, rest, ui), ...box, height, blocked });
  });
  return targets;
}

function tableTargets(position: Position, ui: CardUi): Target[] {
  const { layout } = position;
  const { piles } = layout.spread;
  const goals = position.goalsOf(ui.held).filter((pile) => pile !== layout.hand);
  const isAimed = position.playsWith(ui.held).some((play) => play.isAimed);
  const height = (pile: Pile): number =>
    pile.kind === 'tray' ? 99 : (pile.layer ?? 0) + Number(layout.isLaidOut(pile));
  const targets: Target[] = [];
  for (const pile of piles.slice().sort((a, b) => height(a) - height(b) || piles.indexOf(a) - piles.indexOf(b))) {
    const isGoal = goals.includes(pile);
    const isEmpty = countOf(pile) === 0 && (pile.isBare || (pile.seat !== undefined && layout.isLaidOut(pile)));
    // While a card is being aimed, no other slot is in a finger's way.
    const isInTheWay = isAimed && pile.kind === 'slot';
    if (
      !isGoal &&
      (isEmpty || isInTheWay || pile.kind === 'aside' || (pile === layout.hand && pile.seat === undefined))
    )
      continue;
    const cards = isGoal ? [] : cardTargets(position, pile, ui);
    const rest = zoneLabel(position, pile);
    const label = isGoal ? phrase(isAimed ? 'cards.label.aim' : 'cards.label.goal', { rest }) : rest;
    const blocked = cards.length > 0 || (goals.length > 0 && (isAimed || ui.isChoosing === true) && !isGoal);
    targets.push({ id: `zone:${pile.id}`, ...layout.boxOf(pile), label, blocked }, ...cards);
  }
  return targets;
}

function handTargets(position: Position, pieces: Pieces, ui: CardUi): Target[] {
  const { layout } = position;
  const { unit, seating, pack } = layout;
  const { fan } = seating;
  const hand = layout.fanned();
  const targets: Target[] = hand.map((card, index) => {
    const called = card.face === undefined ? phrase('cards.aCard') : pack.name(card.face);
    const name = ui.received?.includes(card.id) ? phrase('cards.label.received', { rest: called }) : called;
    const rest = phrase('cards.label.inHand', { rest: name, place: index + 1, cards: hand.length });
    const x = (placeInFan(fan, index, hand.length).x - (CARD.width / 2) * fan.scale) * unit;
    const width = (index === hand.length - 1 ? CARD.width * fan.scale : spacingIn(fan, hand.length)) * unit;
    const box = { x, y: layout.handTop, width, height: seating.height * unit - layout.handTop };
    return { ...cardTarget(position, card, rest, ui), ...box };
  });
  const own = targets.find(({ id }) => ui.held !== undefined && id === cardPiece(ui.held));
  const up = own && pieces.get(own.id);
  if (!own || !up) return targets;
  // Only the part of a held card that is above the hand, since its neighbours may lie over the rest.
  const box = layout.boxAt({ x: up.x / unit, y: up.y / unit, scale: up.scale });
  const height = Math.max(1, Math.min(box.height, layout.handTop - box.y));
  return [{ id: 'held', ...box, height, label: own.label, blocked: true } as Target].concat(targets);
}

/** The large copy of a card that is held on the table stands for that card, and not for those that it hides. */
function copyTarget({ layout }: Position, pieces: Pieces, table: readonly Target[], { held }: CardUi): Target[] {
  const [copy, own] = [pieces.get(`peek:${held}`), table.find(({ id }) => id === cardPiece(held ?? NaN))];
  if (!copy || !own) return [];
  const box = layout.boxAt({ x: copy.x / layout.unit, y: copy.y / layout.unit, scale: copy.scale });
  return [{ id: 'held', ...box, label: own.label, blocked: true }];
}

export function targetsOf(position: Position, pieces: Pieces, ui: CardUi): Target[] {
  const table = tableTargets(position, ui);
  return table.concat(copyTarget(position, pieces, table, ui), handTargets(position, pieces, ui));
}
