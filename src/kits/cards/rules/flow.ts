// What happens between one move and the next: plays resolve, players go out, turns pass and the game ends.

import { runEffect } from '../../../core/effects/effect.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Dealer } from './dealer.ts';
import { leaders } from './places.ts';
import { awaitedIn, type Choice, isBeingLaid, type Play, topPlay } from './state.ts';
import { CENTRE } from './zones.ts';

/** Cards that draw cards that draw cards could go on for ever, so past this many effects in one move the rest are lost. */
const MOST_EFFECTS = 500;

function carryOut(dealer: Dealer, { purpose, picked }: Choice): void {
  dealer.state.choice = null;
  dealer.state.waits++;
  picked.forEach((ids, seat) => {
    for (const id of ids) {
      const index = dealer.indexInHand(seat, id);
      if (purpose === 'discard') dealer.discard(dealer.handOf(seat), index);
      else dealer.give(dealer.handOf(seat), index, dealer.seatsAfter(seat)[0] ?? seat, 'pass');
    }
  });
}

function putOut(dealer: Dealer, seat: Seat): void {
  dealer.state.players[seat].out = true;
  dealer.turn.emit({ type: 'out', seat });
  for (const zone of dealer.slotsOf(seat).concat(dealer.handOf(seat))) {
    // The order of a hand tells when each card was drawn.
    while (dealer.cardsIn(zone).length > 0) dealer.discard(zone, dealer.random.below(dealer.cardsIn(zone).length));
  }
  for (const play of dealer.state.stack) {
    play.waiting = play.waiting.filter((other) => other !== seat);
    if (play.seat === seat) play.cancelled = true;
  }
}

function takeEffect(dealer: Dealer, play: Play): void {
  const effect = dealer.catalogue.design(play.design).effects[play.done++];
  dealer.actFor(play.seat, play.target, play.isAnswer ? dealer.state.stack.length - 2 : -1);
  runEffect(dealer.vocabulary, dealer, effect, play.aim, dealer.random);
  if (dealer.catalogue.book.lives === 0) return;
  for (const seat of dealer.seatsIn()) if (dealer.counter(seat, 'lives') === 0) putOut(dealer, seat);
}

function clearAway(dealer: Dealer, play: Play): void {
  const depth = dealer.state.stack.length - 1;
  let room = play.cancelled ? undefined : dealer.roomFor(dealer.catalogue.design(play.design), play.seat);
  for (let index = dealer.indexInCentre(depth); index >= 0; index = dealer.indexInCentre(depth)) {
    if (room === undefined) dealer.discard(CENTRE, index);
    else dealer.move(CENTRE, index, room, 'score');
    room = undefined;
  }
  dealer.state.stack.pop();
  dealer.state.waits++;
}

/** Resolves choices and plays. Says whether all are done; if not, a seat is awaited. */
export function resolve(dealer: Dealer): boolean {
  const { state } = dealer;
  let effects = 0;
  for (;;) {
    const play = topPlay(state);
    if (state.choice) {
      if (awaitedIn(state).seats.length > 0) return false;
      carryOut(dealer, state.choice);
    } else if (!play) return true;
    else if (play.cancelled || effects >= MOST_EFFECTS) clearAway(dealer, play);
    else if (isBeingLaid(play) || play.waiting.length > 0) return false;
    else if (play.done === dealer.catalogue.design(play.design).effects.length) clearAway(dealer, play);
    else {
      effects++;
      takeEffect(dealer, play);
    }
  }
}

/** Who has won, once the centre is clear. If the last players go out together, nobody has. */
export function winnersOf(dealer: Dealer): Seat[] | undefined {
  const { win } = dealer.catalogue.book;
  const seats = dealer.seatsIn();
  if (seats.length <= 1) return seats;
  const winners = seats.filter(
    (seat) =>
      (win.slots > 0 && dealer.filled(seat).length >= win.slots) ||
      (win.points > 0 && dealer.counter(seat, 'points') >= win.points) ||
      (win.emptyHand && dealer.cardsIn(dealer.handOf(seat)).length === 0),
  );
  return winners.length > 0 ? winners : undefined;
}

function end({ state, turn }: Dealer, winners: Seat[]): void {
  state.winners = winners;
  turn.emit({ type: 'ended', winners });
}

function beginTurn(dealer: Dealer): void {
  const { state, catalogue } = dealer;
  const seat = state.turn;
  state.turns++;
  state.waits++;
  if (dealer.counter(seat, 'skips') > 0) {
    dealer.turn.emit({ type: 'skipped', seat });
    dealer.change(seat, 'skips', -1);
    state.phase = 'next';
    return;
  }
  dealer.turn.emit({ type: 'turn', seat });
  state.playsLeft = catalogue.book.turn.plays;
  state.takeBacks = catalogue.book.takeBacks;
  state.phase = 'draw';
  for (const { id, every } of catalogue.book.decks) if (every > 0 && state.turns % every === 0) dealer.draw(seat, id);
}

/** Takes the turn one step on. Says whether it could; if not, its player is awaited. */
function advance(dealer: Dealer): boolean {
  const { state } = dealer;
  const { turn, mostTurns } = dealer.catalogue.book;
  const phase = state.players[state.turn].out ? 'next' : state.phase;
  if (phase === 'begin') beginTurn(dealer);
  else if (phase === 'draw') {
    state.phase = 'play';
    for (let drawn = 0; drawn < turn.draw; drawn++) dealer.draw(state.turn);
  } else if (phase === 'play' && state.playsLeft > 0) return false;
  else if (phase !== 'next') {
    const extra = dealer.cardsIn(dealer.handOf(state.turn)).length - turn.keep;
    if (extra > 0) dealer.ask('discard', [state.turn], extra);
    state.phase = 'next';
  } else if (state.turns >= mostTurns) end(dealer, leaders(dealer));
  else {
    state.turn = dealer.seatsAfter(state.turn)[0];
    state.phase = 'begin';
  }
  return true;
}

/** Runs the game on until it needs a seat, or is over. */
export function settle(dealer: Dealer): void {
  while (!dealer.state.winners && resolve(dealer)) {
    const winners = winnersOf(dealer);
    if (winners) end(dealer, winners);
    else if (!advance(dealer)) return;
  }
}
