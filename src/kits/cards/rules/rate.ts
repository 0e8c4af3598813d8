// A bot's hunch about a move, for any content: play it out as if nobody answered, and see how the table then stands.
import { sum } from '../../../core/numbers.ts';
import type { Seat } from '../../../core/rules.ts';
import { act } from './acting.ts';
import type { Dealer } from './dealer.ts';
import { resolve, winnersOf } from './flow.ts';
import { movesOf } from './moves.ts';
import { awaitedIn, type Card, type Move } from './state.ts';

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

/** Another seat's cards are only guessed at, so all count alike. */
function worthOfHand(dealer: Dealer, seat: Seat, isOwn: boolean): number {
  const { win, turn } = dealer.catalogue.book;
  const hand = dealer.cardsIn(dealer.handOf(seat));
  if (win.emptyHand) return -CARD.scoring * hand.length;
  const kept = Math.min(hand.length, turn.keep, PLENTY);
  if (!isOwn || kept === 0) return kept * (CARD.plain + 1);
  return (hand.reduce((sum, _, index) => sum + worthOf(dealer, hand, index, seat), 0) * kept) / hand.length;
}

function standingOf(dealer: Dealer, seat: Seat, isOwn: boolean): number {
  const { win } = dealer.catalogue.book;
  const { lives, points, skips, out } = dealer.state.players[seat];
  if (out) return isOwn ? -WIN : -LIFE;
  const bySlots = win.slots > 0 ? dealer.filled(seat).length / win.slots : 0;
  // Each slot is worth more than the one before, so that attacks are saved for a player who is close to winning.
  let standing = (WHOLE_WAY * bySlots * (1 + 4 * bySlots)) / 5 + (WHOLE_WAY * points) / (win.points || 20);
  for (let life = 1; life <= lives; life++) standing += LIFE / life;
  return standing + worthOfHand(dealer, seat, isOwn) - MISSED_TURN * skips;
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
  const hand = dealer.cardsIn(dealer.handOf(seat));
  const cost = (move: Move): number =>
    'card' in move ? worthOf(dealer, hand, dealer.indexInHand(seat, move.card), seat) : Infinity;
  return movesOf(dealer, seat).reduce((best, move) => (cost(move) < cost(best) ? move : best));
}

/** The dealer's state is a copy, which this plays on. */
export function rate(dealer: Dealer, move: Move, seat: Seat): number {
  if (move.type === 'withdraw') return -Infinity;
  act(dealer, move, seat);
  while (!resolve(dealer)) {
    const [awaited] = awaitedIn(dealer.state).seats;
    act(dealer, meekestMove(dealer, awaited), awaited);
  }
  return standingAgainstOthers(dealer, seat);
}
