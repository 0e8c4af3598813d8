// What the turn panel says. It is looked up by what the view says is awaited, so there is no state that it does not know.
import { phrase, type Wording } from '../../../core/phrase.ts';
import { type Awaited, type Move, topPlay } from '../rules/state.ts';
import type { Game, Ui } from './game.ts';
import { newsOfPlay } from './news.ts';
import { aimsFor, movesWith } from './scene.ts';
import type { Seen } from './tableau.ts';

type Asked = Exclude<Awaited['what'], 'nothing'>;

/** For the seat that is awaited, for the others, and the button that plays the card held up. */
const WORDS: Record<Asked, { own: string; other: string; confirm: string }> = {
  play: { own: 'cards.ask.play', other: 'cards.wait.play', confirm: 'cards.do.play' },
  answer: { own: 'cards.ask.answer', other: 'cards.wait.answer', confirm: 'cards.do.play' },
  partner: { own: 'cards.ask.partner', other: 'cards.wait.partner', confirm: 'cards.do.pair' },
  payment: { own: 'cards.ask.payment', other: 'cards.wait.payment', confirm: 'cards.do.discard' },
  discard: { own: 'cards.ask.discard', other: 'cards.wait.discard', confirm: 'cards.do.discard' },
  pass: { own: 'cards.ask.pass', other: 'cards.wait.pass', confirm: 'cards.do.give' },
};

const DECLINES = { end: 'cards.do.end', pass: 'cards.do.pass', withdraw: 'cards.do.withdraw' };

export function verdictOf(game: Game, { winners, seat }: Seen): Wording {
  if (winners?.length !== 1) return phrase(winners?.length ? 'cards.result.shared' : 'result.drawn');
  return phrase(winners[0] === seat ? 'cards.result.own' : 'cards.result.rival', { name: game.seatName(winners[0]) });
}

/** What is awaited, and of whom. */
export function promptOf(game: Game, view: Seen): Wording {
  const { what, seats } = view.awaited;
  if (what === 'nothing') return verdictOf(game, view);
  const { choice, seat } = view;
  const play = topPlay(view);
  const values = { name: game.seatName(seats[0]), card: play ? game.cardName(play.design) : '' };
  if (!seats.includes(seat)) return phrase(WORDS[what].other, { ...values, count: seats.length });
  const count = choice ? choice.asked[seat] - choice.picked.length : play ? play.owed : view.playsLeft;
  return phrase(WORDS[what].own, { ...values, count });
}

/** A second line: how to go on with the card held up, or else what has happened. */
export function noteOf(game: Game, view: Seen, { held, news }: Ui): Wording | undefined {
  const play = topPlay(view);
  if (aimsFor(view, held).length > 1) return phrase('cards.note.aim');
  if (view.awaited.what === 'answer' && play) return newsOfPlay(game, play, view.seat);
  if (movesWith(view, held).length > 0) return phrase('cards.note.confirm');
  if (view.awaited.what === 'play' && view.moves.length === 1) return phrase('cards.note.none');
  return news;
}

/** The move that plays no card: ending the turn, passing, or taking a card back. */
export function declineIn(view: Seen): { move: Move; label: string } | undefined {
  for (const move of view.moves) {
    if (move.type === 'end' || move.type === 'pass' || move.type === 'withdraw')
      return { move, label: DECLINES[move.type] };
  }
  return undefined;
}

/** The move of the card held up, if it has just one. */
export function confirmIn(view: Seen, { held }: Ui): { move: Move; label: string } | undefined {
  const moves = movesWith(view, held);
  const { what } = view.awaited;
  return moves.length === 1 && what !== 'nothing' ? { move: moves[0], label: WORDS[what].confirm } : undefined;
}
