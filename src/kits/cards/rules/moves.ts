// Which moves are legal, and why another is not.
import { isRecord, own, sameData } from '../../../core/data.ts';
import { canAct, NO_AIM } from '../../../core/effects/effect.ts';
import type { Reason, Seat } from '../../../core/rules.ts';
import type { Design } from './book.ts';
import type { Dealer } from './dealer.ts';
import { indexInMarket, obstacleToBuying } from './market.ts';
import { isImmune } from './protection.ts';
import { answersTo } from './questions.ts';
import { awaitedIn, type Card, idFor, type Move, type Play, topPlay } from './state.ts';
import { CENTRE, DISCARD, NOBODY } from './zones.ts';

/** A seat that is about to lay a card. */
interface Laying {
  readonly seat: Seat;
  /** The play that it would answer. */
  readonly answered?: Play;
  /** The cards that it has to play and pay with. */
  readonly hand: readonly Card[];
  readonly hasPartner?: boolean;
}

/** The seat that a card with this aim is played against. */
export function targetOf(dealer: Dealer, seat: Seat, aim: number, answered?: Play): Seat {
  const owner = aim === NO_AIM ? NOBODY : dealer.zones[aim].owner;
  return answered?.seat ?? (owner === seat ? NOBODY : owner);
}

/** Whether a play is a partner that waits for the card that it goes with. */
export const isLeading = ({ catalogue }: Dealer, play: Play): boolean =>
  play.needsPartner && catalogue.design(play.design).partners !== undefined;

/** Whether a card could stay with the one in a slot of its player's. */
export function canAttach(dealer: Dealer, { attaches, partners = [] }: Design, seat: Seat, zone: number): boolean {
  return attaches === true && dealer.filled(seat).includes(zone) && partners.includes(dealer.designAt(zone, 0).type);
}

/** Where a card can be aimed. An answer has no choice: it is aimed at the card that it answers, or at its player. */
function aimsOf(dealer: Dealer, design: Design, { seat, answered }: Laying): number[] {
  const { vocabulary, state, catalogue } = dealer;
  const effects = (answered && design.asAnswer) || design.effects;
  const aimed = effects.filter(({ where }) => where !== undefined && vocabulary.places[where].aimed);
  if (aimed.length === 0) return [NO_AIM];
  const isAtSlot = aimed.some(({ where }) => where === 'slot');
  const aims: number[] = [];
  if (!answered) {
    for (const other of dealer.seatsAfter(seat))
      aims.push(...(isAtSlot ? dealer.filled(other) : [dealer.handOf(other)]));
  } else if (isAtSlot) {
    if (catalogue.design(answered.design).slots.length > 0) aims.push(CENTRE);
  } else if (answered.seat !== seat) {
    aims.push(dealer.handOf(answered.seat));
  }
  return aims.filter((aim) => {
    dealer.actFor(seat, targetOf(dealer, seat, aim, answered), answered ? state.stack.indexOf(answered) : -1);
    return aimed.some((effect) => canAct(vocabulary, dealer, effect, aim)) && !isImmune(dealer, aim, design);
  });
}

function follows(dealer: Dealer, { marks }: Design): boolean {
  const pile = dealer.cardsIn(DISCARD);
  const { mark } = dealer.state;
  if (marks.length === 0) return true;
  if (mark !== undefined) return marks.includes(mark);
  const top = pile.length > 0 ? dealer.designAt(DISCARD, pile.length - 1).marks : [];
  return top.length === 0 || top.some((other) => marks.includes(other));
}

function obstacleOnTurn(dealer: Dealer, design: Design): Reason | undefined {
  const { tally = [] } = dealer.state;
  const limit = own(dealer.catalogue.book.turn.limits ?? {}, design.type) ?? Infinity;
  if (design.played !== 'turn') return design.played === 'never' ? 'cards.refused.never' : 'cards.refused.onlyAnswers';
  if (dealer.state.playsLeft <= 0) return 'cards.refused.noPlays';
  if (tally.filter((type) => type === design.type).length >= limit) return 'cards.refused.limit';
  return follows(dealer, design) ? undefined : 'cards.refused.follow';
}

/** What keeps a seat from laying a card that it holds, wherever it is aimed. */
function obstacleTo(dealer: Dealer, held: Card, { seat, answered, hand, hasPartner }: Laying): Reason | undefined {
  const design = dealer.catalogue.design(held.design);
  if (held.frozen) return 'cards.refused.frozen';
  if (answered && !design.answers.includes(dealer.catalogue.design(answered.design).type))
    return 'cards.refused.answer';
  const onTurn = answered ? undefined : obstacleOnTurn(dealer, design);
  if (onTurn) return onTurn;
  if (design.needsPartner && !hasPartner) return 'cards.refused.alone';
  if (design.slots.length > 0 && dealer.roomFor(design, seat) === undefined) return 'cards.refused.full';
  if (design.pair && hand.filter((card) => card.design === design.id && !card.frozen).length < 2)
    return 'cards.refused.pair';
  return hand.length < (design.pair ? 2 : 1) + design.cost ? 'cards.refused.cost' : undefined;
}

const movesWith = (type: 'lay' | 'pair', card: number, aims: number[]): Move[] =>
  aims.map((aim) => (aim === NO_AIM ? { type, card } : { type, card, aim }));

