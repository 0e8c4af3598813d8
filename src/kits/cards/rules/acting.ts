// What each move does at once. What follows from it is in flow.ts.

import { own } from '../../../core/data.ts';
import { NO_AIM } from '../../../core/effects/effect.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Dealer } from './dealer.ts';
import { buy } from './market.ts';
import { isLeading, isUnpaid, movesOf, targetOf } from './moves.ts';
import { answer } from './questions.ts';
import { awaitedIn, isBeingLaid, type Move, type Play, topPlay } from './state.ts';
import { CENTRE } from './zones.ts';

const without = (seats: Seat[], seat: Seat): Seat[] => seats.filter((other) => other !== seat);

/** An answer uses up its seat's place in the window, unless that is one that opens again for everyone. */
function countAnswer(dealer: Dealer, answered: Play, seat: Seat): void {
  const { reopened = 0 } = answered;
  if (reopened < (dealer.catalogue.design(answered.design).repeats ?? 0)) {
    answered.reopened = reopened + 1;
    dealer.openWindow(answered);
  } else answered.waiting = without(answered.waiting, seat);
}

function countPlay({ state, catalogue }: Dealer, play: Play): void {
  const { type } = catalogue.design(play.design);
  state.playsLeft--;
  if (own(catalogue.book.turn.limits ?? {}, type) !== undefined) state.tally = (state.tally ?? []).concat(type);
  if (state.mark !== undefined) delete state.mark;
}

/** Once it has its partner and is paid for, a card is played. */
function commit(dealer: Dealer, play: Play): void {
  const { stack } = dealer.state;
  if (isBeingLaid(play)) return;
  const answered = stack[stack.length - 2];
  if (answered) countAnswer(dealer, answered, play.seat);
  else countPlay(dealer, play);
  dealer.announce(play, 'played');
}

function lay(dealer: Dealer, seat: Seat, index: number, aim: number): void {
  const hand = dealer.handOf(seat);
  const design = dealer.designAt(hand, index);
  const answered = topPlay(dealer.state);
  const play = dealer.begin(design, seat, aim, targetOf(dealer, seat, aim, answered), answered !== undefined);
  if (design.partners) play.needsPartner = aim === NO_AIM;
  dealer.move(hand, index, CENTRE, 'play');
  commit(dealer, play);
}

/** Adds a card's twin, or the card that a partner was laid for, which then takes over the play. */
function pair(dealer: Dealer, play: Play, index: number, aim: number): void {
  const { seat } = play;
  const { stack } = dealer.state;
  const design = dealer.designAt(dealer.handOf(seat), index);
  if (isLeading(dealer, play)) {
    const target = targetOf(dealer, seat, aim, stack[stack.length - 2]);
    Object.assign(play, { partner: play.design, design: design.id, aim, target });
    Object.assign(play, { owed: design.cost, needsPartner: design.pair });
  } else play.needsPartner = false;
  dealer.move(dealer.handOf(seat), index, CENTRE, 'pair');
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
  const { state } = dealer;
  const { plays, draw, drawing, drawIfIdle } = dealer.catalogue.book.turn;
  const hasChosenToDraw = drawing === 'optional' && (state.drawsLeft ?? 0) < draw;
  state.phase = 'tidy';
  if (state.playsLeft < plays || hasChosenToDraw) return;
  for (let drawn = 0; drawn < drawIfIdle; drawn++) dealer.draw(seat);
}

function takeDraw(dealer: Dealer, seat: Seat, from: number): void {
  const { state } = dealer;
  state.drawsLeft = (state.drawsLeft ?? 0) - 1;
  state.waits++;
  if (dealer.cardsIn(from).length > 0) dealer.drawFrom(from, seat);
  else dealer.draw(seat);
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
  else if (state.question) answer(dealer, state.question, move);
  else if (move.type === 'draw') takeDraw(dealer, seat, move.from);
  else if (move.type === 'buy') buy(dealer, seat, move.card);
  else if (move.type === 'end') endTurn(dealer, seat);
  else if (move.type === 'withdraw') withdraw(dealer, seat);
  else if (move.type === 'pick') {
    state.choice?.picked[seat].push(move.card);
    turn.emit({ type: 'picked', seat });
  } else if (play && move.type === 'pass') {
    play.waiting = without(play.waiting, seat);
    turn.emit({ type: 'passed', seat });
  } else if (play && move.type === 'pair') {
    pair(dealer, play, index, move.aim ?? NO_AIM);
  } else if (play) {
    dealer.discard(dealer.handOf(seat), index);
    play.owed--;
    commit(dealer, play);
  }
}
