// A bot's hunch about a move, for any content: play it out as if nobody answered, and see how the table then stands.
import { sum } from '../../../core/numbers.ts';
import type { Seat } from '../../../core/rules.ts';
import { act } from './acting.ts';
import { Dealer } from './dealer.ts';
import { resolve, winnersOf } from './flow.ts';
import { indexInMarket } from './market.ts';
import { isLeading, movesOf } from './moves.ts';
import { awaitedIn, type Card, copyState, idFor, type Move, topPlay } from './state.ts';

const WIN = 1000;
/** What it is worth to be all the way to a win by slots or points, were it not a win. */
const WHOLE_WAY = 75;
/** The worth of a player's first life. The second is worth half that, and so on. */
const LIFE = 30;
const MISSED_TURN = 8;
/** The worth of a card in hand: any, one that can fill an empty slot, and one that can answer. */
const CARD = { plain: 2, scoring: 9, answering: 9 };
/** A hand of more cards than this, or than can be kept, is worth no more. */
const PLENTY = 8;
const COIN = 4;
/** A card that protects, or acts from its slot. One that was drawn into the slot is taken to be as bad. */
const STANDING_CARD = 7;
const FROZEN_CARD = 3;
/** A card that is about to be discarded anyway, or that matches the named mark. */
const TRIFLE = 0.2;
/** Of the ways to finish its own play, a bot looks at no more than this many. */
const MOST_TRIED = 12;

function worthOf(dealer: Dealer, hand: readonly Card[], index: number, seat: Seat): number {
  const { catalogue } = dealer;
  const design = catalogue.design(hand[index].design);
  if (design.slots.length > 0) {
    const room = dealer.roomFor(design, seat);
    const first = hand.findIndex((card) => dealer.roomFor(catalogue.design(card.design), seat) === room);
    return room !== undefined && first === index ? CARD.scoring : CARD.plain;
  }
  return design.answers.length > 0 ? CARD.answering : CARD.plain + 0.5;
}

/** A card that names a mark is best kept for last, and the mark to name is the one most held. */
function easeOfShedding({ catalogue, state: { mark } }: Dealer, hand: readonly Card[]): number {
  const designs = hand.map((card) => catalogue.design(card.design));
  return sum(
    designs.map(({ uses, marks }) =>
      uses?.includes('name-mark') ? CARD.scoring / 2 : marks.includes(mark ?? '') ? TRIFLE : 0,
    ),
  );
}

/** What lies in a seat's slots, apart from filling them, and what is frozen in its hand. */
function worthOfExtras(dealer: Dealer, seat: Seat): number {
  let worth = 0;
  for (const card of dealer.cardsIn(dealer.handOf(seat))) if (card.frozen) worth -= FROZEN_CARD;
  for (const zone of dealer.slotsOf(seat)) {
    for (const card of dealer.cardsIn(zone)) {
      const { protects, eachTurn, played } = dealer.catalogue.design(card.design);
      if (!card.frozen && (protects || eachTurn))
        worth += played === 'drawn' && !protects ? -STANDING_CARD : STANDING_CARD;
    }
  }
  return worth;
}

/** Another seat's cards are only guessed at, so all count alike. */
function worthOfHand(dealer: Dealer, seat: Seat, isOwn: boolean): number {
  const { win, turn } = dealer.catalogue.book;
  const hand = dealer.cardsIn(dealer.handOf(seat));
  if (win.emptyHand) return -CARD.scoring * hand.length + (isOwn ? easeOfShedding(dealer, hand) : 0);
  if (turn.discardHand) return TRIFLE * hand.length;
  const kept = Math.min(hand.length, turn.keep, PLENTY);
  if (!isOwn || kept === 0) return kept * (CARD.plain + 1);
  return (hand.reduce((sum, _, index) => sum + worthOf(dealer, hand, index, seat), 0) * kept) / hand.length;
}

function standingOf(dealer: Dealer, seat: Seat, isOwn: boolean): number {
  const { win } = dealer.catalogue.book;
  const { lives, points, skips, out, coins = 0 } = dealer.state.players[seat];
  if (out) return isOwn ? -WIN : -LIFE;
  const bySlots = win.slots > 0 ? dealer.scored(seat) / win.slots : 0;
  // Each slot is worth more than the one before, so that attacks are saved for a player who is close to winning.
  let standing = (WHOLE_WAY * bySlots * (1 + 4 * bySlots)) / 5 + (WHOLE_WAY * points) / (win.points || 20);
  for (let life = 1; life <= lives; life++) standing += LIFE / life;
  return standing + worthOfHand(dealer, seat, isOwn) - MISSED_TURN * skips + COIN * coins + worthOfExtras(dealer, seat);
}

