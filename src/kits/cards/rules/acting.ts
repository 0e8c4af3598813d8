// What each move does at once. What follows from it is in flow.ts.

import { NO_AIM } from '../../../core/effects/effect.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Dealer } from './dealer.ts';
import { isUnpaid, movesOf, targetOf } from './moves.ts';
import { awaitedIn, isBeingLaid, type Move, type Play, topPlay } from './state.ts';
import { CENTRE } from './zones.ts';

const without = (seats: Seat[], seat: Seat): Seat[] => seats.filter((other) => other !== seat);

/** Once it has its partner and is paid for, a card is played. It uses up a play of the turn, or its seat's one answer. */
function commit(dealer: Dealer, play: Play): void {
  const { state } = dealer;
  if (isBeingLaid(play)) return;
  const answered = state.stack[state.stack.length - 2];
  if (answered) answered.waiting = without(answered.waiting, play.seat);
  else state.playsLeft--;
  dealer.announce(play, 'played');
}

function lay(dealer: Dealer, seat: Seat, index: number, aim: number): void {
  const hand = dealer.handOf(seat);
  const design = dealer.catalogue.design(dealer.cardsIn(hand)[index].design);
  const play = dealer.begin(design, seat, aim, targetOf(dealer, aim), dealer.state.stack.length > 0);
  dealer.move(hand, index, CENTRE, 'play');
  commit(dealer, play);
}

function withdraw(dealer: Dealer, seat: Seat): void {
  const { state } = dealer;
  const depth = state.stack.length - 1;
  while (dealer.indexInCentre(depth) >= 0) dealer.give(CENTRE, dealer.indexInCentre(depth), seat, 'withdraw');
  state.stack.pop();
  state.takeBacks = Math.max(0, state.takeBacks - 1);
}

function endTurn(dealer: Dealer, seat: Seat): void {
  const { plays, drawIfIdle } = dealer.catalogue.book.turn;
  dealer.state.phase = 'tidy';
  if (dealer.state.playsLeft < plays) return;
  for (let drawn = 0; drawn < drawIfIdle; drawn++) dealer.draw(seat);
}

/** The default of every wait: an unpaid card goes back, a turn ends, a window is passed, and cards are picked by lot. */
function timeOut(dealer: Dealer): void {
  const { state } = dealer;
  const laid = topPlay(state);
  if (!state.choice && laid && isBeingLaid(laid) && isUnpaid(dealer, laid)) withdraw(dealer, laid.seat);
  const { what, seats } = awaitedIn(state);
  for (const seat of seats) {
    if (what === 'play' || what === 'answer') act(dealer, { type: what === 'play' ? 'end' : 'pass' }, seat);
    else {
      const isAwaited = (now = awaitedIn(state)): boolean => now.what === what && now.seats.includes(seat);
      while (isAwaited()) act(dealer, dealer.random.pick(movesOf(dealer, seat)), seat);
    }
  }
}

export function act(dealer: Dealer, move: Move, seat: Seat): void {
  const { state, turn } = dealer;
  const play = topPlay(state);
  const index = 'card' in move ? dealer.indexInHand(seat, move.card) : -1;
  if (move.type === 'timeout') timeOut(dealer);
  else if (move.type === 'lay') lay(dealer, seat, index, move.aim ?? NO_AIM);
  else if (move.type === 'end') endTurn(dealer, seat);
  else if (move.type === 'withdraw') withdraw(dealer, seat);
  else if (move.type === 'pick') {
    state.choice?.picked[seat].push(move.card);
    turn.emit({ type: 'picked', seat });
  } else if (play && move.type === 'pass') {
    play.waiting = without(play.waiting, seat);
    turn.emit({ type: 'passed', seat });
  } else if (play && move.type === 'pair') {
    dealer.move(dealer.handOf(seat), index, CENTRE, 'pair');
    play.needsPartner = false;
    commit(dealer, play);
  } else if (play) {
    dealer.discard(dealer.handOf(seat), index);
    play.owed--;
    commit(dealer, play);
  }
}
