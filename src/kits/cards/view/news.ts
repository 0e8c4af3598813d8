// What is said of an event: in the turn panel, in the history and to a screen reader. The reader is always "you".
import { phrase, type Values, type Wording } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import type { News } from '../../../player/cards/game.ts';
import type { Event, Moved, Why } from '../rules/state.ts';
import type { Game } from './game.ts';

/** A line about a seat. Each has a twin under `cards.you`, for when that seat is the reader's. */
type About = (seat: Seat, line: string, values?: Values) => Wording;

const GAINS: Partial<Record<Why, string>> = {
  score: 'scored',
  return: 'returned',
  steal: 'stole',
  pass: 'received',
  buy: 'bought',
  attach: 'attached',
};

function newsOfMove(game: Game, about: About, { from, to, why, card }: Moved, reader: Seat): Wording | undefined {
  const [source, { owner }] = [game.zones[from], game.zones[to]];
  const values = { card: card ? game.cardName(card.design) : phrase('cards.aCard') };
  if (why === 'destroy') return phrase('cards.news.destroyed', values);
  if (why === 'turnUp') return phrase('cards.news.first', values);
  if (why === 'arrange') return about(source.owner, 'arranged', values);
  if (why === 'pair' && card && !game.design(card.design).pair) return about(source.owner, 'added', values);
  if (why === 'withdraw') return about(owner, 'returned', values);
  if (why === 'discard' && source.owner >= 0) return about(source.owner, 'discarded', values);
  if (owner < 0 || (source.owner === owner && why !== 'return' && why !== 'draw')) return undefined;
  if (why === 'draw')
    return phrase(owner === reader ? 'cards.news.drew' : 'cards.news.otherDrew', {
      ...values,
      name: game.seatName(owner),
    });
  if (why === 'steal' && source.owner === reader) return about(owner, 'stoleYours', values);
  const line = GAINS[why];
  return line ? about(owner, line, values) : undefined;
}

function newsOfChange(about: About, { seat, counter, by }: Extract<Event, { type: 'changed' }>): Wording | undefined {
  const [down, up] = { lives: ['hurt', 'healed'], points: ['lost', 'gained'], skips: ['', 'willSkip'], coins: [] }[
    counter
  ];
  const line = by > 0 ? up : down;
  return line ? about(seat, line, { count: Math.abs(by) }) : undefined;
}

export function newsOf(game: Game, event: Event, reader: Seat): News | Wording | undefined {
  const about: About = (seat, line, values) =>
    phrase(`cards.${seat === reader ? 'you' : 'news'}.${line}`, { ...values, name: game.seatName(seat) });
  switch (event.type) {
    case 'moved': {
      const line = newsOfMove(game, about, event, reader);
      const isGiven = /pass|steal/.test(event.why) && event.to === game.handOf(reader);
      return line && isGiven ? { line, received: event.card?.id } : line;
    }
    case 'changed':
      return newsOfChange(about, event);
    case 'revealed':
      return { line: about(game.zones[event.zone].owner, 'revealed'), faces: event.designs };
    case 'out':
    case 'skipped':
    case 'stopped':
      return about(event.seat, event.type);
    case 'acted':
    case 'protected':
    case 'named':
    case 'lacked':
      return about(event.seat, event.type, { card: game.cardName(event.design) });
    case 'marked':
      return about(event.seat, 'marked', { mark: game.markName(event.mark) });
    case 'frozen': {
      const card = event.card ? game.cardName(event.card.design) : phrase('cards.aCard');
      return about(game.zones[event.zone].owner, 'frozen', { card });
    }
    case 'reversed':
      return phrase('cards.news.reversed');
    case 'split':
    case 'joined':
      return phrase(`cards.news.${event.type}`, { deck: game.zoneName(event.zone) });
    case 'cancelled':
      return phrase('cards.news.cancelled', { card: game.cardName(event.design), name: game.seatName(event.seat) });
    case 'reflected':
      return about(event.seat, 'reflected', { card: game.cardName(event.design) });
    case 'played': {
      const { seat, design, target } = event;
      const card = game.cardName(design);
      if (target === seat) return { line: about(seat, 'turnedUp', { card }), faces: [design] };
      if (target < 0 || target === reader) return about(seat, target < 0 ? 'played' : 'playedOnYou', { card });
      return about(seat, 'playedOn', { card, target: game.seatName(target) });
    }
    default:
      return undefined;
  }
}
