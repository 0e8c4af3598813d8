// Carries a view forward an event at a time, from nothing but what the seat was told, and says how each is shown.
import { type DeepReadonly, replaced } from '../../../core/data.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Showing } from '../../../player/cards/game.ts';
import { boxed } from '../rules/deal.ts';
import { type Event, goesUnder, type Moved, type Player, topPlay, type View, type Why } from '../rules/state.ts';
import { type Catalogue, CENTRE } from '../rules/zones.ts';
import type { Game } from './game.ts';

/** A view, which may be from the middle of a move. Its stack and its turn are then out of date, and these stand in. */
export type Seen = DeepReadonly<View> & {
  /** The zone that the top card of the centre is aimed at, or -1. */
  readonly aim?: number;
  /** The seat whose turn it is, or the winners. */
  readonly lit?: readonly Seat[];
};

/** How long a card stays to be read: one's own, another's, and one that nobody chose. */
const READING_MS = { own: 260, other: 800, drawn: 1700 };

/** The movements that look and sound like another. */
const SHOWN_AS: Partial<Record<Why, Why>> = {
  turnUp: 'draw',
  stock: 'draw',
  look: 'draw',
  attach: 'score',
  buy: 'score',
  arrange: 'return',
  tidy: 'gather',
};

function afterMove({ zones }: Catalogue, view: Seen, { from, to, card, why }: Moved): Seen {
  const source = view.piles[from];
  const left = { count: source.count - 1, cards: source.cards?.filter(({ id }) => id !== card?.id) };
  const piles = replaced(view.piles, from, left);
  const { count, cards } = piles[to];
  const joined = cards && card && (goesUnder(zones[to].kind, why) ? [card, ...cards] : [...cards, card]);
  const { aim = topPlay(view)?.aim } = view;
  const isOver = from === CENTRE || to === CENTRE || from === aim;
  return { ...view, aim: isOver ? -1 : aim, piles: replaced(piles, to, { count: count + 1, cards: joined }) };
}

export function afterEvent(catalogue: Catalogue, view: Seen, event: Event): Seen {
  const withPlayer = (seat: Seat, changes: Partial<Player>): Seen => ({
    ...view,
    players: replaced(view.players, seat, { ...view.players[seat], ...changes }),
  });
  switch (event.type) {
    case 'moved':
      return afterMove(catalogue, view, event);
    case 'shuffled':
      return { ...view, piles: replaced(view.piles, event.zone, { ...view.piles[event.zone], cards: event.cards }) };
    case 'played':
    case 'reflected':
      return { ...view, aim: event.aim };
    case 'changed':
      return withPlayer(event.seat, { [event.counter]: (view.players[event.seat][event.counter] ?? 0) + event.by });
    case 'marked':
      return { ...view, mark: event.mark };
    case 'reversed':
      return { ...view, isReversed: !view.isReversed };
    case 'frozen': {
      const pile = view.piles[event.zone];
      const cards = pile.cards?.map((card) => (card.id === event.card?.id ? event.card : card));
      return { ...view, piles: replaced(view.piles, event.zone, { ...pile, cards }) };
    }
    case 'out':
      return withPlayer(event.seat, { out: true });
    case 'turn':
    case 'skipped':
      return { ...view, lit: [event.seat] };
    case 'ended':
      return { ...view, lit: event.winners };
    default:
      return view;
  }
}

/** The table before the deal, with every card in its deck. */
export function beforeDeal(catalogue: Catalogue, view: Seen): Seen {
  const { piles: boxes, players } = boxed(catalogue.under(view.variants), view.players.length);
  const piles = view.piles.map(({ cards }, zone) => ({ count: boxes[zone].length, cards: cards && [] }));
  return { ...view, piles, players, lit: [], aim: -1 };
}

/** The cards of a play in the centre. Default: the top one. */
function cardsOfPlay({ piles }: Seen, design: string, depth?: number): number[] {
  const cards = (piles[CENTRE].cards ?? []).filter((card) => card.design === design);
  const play = depth ?? cards[cards.length - 1]?.play;
  return cards.filter((card) => card.play === play).map(({ id }) => id);
}

export function showingOf(game: Game, event: Event, view: Seen): Showing | undefined {
  const { content, zones } = game;
  switch (event.type) {
    case 'moved':
      // The centre is cleared a play at a time.
      return {
        name: SHOWN_AS[event.why],
        group: event.from === CENTRE ? `${event.why} ${event.card?.design}` : event.why,
      };
    case 'played': {
      const whose = event.target === event.seat ? 'drawn' : event.seat === view.seat ? 'own' : 'other';
      return { stress: { cards: cardsOfPlay(view, event.design), how: 'read', ms: READING_MS[whose] } };
    }
    case 'reflected':
      return { stress: { cards: cardsOfPlay(view, event.design), how: 'turn' } };
    case 'cancelled':
      return { stress: { cards: cardsOfPlay(view, event.design, event.depth), how: 'cross' } };
    case 'changed': {
      const { seat, counter, by } = event;
      const icon = counter === 'points' ? 'star' : counter === 'coins' ? 'coin' : (content.lifePicture ?? 'heart');
      const sign = { seat, icon, value: `${by > 0 ? '+' : '−'}${Math.abs(by)}`, isGood: by > 0 };
      return { group: `${counter} ${by}`, sign: counter === 'skips' ? undefined : sign };
    }
    case 'skipped':
      return { sign: { seat: event.seat, icon: 'sleep' } };
    case 'out':
      return { sign: { seat: event.seat } };
    case 'shuffled':
      return { shuffle: `${event.zone}`, group: zones[event.zone].owner < 0 ? undefined : 'shuffle' };
    case 'acted':
    case 'protected':
    case 'named':
      return { reveal: { zone: `${game.handOf(event.seat)}`, faces: [event.design] } };
    case 'revealed':
      return { reveal: { zone: `${event.zone}`, faces: event.designs } };
    case 'ended':
      return { cheer: event.winners };
    default:
      return undefined;
  }
}
