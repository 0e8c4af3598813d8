// What the turn panel says. It is looked up by what the view says is awaited, so there is no state that it does not know.
import { phrase, type Wording } from '../../../core/phrase.ts';
import { type Awaited, topPlay } from '../rules/state.ts';
import type { Game } from './game.ts';
import { howWon, verdictOf } from './result.ts';
import type { Seen } from './story.ts';

type Asked = Exclude<Awaited['what'], 'nothing'>;

/** For the seat that is awaited, for the others, and the button that plays the card held up. */
const WORDS: Record<Asked, { own: string; other: string; confirm: string }> = {
  play: { own: 'cards.ask.play', other: 'cards.wait.play', confirm: 'cards.do.play' },
  answer: { own: 'cards.ask.answer', other: 'cards.wait.answer', confirm: 'cards.do.play' },
  partner: { own: 'cards.ask.partner', other: 'cards.wait.partner', confirm: 'cards.do.pair' },
  payment: { own: 'cards.ask.payment', other: 'cards.wait.payment', confirm: 'cards.do.discard' },
  discard: { own: 'cards.ask.discard', other: 'cards.wait.discard', confirm: 'cards.do.discard' },
  pass: { own: 'cards.ask.pass', other: 'cards.wait.pass', confirm: 'cards.do.give' },
  choose: { own: 'cards.ask.choose', other: 'cards.wait.choose', confirm: 'cards.do.choose' },
  name: { own: 'cards.ask.name', other: 'cards.wait.choose', confirm: 'cards.do.choose' },
  mark: { own: 'cards.ask.mark', other: 'cards.wait.choose', confirm: 'cards.do.choose' },
  order: { own: 'cards.ask.order', other: 'cards.wait.choose', confirm: 'cards.do.order' },
};

/** How many cards the seat has still to pick or pay. */
export function owedIn(view: Seen): number {
  const { choice, seat } = view;
  return choice ? choice.asked[seat] - choice.picked.length : (view.question?.left ?? topPlay(view)?.owed ?? 0);
}

export const confirmIn = ({ awaited: { what } }: Seen): string => WORDS[what === 'nothing' ? 'play' : what].confirm;

/** What is awaited, and of whom. */
export function promptOf(game: Game, view: Seen): Wording {
  const { what, seats } = view.awaited;
  if (what === 'nothing') return verdictOf(game, view);
  const { choice, seat } = view;
  const play = topPlay(view);
  const values = { name: game.seatName(seats[0]), card: play ? game.cardName(play.design) : '' };
  if (!seats.includes(seat)) return phrase(WORDS[what].other, { ...values, count: seats.length });
  if (what === 'partner' && play && game.design(play.design).partners) return phrase('cards.ask.join', values);
  if (what === 'play' && game.book.market) return phrase('cards.ask.open');
  const count = choice || play ? owedIn(view) : view.playsLeft;
  return phrase(WORDS[what].own, { ...values, count });
}

function noteOnTurn(game: Game, { moves, mark, players, seat }: Seen): Wording | undefined {
  const { coins } = players[seat];
  const count = (type: string): number => moves.filter((move) => move.type === type).length;
  if (coins) return phrase('cards.note.coins', { count: coins });
  if (count('draw') > 1) return phrase('cards.note.draw');
  if (count('lay') + count('buy') === 0) return phrase('cards.note.none');
  if (game.book.market) return phrase('cards.note.market');
  return mark === undefined ? undefined : phrase('cards.markToMatch', { mark: game.markName(mark) });
}

/** A second line, which says why. Without one, the panel shows what has just happened. */
export function noteOf(game: Game, view: Seen): Wording | undefined {
  const { awaited, moves, choice, takeBacks } = view;
  const play = topPlay(view);
  if (awaited.what === 'nothing') return howWon(game, view);
  if (moves.length === 0 || awaited.what === 'answer') return undefined;
  if (choice && !play) return phrase('cards.note.limit', { count: game.under(view.variants).book.turn.keep });
  // A tray hides the card that has asked for it.
  if (view.question && play && game.look(play.design).text) return game.cardLine(play.design);
  if ((choice || view.question) && play) return phrase('cards.note.cause', { card: game.cardName(play.design) });
  if (!play) return noteOnTurn(game, view);
  const canWithdraw = moves.some(({ type }) => type === 'withdraw');
  return phrase(canWithdraw ? 'cards.note.takeBacks' : 'cards.note.noTakeBack', { count: takeBacks });
}
