// Finds which cards have changed zone between two spreads, and gives the steps that carry every piece to its new place.
import type { Card, Pile } from '../../core/cards/zones.ts';
import type { Step } from '../beats.ts';
import { easeOut } from '../easing.ts';
import { glide, type Motion, vanish } from '../motions.ts';
import { type Pose, samePose } from '../scene.ts';
import { cardPiece, LAYERS, type Layout, RAISED } from './layout.ts';
import * as motions from './motions.ts';
import { CARD } from './spread.ts';

type Poses = ReadonlyMap<string, Pose>;

/** A moment in the course of a move. */
export interface Frame {
  readonly layout: Layout;
  readonly pieces: Poses;
}

/** A card that changes zone. `was` and `is` are the card at each end, where the seat can tell it from others. */
export interface Passage {
  readonly from: string;
  readonly to: string;
  readonly was?: Card;
  readonly is?: Card;
}

function whereabouts(piles: readonly Pile[]): Map<number, { zone: string; card: Card; index: number }> {
  const found = new Map();
  for (const { id, kind, cards } of piles) {
    if (kind === 'tray') continue;
    cards.forEach((card, index) => {
      found.set(card.id, { zone: id, card, index });
    });
  }
  return found;
}

/** Cards that cannot be told apart are matched up by how many each zone has lost or gained. */
export function passagesBetween(before: readonly Pile[], after: readonly Pile[]): Passage[] {
  const [was, is] = [before, after].map(whereabouts);
  const [lost, gained]: string[][] = [[], []];
  for (const { id, hidden = 0 } of after) {
    const change = hidden - (before.find((pile) => pile.id === id)?.hidden ?? 0);
    for (let card = 0; card < Math.abs(change); card++) (change < 0 ? lost : gained).push(id);
  }
  const passages: Array<Passage & { order: number }> = [];
  is.forEach(({ zone, card, index }, id) => {
    const from = was.get(id)?.zone ?? lost.pop();
    if (from !== undefined) passages.push({ from, to: zone, was: was.get(id)?.card, is: card, order: index });
  });
  was.forEach(({ zone, card }, id) => {
    const to = is.has(id) ? undefined : gained.pop();
    if (to !== undefined) passages.push({ from: zone, to, was: card, order: 0 });
  });
  gained.forEach((to, index) => {
    if (index < lost.length) passages.push({ from: lost[index], to, order: index - gained.indexOf(to) });
  });
  // Lower cards go first, which also deals round the table. Old engines' sort is not stable.
  const moved = passages.filter(({ from, to }) => from !== to);
  return moved.slice().sort((a, b) => a.order - b.order || moved.indexOf(a) - moved.indexOf(b));
}

/** Pieces that come and go by fading alone, since they lie under others or stand for a whole pile. */
const isQuiet = (piece: string): boolean => /^(card|pile|space|mat|veil)/.test(piece);
const isBack = ({ face }: Pose): boolean => face.startsWith('back ');

/** Every piece that differs between two arrangements moves, appears or goes, except those that have steps already. */
export function rearrange(
  from: Poses,
  to: Poses,
  planned: readonly Step[],
  move: (to: Pose, piece: string) => Motion,
): Step[] {
  const steps: Step[] = [];
  const taken = new Set(planned.map(({ piece }) => piece));
  to.forEach((rest, piece) => {
    const was = from.get(piece);
    if (taken.has(piece) || (was && samePose(was, rest))) return;
    const enters = { ...rest, alpha: 0, scale: rest.scale * (isQuiet(piece) ? 1 : 0.8) };
    if (!was) steps.push({ piece, enters, motion: glide(rest, { ease: easeOut }) });
    else steps.push({ piece, motion: isBack(was) === isBack(rest) ? move(rest, piece) : motions.turnOver(rest) });
  });
  from.forEach((_, piece) => {
    if (!taken.has(piece) && !to.has(piece)) steps.push({ piece, motion: vanish({}, { ms: 150 }), leaves: true });
  });
  return steps;
}

