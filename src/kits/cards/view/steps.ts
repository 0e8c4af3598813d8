// The steps that carry pieces from one arrangement to the next.
import type { Step } from '../../../stage/beats.ts';
import * as motions from '../../../stage/cards/motions.ts';
import { easeOut } from '../../../stage/easing.ts';
import { glide, type Motion, vanish } from '../../../stage/motions.ts';
import { type Pose, samePose } from '../../../stage/scene.ts';
import type { Moved, Why } from '../rules/state.ts';
import { CENTRE, FIRST_DECK } from '../rules/zones.ts';
import { CARD } from './layout.ts';
import { cardPiece, LAYERS, type Placing, RAISED } from './placing.ts';

type Poses = ReadonlyMap<string, Pose>;

/** A moment in the course of a move. */
export interface Frame {
  readonly placing: Placing;
  readonly pieces: Poses;
}

/** Pieces that come and go by fading alone, since they lie under others or stand for a whole pile. */
const isQuiet = (piece: string): boolean => /^(card|pile|space|mat)/.test(piece);

/** Every piece that differs between two arrangements moves, appears or goes, except those that have steps already. */
export function rearrange(from: Poses, to: Poses, planned: readonly Step[], move: (to: Pose) => Motion): Step[] {
  const steps: Step[] = [];
  const taken = new Set(planned.map(({ piece }) => piece));
  to.forEach((rest, piece) => {
    const was = from.get(piece);
    if (taken.has(piece) || (was && samePose(was, rest))) return;
    const enters = { ...rest, alpha: 0, scale: rest.scale * (isQuiet(piece) ? 1 : 0.8) };
    steps.push(was ? { piece, motion: move(rest) } : { piece, enters, motion: glide(rest, { ease: easeOut }) });
  });
  from.forEach((_, piece) => {
    if (!taken.has(piece) && !to.has(piece)) steps.push({ piece, motion: vanish({}, { ms: 150 }), leaves: true });
  });
  return steps;
}

const FLIGHTS: Record<Why, (to: Pose, flight: motions.Flight) => Motion> = {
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

/** The pose of a card in a zone where it has no piece: on top of a face-down pile, or melting into a block. */
export function poseWithin(placing: Placing, zone: number, face: string): Pose {
  const { game, tableau } = placing;
  const isOnPile = game.zones[zone].kind !== 'hand' && !tableau.piles[zone].cards;
  return placing.pose(face, placing.spotOf(zone), LAYERS.air, { alpha: isOnPile ? 1 : 0 });
}

/** A card that the seat sees at neither end flies as a back that lasts only for the flight. */
export function fly(before: Frame, after: Frame, event: Moved & { id: number }, isAlone: boolean): Step {
  const { from, to, why, card } = event;
  const { game, tableau, layout } = after.placing;
  const piece = card ? cardPiece(card.id) : `flight:${event.id}`;
  const deck = [from, to].find((zone) => game.zones[zone].kind === 'deck');
  const back = game.back(deck ?? (card ? game.deckCalled(game.design(card.design).deck) : FIRST_DECK));
  const isUp = (zone: number): boolean => tableau.piles[zone].cards !== undefined;
  const faceIn = (zone: number): string => (card && isUp(zone) ? `card ${card.design}` : back);
  const rest = after.pieces.get(piece);
  const end = rest ?? poseWithin(after.placing, to, faceIn(to));
  const enters = poseWithin(before.placing, from, faceIn(from));
  const source = before.placing.tableau.piles[from].cards ?? [];
  const isInFan = rest !== undefined && after.placing.isOwnHand(to);
  // A card may be held up anywhere, so one that joins or leaves the hand's layers can cross them only edge on. So too
  // with one that has to rise through its own pile, or among others. From the centre a card slides off, and only sinks.
  const isHemmedIn = from !== CENTRE && isUp(from) && (!isAlone || source[source.length - 1]?.id !== card?.id);
  const flips = isUp(from) !== isUp(to) || isInFan || after.placing.isOwnHand(from) || isHemmedIn;
  if (!isInFan) {
    // A card bound for an open pile flies just above that pile, or cards in one flight would land out of order.
    const layer = LAYERS.air + Math.min(end.layer, LAYERS.air) / 10;
    return { piece, enters, leaves: !rest, motion: FLIGHTS[why](end, { flips, layer }) };
  }
  const isLast = after.placing.hand().pop()?.id === card?.id;
  const clearance = (CARD.height + RAISED.playable + 12) * layout.unit;
  return { piece, enters, motion: motions.enterFan(rest, { flips, isLast, clearance }) };
}