function standingAgainstOthers(dealer: Dealer, seat: Seat): number {
  const winners = winnersOf(dealer);
  if (winners) return winners.includes(seat) ? WIN : -WIN;
  const others = dealer.state.players.map((_, other) => other).filter((other) => other !== seat);
  const standings = others.map((other) => standingOf(dealer, other, false));
  const mean = sum(standings) / standings.length;
  return standingOf(dealer, seat, true) - 0.6 * mean - 0.25 * Math.max(...standings);
}

/** A lead of this much counts as half a win. */
const HALF_A_WIN = 40;

export function judge(dealer: Dealer, seat: Seat): number {
  const lead = standingAgainstOthers(dealer, seat);
  return lead / (Math.abs(lead) + HALF_A_WIN);
}

/** A pass, or else the card that the seat can best spare. */
function meekestMove(dealer: Dealer, seat: Seat): Move {
  if (awaitedIn(dealer.state).what === 'answer') return { type: 'pass' };
  if (dealer.state.question) return movesOf(dealer, seat)[0];
  const hand = dealer.cardsIn(dealer.handOf(seat));
  const cost = (move: Move): number =>
    'card' in move ? worthOf(dealer, hand, dealer.indexInHand(seat, move.card), seat) : Infinity;
  return movesOf(dealer, seat).reduce((best, move) => (cost(move) < cost(best) ? move : best));
}

/** Whether a seat has a real choice to make in finishing a play: what its partner goes with, or what its effect takes. */
function isChoosing(dealer: Dealer, seat: Seat): boolean {
  const { question } = dealer.state;
  const play = topPlay(dealer.state);
  if (question) return question.seat === seat && question.kind !== 'order';
  return play?.seat === seat && isLeading(dealer, play);
}

function playOut(dealer: Dealer, move: Move, seat: Seat, looksAhead: boolean): number {
  act(dealer, move, seat);
  while (!resolve(dealer)) {
    if (looksAhead && isChoosing(dealer, seat)) {
      const { catalogue, vocabulary, state, turn } = dealer;
      const ways = movesOf(dealer, seat).filter(({ type }) => type !== 'withdraw');
      const tried = (way: Move) => playOut(new Dealer(catalogue, vocabulary, copyState(state), turn), way, seat, false);
      return Math.max(...ways.slice(0, MOST_TRIED).map(tried));
    }
    const [awaited] = awaitedIn(dealer.state).seats;
    act(dealer, meekestMove(dealer, awaited), awaited);
  }
  return standingAgainstOthers(dealer, seat);
}

/** The first card put back lies deepest. Good cards are buried if a rival draws next, and kept on top in one's own deck. */
function rateOrder(dealer: Dealer, [tray, deck]: readonly number[], id: number, seat: Seat): number {
  const cards = dealer.cardsIn(tray);
  const index = cards.findIndex((card) => idFor(card, seat) === id);
  const { played, price = 0 } = dealer.designAt(tray, index);
  const worth = played === 'drawn' || played === 'never' ? 0 : worthOf(dealer, cards, index, seat) + price;
  return dealer.zones[deck].owner === seat ? -worth : worth;
}

/** What a purchase is worth shows only in later turns, so a bot plays its cards, then buys the dearest, then ends. */
function rateShopping(dealer: Dealer, move: Move, seat: Seat): number {
  const { market } = dealer.catalogue;
  const ending = standingAgainstOthers(dealer, seat) - 1;
  if (move.type !== 'buy') return ending;
  const { price = 0 } = dealer.designAt(market, indexInMarket(dealer, seat, move.card));
  const after = playOut(dealer, move, seat, false);
  return Math.abs(after) === WIN ? after : ending + (price + 1) / (2 * price + 10);
}

/** The dealer's state is a copy, which this plays on. */
export function rate(dealer: Dealer, move: Move, seat: Seat): number {
  const { question } = dealer.state;
  if (move.type === 'withdraw') return -Infinity;
  if (move.type === 'choose' && question?.kind === 'order') return rateOrder(dealer, question.zones, move.card, seat);
  if (dealer.catalogue.book.market && (move.type === 'buy' || move.type === 'end'))
    return rateShopping(dealer, move, seat);
  // A draw leaves the turn open, so it is better than an end that comes to the same.
  return playOut(dealer, move, seat, true) + (move.type === 'draw' ? TRIFLE : 0);
}
