// Which moves are legal, and why another is not.
import { isRecord, sameData } from '../../../core/data.ts';
import { canAct, NO_AIM } from '../../../core/effects/effect.ts';
import type { Reason, Seat } from '../../../core/rules.ts';
import type { Design } from './book.ts';
import type { Dealer } from './dealer.ts';
import { awaitedIn, idFor, type Move, type Play, topPlay } from './state.ts';
import { CENTRE, DISCARD, NOBODY } from './zones.ts';

/** The seat that a card with this aim is played against, if it is laid now. */
export const targetOf = (dealer: Dealer, aim: number): Seat =>
  topPlay(dealer.state)?.seat ?? (aim === NO_AIM ? NOBODY : dealer.zones[aim].owner);

/** Where a card can be aimed. An answer has no choice: it is aimed at the card that it answers, or at its player. */
function aimsOf(dealer: Dealer, design: Design, seat: Seat): number[] {
  const { vocabulary, state, catalogue } = dealer;
  const aimed = design.effects.filter(({ where }) => where !== undefined && vocabulary.places[where].aimed);
  if (aimed.length === 0) return [NO_AIM];
  const isAtSlot = aimed.some(({ where }) => where === 'slot');
  const answered = topPlay(state);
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
    dealer.actFor(seat, targetOf(dealer, aim), state.stack.length - 1);
    return aimed.some((effect) => canAct(vocabulary, dealer, effect, aim));
  });
}

function follows(dealer: Dealer, { marks }: Design): boolean {
  const pile = dealer.cardsIn(DISCARD);
  if (marks.length === 0 || pile.length === 0) return true;
  const top = dealer.catalogue.design(pile[pile.length - 1].design).marks;
  return top.length === 0 || top.some((mark) => marks.includes(mark));
}

/** What keeps a seat from laying a card that it holds, wherever it is aimed. */
function obstacleTo(dealer: Dealer, design: Design, seat: Seat): Reason | undefined {
  const hand = dealer.cardsIn(dealer.handOf(seat));
  const answered = topPlay(dealer.state);
  if (answered && !design.answers.includes(dealer.catalogue.design(answered.design).type))
    return 'cards.refused.answer';
  if (!answered && design.played !== 'turn') return 'cards.refused.onlyAnswers';
  if (!answered && !follows(dealer, design)) return 'cards.refused.follow';
  if (design.slots.length > 0 && dealer.roomFor(design, seat) === undefined) return 'cards.refused.full';
  if (design.pair && hand.filter((card) => card.design === design.id).length < 2) return 'cards.refused.pair';
  return hand.length < (design.pair ? 2 : 1) + design.cost ? 'cards.refused.cost' : undefined;
}

function waysToLay(dealer: Dealer, seat: Seat): Move[] {
  const moves: Move[] = [];
  for (const held of dealer.cardsIn(dealer.handOf(seat))) {
    const design = dealer.catalogue.design(held.design);
    if (obstacleTo(dealer, design, seat)) continue;
    const card = idFor(held, seat);
    for (const aim of aimsOf(dealer, design, seat)) {
      moves.push(aim === NO_AIM ? { type: 'lay', card } : { type: 'lay', card, aim });
    }
  }
  return moves;
}

/** A card can be taken back until part of its cost is paid. */
export const isUnpaid = (dealer: Dealer, play: Play): boolean =>
  play.owed === dealer.catalogue.design(play.design).cost;

export function movesOf(dealer: Dealer, seat: Seat): Move[] {
  const { state } = dealer;
  const { what, seats } = awaitedIn(state);
  if (!seats.includes(seat)) return [];
  if (what === 'play' || what === 'answer')
    return waysToLay(dealer, seat).concat({ type: what === 'play' ? 'end' : 'pass' });
  const hand = dealer.cardsIn(dealer.handOf(seat));
  const play = topPlay(state);
  if (state.choice || !play) {
    const open = hand.map((card) => idFor(card, seat)).filter((id) => !state.choice?.picked[seat].includes(id));
    return open.map((card) => ({ type: 'pick', card }));
  }
  const moves: Move[] = hand
    .filter((card) => !play.needsPartner || card.design === play.design)
    .map((card) => ({ type: play.needsPartner ? 'pair' : 'pay', card: idFor(card, seat) }));
  return state.takeBacks > 0 && isUnpaid(dealer, play) ? moves.concat({ type: 'withdraw' }) : moves;
}

export function refusalOf(dealer: Dealer, move: unknown, seat: Seat): Reason | undefined {
  const moves = movesOf(dealer, seat);
  if (moves.length === 0) return 'refused.turn';
  if (moves.some((legal) => sameData(legal, move))) return undefined;
  const index = isRecord(move) && typeof move.card === 'number' ? dealer.indexInHand(seat, move.card) : -1;
  if (index < 0) return 'refused.illegal';
  const { what } = awaitedIn(dealer.state);
  if (what !== 'play' && what !== 'answer') return what === 'partner' ? 'cards.refused.partner' : 'refused.illegal';
  const design = dealer.catalogue.design(dealer.cardsIn(dealer.handOf(seat))[index].design);
  const lacksAim = aimsOf(dealer, design, seat).length === 0;
  return obstacleTo(dealer, design, seat) ?? (lacksAim ? 'cards.refused.noAim' : 'cards.refused.aim');
}
