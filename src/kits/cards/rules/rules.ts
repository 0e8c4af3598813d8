// The rules of a card game, made from its book and any verbs of its own.
import { hashText } from '../../../core/data.ts';
import { Random } from '../../../core/random.ts';
import { quietTurn, type Rules } from '../../../core/rules.ts';
import { act } from './acting.ts';
import { type Book, bookUnder } from './book.ts';
import { boxed, deal } from './deal.ts';
import { Dealer, type DealerFor } from './dealer.ts';
import { settle } from './flow.ts';
import { guess } from './guess.ts';
import { invariants } from './invariants.ts';
import { movesOf, refusalOf } from './moves.ts';
import { judge, rate } from './rate.ts';
import { tell, viewFor } from './secrecy.ts';
import { awaitedIn, copyState, type Event, type Move, type Setup, type State, type View } from './state.ts';
import { type CardGame, vocabularyWith } from './verbs.ts';
import type { Catalogue } from './zones.ts';

export function setupOf(book: Book, seats: number, variants: readonly string[] = []): Setup {
  const setup = { seats, edition: hashText(JSON.stringify(bookUnder(book, variants))) };
  return variants.length > 0 ? { ...setup, variants } : setup;
}

export function rulesFor(catalogue: Catalogue, verbs?: CardGame['verbs']): Rules<Setup, State, Move, Event, View> {
  const vocabulary = vocabularyWith(verbs);
  const idle = quietTurn(Random.seeded('idle'));
  const dealerFor: DealerFor = (state, turn = idle) =>
    new Dealer(catalogue.under(state.variants), vocabulary, state as State, turn);
  return {
    start({ seats, variants }, turn) {
      const state = boxed(catalogue.under(variants), seats);
      const dealer = dealerFor(variants ? { ...state, variants } : state, turn);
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
      const seconds = state.choice || state.question ? choice : what === 'answer' ? window : turn;
      return { id: state.waits, ms: seconds * 1000, move: { type: 'timeout', wait: state.waits } };
    },
    seats: (state) => state.players.length,
    moves: (state, seat) => movesOf(dealerFor(state), seat),
    refuse: (state, move, seat) => refusalOf(dealerFor(state), move, seat),
    outcome: ({ winners }) => (winners ? { winners: winners.slice() } : undefined),
    view: (state, seat) => viewFor(dealerFor(state), seat),
    tell: (event, seat) => tell(catalogue, event, seat),
    guess: (view, random) => guess(catalogue.under(view.variants), view, random),
    rate: (state, move, turn) => rate(dealerFor(copyState(state), turn), move, turn.seat),
    judge: (state, seat, since) =>
      state.turns - since.turns < state.players.length ? undefined : judge(dealerFor(state), seat),
    invariants: (state) => invariants(dealerFor(state)),
    copy: copyState,
    keepsHistory: true,
  };
}
