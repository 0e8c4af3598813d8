// The result of a game: who won, how, and a few figures.
import { phrase, type Wording } from '../../../core/phrase.ts';
import type { Gauge } from '../../../player/board.ts';
import type { Game } from './game.ts';
import type { Seen } from './story.ts';

export function verdictOf(game: Game, { winners, seat }: Seen): Wording {
  if (winners?.length !== 1) return phrase(winners?.length ? 'cards.result.shared' : 'result.drawn');
  if (winners[0] === seat && !game.content.seats[seat]) return phrase('result.won');
  return phrase(winners[0] === seat ? 'cards.result.own' : 'cards.result.rival', { name: game.seatName(winners[0]) });
}

const filledBy = (game: Game, { piles }: Seen, seat: number): number =>
  game.slotsOf(seat).filter((zone) => piles[zone].count > 0 && game.counts(zone) && !piles[zone].cards?.[0].frozen)
    .length;

/** In the order that the rules look for a winner. */
export function howWon(game: Game, view: Seen): Wording {
  const { win } = game.under(view.variants).book;
  const [winner] = view.winners ?? [];
  const by = (way: string, count = 0): Wording => phrase(`cards.result.by.${way}`, { count });
  if (winner === undefined) return by('nobody');
  if (view.players.filter(({ out }) => !out).length === 1) return by('survival');
  if (win.slots > 0 && filledBy(game, view, winner) >= win.slots) return by('slots', win.slots);
  if (win.points > 0 && view.players[winner].points >= win.points) return by('points', win.points);
  return win.emptyHand && view.piles[game.handOf(winner)].count === 0 ? by('emptyHand') : by('turns', view.turns);
}

/** The figures are those of the seat on show. A lone winner is on the crest, so only joint winners are listed. */
export function resultOf(game: Game, view: Seen): { title: Wording; note: Wording; gauges: Gauge[] } {
  const { book } = game.under(view.variants);
  const { seat, turns, players } = view;
  const winners = view.winners ?? [];
  const own = players[seat];
  const figures: Array<[label: string, value: number | false]> = [
    ['turns', turns],
    ['slots', own && book.slots.length > 0 && filledBy(game, view, seat)],
    ['lives', own && book.lives > 0 && own.lives],
    ['points', own && book.win.points > 0 && own.points],
    ['hand', own && book.win.emptyHand && view.piles[game.handOf(seat)].count],
  ];
  const gauges: Gauge[] = (winners.length > 1 ? winners : []).map((winner) => ({
    label: game.seatName(winner),
    face: `portrait ${winner}`,
  }));
  for (const [label, value] of figures)
    if (typeof value === 'number') gauges.push({ label: `cards.result.${label}`, value });
  return { title: verdictOf(game, view), note: howWon(game, view), gauges };
}