const FLIGHTS: Record<string, (to: Pose, flight: motions.Flight) => Motion> = {
  deal: motions.deal,
  draw: motions.draw,
  play: motions.play,
  pair: motions.pairUp,
  withdraw: motions.giveBack,
  score: motions.goToSlot,
  discard: motions.discard,
  destroy: motions.discard,
  steal: motions.steal,
  return: motions.giveBack,
  pass: motions.steal,
  gather: motions.gather,
};

/** The pose of a card in a zone where it has no piece: on top of a face-down pile, or melting away. */
export function poseWithin(layout: Layout, pile: Pile, face: string, isOnTop: boolean): Pose {
  const isSolid = isOnTop && layout.isLaidOut(pile);
  return layout.pose(face, layout.homeOf(pile), LAYERS.air, { alpha: isSolid ? 1 : 0 });
}

/** How a card flies among others: why they go, its name if it has none, its place, and whether they go one by one. */
interface Convoy {
  readonly why: string;
  readonly spare: string;
  readonly place: number;
  readonly isInFile: boolean;
}

/** A card that the seat sees at neither end flies as a back that lasts only for the flight, under the name `spare`. */
export function fly(before: Frame, after: Frame, passage: Passage, { why, spare, place, isInFile }: Convoy): Step {
  const { was, is } = passage;
  const { layout } = after;
  const [from, to] = [before.layout.pile(passage.from) as Pile, layout.pile(passage.to) as Pile];
  const card = is ?? was;
  const piece = card ? cardPiece(card.id) : spare;
  // It must look like the face-down pile that it leaves or joins.
  const covered = [!was && from, !is && to].find((pile) => pile && layout.isLaidOut(pile));
  const back = covered ? layout.backIn(covered) : layout.backIn(is?.face ? from : to, is?.face ?? was?.face);
  const faceOf = (seen?: Card): string => (seen?.face === undefined ? back : `${layout.faceStyle} ${seen.face}`);
  const rest = after.pieces.get(piece);
  const end = rest ?? poseWithin(layout, to, faceOf(is), !is);
  const enters = poseWithin(before.layout, from, faceOf(was), !was);
  if (rest && to === layout.hand) {
    const isLast = layout.fanned().pop() === is;
    const clearance = (CARD.height * rest.scale + RAISED.lit + 12) * layout.unit;
    return { piece, enters, motion: motions.enterFan(rest, { flips: true, isLast, clearance }) };
  }
  // A card that has to cross others' layers can do so only edge on: one that rises through its own pile, follows others
  // out of it, or leaves a hand whose cards may be held up anywhere. From a row it slides off the top.
  const top = from.cards[from.cards.length - 1]?.id;
  const isLeftBehind = from.kind === 'column' && layout.pile(from.id)?.cards.some(({ id }) => id === top);
  const isCovered = (/pile|slot/.test(from.kind) || isLeftBehind) && top !== was?.id;
  const isHemmedIn = from.kind === 'hand' || isCovered || (isInFile && from.kind !== 'row');
  // So does an attachment, which goes under the card in its slot.
  const isTucked = to.kind === 'slot' && is !== undefined && to.cards[to.cards.length - 1].id !== is.id;
  const flips =
    isTucked || (was?.face === undefined) !== (is?.face === undefined) || (before.pieces.has(piece) && isHemmedIn);
  // A card bound for an open pile flies just above that pile, or cards in one flight would land out of order.
  const landing = rest?.layer ?? (is && layout.isLaidOut(to) ? LAYERS.pile + to.cards.indexOf(is) : LAYERS.air);
  // Of cards that go one by one, each flies above those ahead of it, which would otherwise sink through it as they landed.
  const height = isInFile ? 0 : Math.min(landing, LAYERS.air) / 10;
  const layer = isTucked ? landing : LAYERS.air + height + place / 1000;
  const motion = (FLIGHTS[why] ?? (flips ? motions.draw : motions.slide))(end, { flips, layer });
  // One that fades in has no pile to slide out of. Under the cards ahead of it, it would be crossed by each as it landed.
  const first = flips && enters.alpha > 0 ? LAYERS.air - place / 1000 : layer;
  return { piece, enters: { ...enters, layer: first }, leaves: !rest, motion };
}