/** The ways to add the card that a partner goes with. `laying` is without the partner. */
function waysToJoin(dealer: Dealer, { partners = [] }: Design, laying: Laying): Move[] {
  const moves: Move[] = [];
  for (const held of laying.hand) {
    const design = dealer.catalogue.design(held.design);
    if (design.partners || !partners.includes(design.type)) continue;
    if (obstacleTo(dealer, held, { ...laying, hasPartner: true })) continue;
    moves.push(...movesWith('pair', idFor(held, laying.seat), aimsOf(dealer, design, laying)));
  }
  return moves;
}

/** A partner is laid first, with no aim, if a card can follow it. One that attaches can also be aimed at a slot. */
function aimsOfPartner(dealer: Dealer, held: Card, laying: Laying): number[] {
  const { seat, answered, hand } = laying;
  const design = dealer.catalogue.design(held.design);
  const rest = { ...laying, hand: hand.filter((card) => card !== held) };
  const aims = !held.frozen && waysToJoin(dealer, design, rest).length > 0 ? [NO_AIM] : [];
  if (answered || obstacleTo(dealer, held, laying)) return aims;
  return aims.concat(dealer.slotsOf(seat).filter((zone) => canAttach(dealer, design, seat, zone)));
}

const layingBy = (dealer: Dealer, seat: Seat, answered: Play | undefined): Laying => ({
  seat,
  answered,
  hand: dealer.cardsIn(dealer.handOf(seat)),
});

function waysToLay(dealer: Dealer, seat: Seat): Move[] {
  const laying = layingBy(dealer, seat, topPlay(dealer.state));
  const moves: Move[] = [];
  for (const held of laying.hand) {
    const design = dealer.catalogue.design(held.design);
    if (!design.partners && obstacleTo(dealer, held, laying)) continue;
    const aims = design.partners ? aimsOfPartner(dealer, held, laying) : aimsOf(dealer, design, laying);
    moves.push(...movesWith('lay', idFor(held, seat), aims));
  }
  return moves;
}

function turnMoves(dealer: Dealer, seat: Seat): Move[] {
  const { state, catalogue } = dealer;
  const moves = waysToLay(dealer, seat);
  if (state.drawsLeft) for (const from of dealer.pilesOf(catalogue.deckOf(seat))) moves.push({ type: 'draw', from });
  for (const card of catalogue.book.market ? dealer.cardsIn(catalogue.market) : []) {
    if (!obstacleToBuying(dealer, card.design, seat)) moves.push({ type: 'buy', card: idFor(card, seat) });
  }
  return moves.concat({ type: 'end' });
}

/** A card can be taken back until part of its cost is paid. */
export const isUnpaid = (dealer: Dealer, play: Play): boolean =>
  play.owed === dealer.catalogue.design(play.design).cost;

export function movesOf(dealer: Dealer, seat: Seat): Move[] {
  const { state } = dealer;
  const { what, seats } = awaitedIn(state);
  if (!seats.includes(seat)) return [];
  if (state.question) return answersTo(dealer, state.question);
  if (what === 'play') return turnMoves(dealer, seat);
  if (what === 'answer') return waysToLay(dealer, seat).concat({ type: 'pass' });
  const hand = dealer.cardsIn(dealer.handOf(seat));
  const play = topPlay(state);
  if (state.choice || !play) {
    const open = hand.map((card) => idFor(card, seat)).filter((id) => !state.choice?.picked[seat].includes(id));
    return open.map((card) => ({ type: 'pick', card }));
  }
  const answered = state.stack[state.stack.length - 2];
  const moves: Move[] = isLeading(dealer, play)
    ? waysToJoin(dealer, dealer.catalogue.design(play.design), layingBy(dealer, seat, answered))
    : hand
        .filter((card) => !play.needsPartner || (card.design === play.design && !card.frozen))
        .map((card) => ({ type: play.needsPartner ? 'pair' : 'pay', card: idFor(card, seat) }));
  return state.takeBacks > 0 && isUnpaid(dealer, play) ? moves.concat({ type: 'withdraw' }) : moves;
}

export function refusalOf(dealer: Dealer, move: unknown, seat: Seat): Reason | undefined {
  const moves = movesOf(dealer, seat);
  if (moves.length === 0) return 'refused.turn';
  if (moves.some((legal) => sameData(legal, move))) return undefined;
  if (!isRecord(move) || typeof move.card !== 'number') return 'refused.illegal';
  const { state, catalogue } = dealer;
  const { what } = awaitedIn(state);
  const forSale = what === 'play' ? indexInMarket(dealer, seat, move.card) : -1;
  if (forSale >= 0) {
    return obstacleToBuying(dealer, dealer.designAt(catalogue.market, forSale).id, seat) ?? 'refused.illegal';
  }
  const laying = layingBy(dealer, seat, topPlay(state));
  const held = laying.hand[dealer.indexInHand(seat, move.card)];
  if (!held) return 'refused.illegal';
  if (what === 'partner')
    return isLeading(dealer, laying.answered as Play) ? 'cards.refused.join' : 'cards.refused.partner';
  if (what !== 'play' && what !== 'answer') return 'refused.illegal';
  const design = catalogue.design(held.design);
  if (design.partners && !held.frozen) return 'cards.refused.lonely';
  const lacksAim = aimsOf(dealer, design, laying).length === 0;
  return obstacleTo(dealer, held, laying) ?? (lacksAim ? 'cards.refused.noAim' : 'cards.refused.aim');
}
