// A tableau is what is drawn of a view. Events carry one forward a step at a time, so that every moment of a long move
// has a scene of its own, made from nothing but what the seat was told.
import type { DeepReadonly } from '../../../core/data.ts';
import { replaced } from '../../../core/data.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Event, type Moved, type Player, type SeenPile, topPlay, type View } from '../rules/state.ts';
import { type Catalogue, CENTRE } from '../rules/zones.ts';

export type Seen = DeepReadonly<View>;

export interface Tableau {
  readonly seat: Seat;
  readonly piles: readonly SeenPile[];
  readonly players: readonly Readonly<Player>[];
  /** The seats that are lit: the one whose turn it is, or the winners. */
  readonly lit: readonly Seat[];
  /** The seats that are shown to be thinking. */
  readonly thinking: readonly Seat[];
  /** The zone that the top card of the centre is aimed at, or -1. */
  readonly aim: number;
  /** Cards of the seat's hand, by id. */
  readonly playable: readonly number[];
  readonly picked: readonly number[];
}

export function tableauOf(view: Seen): Tableau {
  const playable: number[] = [];
  for (const move of view.moves) if ('card' in move) playable.push(move.card);
  return {
    seat: view.seat,
    piles: view.piles,
    players: view.players,
    lit: view.winners ?? [view.turn],
    thinking: view.awaited.what === 'play' ? [] : view.awaited.seats,
    aim: topPlay(view)?.aim ?? -1,
    playable,
    picked: view.choice?.picked ?? [],
  };
}

function afterMove({ zones }: Catalogue, tableau: Tableau, { from, to, card }: Moved): Tableau {
  const source = tableau.piles[from];
  const left = { count: source.count - 1, cards: source.cards?.filter(({ id }) => id !== card?.id) };
  const piles = replaced(tableau.piles, from, left);
  const { count, cards } = piles[to];
  const joined = cards && card && (zones[to].kind === 'deck' ? [card, ...cards] : [...cards, card]);
  const aim = from === CENTRE || to === CENTRE || from === tableau.aim ? -1 : tableau.aim;
  return { ...tableau, aim, piles: replaced(piles, to, { count: count + 1, cards: joined }) };
}

export function afterEvent(catalogue: Catalogue, tableau: Tableau, event: Event): Tableau {
  const withPlayer = (seat: Seat, changes: Partial<Player>): Tableau => ({
    ...tableau,
    players: replaced(tableau.players, seat, { ...tableau.players[seat], ...changes }),
  });
  switch (event.type) {
    case 'moved':
      return afterMove(catalogue, tableau, event);
    case 'shuffled':
      return {
        ...tableau,
        piles: replaced(tableau.piles, event.zone, { ...tableau.piles[event.zone], cards: event.cards }),
      };
    case 'played':
    case 'reflected':
      return { ...tableau, aim: event.aim };
    case 'changed':
      return withPlayer(event.seat, { [event.counter]: tableau.players[event.seat][event.counter] + event.by });
    case 'out':
      return withPlayer(event.seat, { out: true });
    case 'turn':
    case 'skipped':
      return { ...tableau, lit: [event.seat] };
    case 'ended':
      return { ...tableau, lit: event.winners };
    default:
      return tableau;
  }
}

/** The table before the deal, with every card in its deck. */
export function beforeDeal(catalogue: Catalogue, view: Seen): Tableau {
  const { designs, lives } = catalogue.book;
  const piles = view.piles.map(({ cards }, zone) => {
    const own = designs.filter(({ deck }) => catalogue.deckCalled(deck) === zone);
    return { count: own.reduce((sum, { copies }) => sum + copies, 0), cards: cards && [] };
  });
  const players = view.players.map(() => ({ lives, points: 0, skips: 0, out: false }));
  return { seat: view.seat, piles, players, lit: [], thinking: [], aim: -1, playable: [], picked: [] };
}
