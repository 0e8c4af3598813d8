// What happens between one move and the next: plays resolve, players go out and the game ends.

import { NO_AIM } from '../../../core/effects/effect.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Design } from './book.ts';
import type { Dealer } from './dealer.ts';
import { effectsOf, perform } from './effects.ts';
import { restock, stow } from './market.ts';
import { canAttach } from './moves.ts';
import { answersTo } from './questions.ts';
import { awaitedIn, type Choice, isBeingLaid, type Play, topPlay } from './state.ts';
import { advance, end } from './turns.ts';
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
  const { catalogue, state } = dealer;
  const zones = dealer.slotsOf(seat).concat(dealer.handOf(seat));
  if (catalogue.book.ownDecks) zones.push(catalogue.ownZone('deck', seat), catalogue.ownZone('discard', seat));
  if (catalogue.book.ownDecks && seat === state.turn) zones.push(catalogue.played);
  for (const zone of zones) dealer.discardAll(zone);
  for (const play of dealer.state.stack) {
    play.waiting = play.waiting.filter((other) => other !== seat);
    if (play.seat === seat) play.cancelled = true;
  }
}

function takeEffect(dealer: Dealer, play: Play): void {
  const effect = effectsOf(dealer.catalogue, play)[play.done++];
  dealer.actFor(play.seat, play.target, play.isAnswer ? dealer.state.stack.length - 2 : -1);
  perform(dealer, play, effect);
  if (dealer.catalogue.book.lives === 0) return;
  for (const seat of dealer.seatsIn()) if (dealer.counter(seat, 'lives') === 0) putOut(dealer, seat);
}

/** Puts away a card of a play that is over. `slot` is the one that the play has filled or was aimed at, or -1. */
function putAway(dealer: Dealer, play: Play, index: number, slot: number): number {
  const { catalogue, state } = dealer;
  const design = dealer.designAt(CENTRE, index);
  const isFirst = dealer.cardsIn(CENTRE)[index].design === play.design && dealer.zones[slot]?.owner !== play.seat;
  const room = play.cancelled || !isFirst ? undefined : dealer.roomFor(design, play.seat);
  if (play.cause && !state.players[play.seat].out) stow(dealer, CENTRE, index, play.seat);
  else if (room !== undefined) dealer.move(CENTRE, index, room, 'score');
  else if (!play.cancelled && canAttach(dealer, design, play.seat, slot)) dealer.move(CENTRE, index, slot, 'attach');
  else if (isKeptOut(dealer, play, design)) dealer.move(CENTRE, index, catalogue.played, 'tidy');
  else dealer.discard(CENTRE, index);
  return room ?? slot;
}

/** A card from a player's own deck lies out until their turn ends, so that it cannot be drawn and played again. */
function isKeptOut({ catalogue: { book }, state }: Dealer, { seat }: Play, { deck }: Design): boolean {
  const isOwnTurn = seat === state.turn && state.phase !== 'next' && !state.players[seat].out;
  return book.ownDecks === true && isOwnTurn && !book.decks.some(({ id, returns }) => id === deck && returns);
}

function clearAway(dealer: Dealer, play: Play): void {
  const depth = dealer.state.stack.length - 1;
  let slot = dealer.catalogue.design(play.design).attaches ? play.aim : NO_AIM;
  for (let index = dealer.indexInCentre(depth); index >= 0; index = dealer.indexInCentre(depth)) {
    slot = putAway(dealer, play, index, slot);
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
    if (state.question) {
      if (answersTo(dealer, state.question).length > 0) return false;
      delete state.question;
    } else if (state.choice) {
      if (awaitedIn(state).seats.length > 0) return false;
      carryOut(dealer, state.choice);
    } else if (!play) return true;
    else if (play.cancelled || effects >= MOST_EFFECTS) clearAway(dealer, play);
    else if (isBeingLaid(play) || play.waiting.length > 0) return false;
    else if (play.done === effectsOf(dealer.catalogue, play).length) clearAway(dealer, play);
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
      (win.slots > 0 && dealer.scored(seat) >= win.slots) ||
      (win.points > 0 && dealer.counter(seat, 'points') >= win.points) ||
      (win.emptyHand && dealer.cardsIn(dealer.handOf(seat)).length === 0),
  );
  return winners.length > 0 ? winners : undefined;
}

/** Runs the game on until it needs a seat, or is over. */
export function settle(dealer: Dealer): void {
  while (!dealer.state.winners && resolve(dealer)) {
    restock(dealer);
    const winners = winnersOf(dealer);
    if (winners) end(dealer, winners);
    else if (!advance(dealer)) return;
  }
}
