// The course of a turn: how it begins, its draws, the tidying up, and who is next.
import type { Seat } from '../../../core/rules.ts';
import type { Dealer } from './dealer.ts';
import { leaders } from './places.ts';

export function end({ state, turn }: Dealer, winners: Seat[]): void {
  state.winners = winners;
  turn.emit({ type: 'ended', winners });
}

/** The cards in a seat's slots that act each turn. The last on the stack acts first, so they go on in reverse. */
function wakeSlots(dealer: Dealer, seat: Seat): void {
  for (const zone of dealer.filled(seat).reverse()) {
    for (const card of dealer.cardsIn(zone)) {
      const design = dealer.catalogue.design(card.design);
      if (design.eachTurn && !card.frozen) dealer.trigger(design, seat, 'eachTurn', zone);
    }
  }
}

function beginTurn(dealer: Dealer): void {
  const { state, catalogue } = dealer;
  const { turn, takeBacks, market, decks } = catalogue.book;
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
  state.playsLeft = turn.plays;
  state.takeBacks = takeBacks;
  if (market) state.buysLeft = market.buys;
  state.phase = 'draw';
  wakeSlots(dealer, seat);
  for (const { id, every } of decks) if (every > 0 && state.turns % every === 0) dealer.draw(seat, id);
}

/** While the deck is split, its player must say which pile to draw from, so the draws wait for them. */
function openDraws(dealer: Dealer): void {
  const { state, catalogue } = dealer;
  const { draw, drawing = 'first' } = catalogue.book.turn;
  state.phase = 'play';
  if (drawing !== 'first' || dealer.pilesOf(catalogue.deckOf(state.turn)).length > 1) state.drawsLeft = draw;
  else for (let drawn = 0; drawn < draw; drawn++) dealer.draw(state.turn);
}

function tidy(dealer: Dealer): void {
  const { state, catalogue } = dealer;
  const { turn, market, ownDecks } = catalogue.book;
  const hand = dealer.handOf(state.turn);
  if (state.drawsLeft && turn.drawing !== 'optional') {
    // One at a time, since a card may act as it is drawn.
    state.phase = 'tidy';
    state.drawsLeft--;
    dealer.draw(state.turn);
    return;
  }
  state.phase = 'next';
  if (ownDecks) dealer.discardAll(catalogue.played, 'tidy');
  if (turn.discardHand) dealer.discardAll(hand, 'tidy');
  if (market && !market.keepCoins) state.players[state.turn].coins = 0;
  for (let held = dealer.cardsIn(hand).length; held < (turn.drawUpTo ?? 0); held++) dealer.draw(state.turn);
  const extra = dealer.cardsIn(hand).length - turn.keep;
  if (extra > 0) dealer.ask('discard', [state.turn], extra);
}

function passOn(dealer: Dealer): void {
  const { state } = dealer;
  for (const zone of dealer.slotsOf(state.turn).concat(dealer.handOf(state.turn))) {
    dealer.cardsIn(zone).forEach(({ frozen }, index) => {
      if (frozen) dealer.freeze(zone, index, frozen - 1);
    });
  }
  for (const count of ['drawsLeft', 'buysLeft', 'tally'] as const) if (count in state) delete state[count];
  state.turn = dealer.seatsAfter(state.turn)[0];
  state.phase = 'begin';
}

/** Takes the turn one step on. Says whether it could; if not, its player is awaited. */
export function advance(dealer: Dealer): boolean {
  const { state } = dealer;
  const phase = state.players[state.turn].out ? 'next' : state.phase;
  if (phase === 'begin') beginTurn(dealer);
  else if (phase === 'draw') openDraws(dealer);
  else if (phase === 'play' && (state.playsLeft > 0 || state.buysLeft)) return false;
  else if (phase !== 'next') tidy(dealer);
  else if (state.turns >= dealer.catalogue.book.mostTurns) end(dealer, leaders(dealer));
  else passOn(dealer);
  return true;
}
