// What is said of an event, in the turn panel and to a screen reader.
import { phrase, type Wording } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Event, Moved, Play } from '../rules/state.ts';
import type { Game } from './game.ts';

function newsOfMove(game: Game, { from, to, why, card }: Moved, seat: Seat): Wording | undefined {
  const { owner } = game.zones[to];
  const values = { card: card ? game.cardName(card.design) : phrase('cards.aCard') };
  if (why === 'destroy') return phrase('cards.news.destroyed', values);
  if (owner < 0 || (game.zones[from].owner === owner && why !== 'return')) return undefined;
  const named = { ...values, name: game.seatName(owner) };
  if (why === 'draw') return owner === seat ? phrase('cards.news.drew', named) : undefined;
  if (why === 'score') return phrase('cards.news.scored', named);
  if (why === 'return') return phrase('cards.news.returned', named);
  return why === 'steal' ? phrase('cards.news.stole', named) : undefined;
}

export function newsOf(game: Game, event: Event, seat: Seat): Wording | undefined {
  if (event.type === 'moved') return newsOfMove(game, event, seat);
  if (event.type === 'revealed')
    return phrase('cards.news.revealed', { name: game.seatName(game.zones[event.zone].owner) });
  if (!('seat' in event)) return undefined;
  const name = game.seatName(event.seat);
  if (event.type === 'changed') {
    const values = { name, count: Math.abs(event.by) };
    const isUp = event.by > 0;
    if (event.counter === 'lives') return phrase(isUp ? 'cards.news.healed' : 'cards.news.hurt', values);
    if (event.counter === 'points') return phrase(isUp ? 'cards.news.gained' : 'cards.news.lost', values);
    return isUp ? phrase('cards.news.willSkip', values) : undefined;
  }
  if (event.type === 'out') return phrase('cards.news.out', { name });
  if (event.type === 'skipped') return phrase('cards.news.skipped', { name });
  if (!('design' in event)) return undefined;
  const values = { name, card: game.cardName(event.design) };
  if (event.type === 'cancelled') return phrase('cards.news.cancelled', values);
  if (event.type === 'reflected') return phrase('cards.news.reflected', values);
  return newsOfPlay(game, event, seat);
}

export function newsOfPlay(
  game: Game,
  { seat, design, target }: Pick<Play, 'seat' | 'design' | 'target'>,
  reader: Seat,
): Wording {
  const values = { name: game.seatName(seat), card: game.cardName(design) };
  if (target < 0) return phrase('cards.news.played', values);
  if (target === seat) return phrase('cards.news.turnedUp', values);
  if (target === reader) return phrase('cards.news.playedOnYou', values);
  return phrase('cards.news.playedOn', { ...values, target: game.seatName(target) });
}
