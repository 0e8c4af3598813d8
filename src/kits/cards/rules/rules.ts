// The rules of a card game, made from its book and any verbs of its own.
import { hashText } from '../../../core/data.ts';
import { upTo } from '../../../core/numbers.ts';
import { Random } from '../../../core/random.ts';
import { quietTurn, type Rules } from '../../../core/rules.ts';
import { act } from './acting.ts';
import { type Book, FEWEST_SEATS, MOST_SEATS } from './book.ts';
import { Dealer, type DealerFor, freshCard } from './dealer.ts';
import { settle } from './flow.ts';
import { guess } from './guess.ts';
import { invariants } from './invariants.ts';
import { movesOf, refusalOf } from './moves.ts';
import { judge, rate } from './rate.ts';
import { tell, viewFor } from './secrecy.ts';
import { awaitedIn, copyState, type Event, type Move, type Setup, type State, type View } from './state.ts';
import { type CardGame, vocabularyWith } from './verbs.ts';
import { type Catalogue, FIRST_DECK } from './zones.ts';

export const setupOf = (book: Book, seats: number): Setup => ({ seats, edition: hashText(JSON.stringify(book)) });

/** Every card is in its deck. */
function boxed(catalogue: Catalogue, seats: number): State {
  if (!upTo(MOST_SEATS + 1).includes(seats, FEWEST_SEATS)) {
    throw new Error(`A card game has from ${FEWEST_SEATS} to ${MOST_SEATS} seats, not ${seats}.`);
  }
  const { designs, lives } = catalogue.book;
  const piles: State['piles'] = upTo(catalogue.handOf(seats)).map(() => []);
  for (const { id, deck, copies } of designs) {
    const zone = catalogue.deckCalled(deck);
    piles[zone] = piles[zone].concat(upTo(copies).map(() => freshCard(id, 0)));
  }
  const players = upTo(seats).map(() => ({ lives, points: 0, skips: 0, out: false }));
  const counts = { turns: 0, playsLeft: 0, takeBacks: 0, cardMoves: 0, waits: 0 };
  return { players, turn: 0, phase: 'begin', ...counts, stack: [], winners: null, piles, choice: null };
}

/** Cards that are played as they are drawn are passed over, and the deck is then shuffled again. */
function deal(dealer: Dealer): void {
  const { catalogue } = dealer;
  const { book } = catalogue;
  for (const deck of upTo(book.decks.length)) dealer.shuffle(FIRST_DECK + deck);
  const counts = book.deals[dealer.state.players.length];
  for (const round of upTo(Math.max(...counts))) {
    for (const seat of dealer.seatsIn().filter((other) => round < counts[other])) {
      const canBeHeld = dealer.cardsIn(FIRST_DECK).map(({ design }) => catalogue.design(design).played !== 'drawn');
      if (canBeHeld.includes(true)) dealer.give(FIRST_DECK, canBeHeld.lastIndexOf(true), seat, 'deal');
    }
  }
  dealer.shuffle(FIRST_DECK);
}

export function rulesFor(catalogue: Catalogue, verbs?: CardGame['verbs']): Rules<Setup, State, Move, Event, View> {
  const vocabulary = vocabularyWith(verbs);
  const idle = quietTurn(Random.seeded('idle'));
  const dealerFor: DealerFor = (state, turn = idle) => new Dealer(catalogue, vocabulary, state as State, turn);
  return {
    start({ seats }, turn) {
      const dealer = dealerFor(boxed(catalogue, seats), turn);
      deal(dealer);
      settle(dealer);
      return dealer.state;
    },
    play(state, move, turn) {
      const dealer = dealerFor(state, turn);
      act(dealer, move, turn.seat);
      settle(dealer);
    },
    deadline(state) {
      const { what } = awaitedIn(state);
      if (what === 'nothing') return undefined;
      const { turn, window, choice } = catalogue.book.seconds;
      const seconds = state.choice ? choice : what === 'answer' ? window : turn;
      return { id: state.waits, ms: seconds * 1000, move: { type: 'timeout', wait: state.waits } };
    },
    seats: (state) => state.players.length,
    moves: (state, seat) => movesOf(dealerFor(state), seat),
    refuse: (state, move, seat) => refusalOf(dealerFor(state), move, seat),
    outcome: ({ winners }) => (winners ? { winners: winners.slice() } : undefined),
    view: (state, seat) => viewFor(dealerFor(state), seat),
    tell: (event, seat) => tell(catalogue, event, seat),
    guess: (view, random) => guess(catalogue, view, random),
    rate: (state, move, turn) => rate(dealerFor(copyState(state), turn), move, turn.seat),
    judge: (state, seat, since) =>
      state.turns - since.turns < state.players.length ? undefined : judge(dealerFor(state), seat),
    invariants: (state) => invariants(dealerFor(state)),
    copy: copyState,
  };
}
