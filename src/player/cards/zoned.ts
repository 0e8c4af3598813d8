// The part of a card board that follows from its zones alone, for a game whose rules were made with `cardRules`.
import type { Moved, Shuffled } from '../../core/cards/dealer.ts';
import { type Contents, canSee, countOf, type Zone } from '../../core/cards/zones.ts';
import { sum } from '../../core/numbers.ts';
import type { Seat } from '../../core/rules.ts';
import type { Board } from '../board.ts';
import { cardBoard } from './board.ts';
import type { CardTableGame } from './game.ts';
import type { CardUi } from './ui.ts';

interface Zoned {
  readonly seat: Seat;
  readonly piles: Readonly<Record<string, Contents>>;
}

type Derived = 'piles' | 'seatOf' | 'beforeDeal' | 'deck';

function afterMove(zones: readonly Zone[], view: Zoned, { from, to, face, card: id, seat }: Moved): Zoned {
  const changed = (zone: string, contents: Contents, by: number): Contents => {
    const isSeen = zones.some((each) => each.id === zone && canSee(each, view.seat));
    if (!isSeen || id === undefined) return { ...contents, hidden: (contents.hidden ?? 0) + by };
    return {
      cards: by > 0 ? contents.cards.concat({ id, face, seat }) : contents.cards.filter((card) => card.id !== id),
    };
  };
  const piles = { ...view.piles, [from]: changed(from, view.piles[from], -1) };
  return { ...view, piles: { ...piles, [to]: changed(to, piles[to], 1) } };
}

/** A game's own `advance` and `show` are asked only about its own events. */
export function zonedBoard<View extends Zoned, Move, Event extends { type: string }>(
  zones: readonly Zone[],
  own: Omit<CardTableGame<View, Move, Event>, Derived>,
): Board<View, Move, Event, CardUi> {
  const game = own as unknown as CardTableGame<Zoned, Move, Moved | Shuffled>;
  const board = cardBoard<Zoned, Move, Moved | Shuffled>({
    ...game,
    piles: ({ piles }) => zones.map((zone) => ({ ...zone, ...piles[zone.id] })),
    seatOf: ({ seat }) => seat,
    advance: (view, event) =>
      event.type === 'moved' ? afterMove(zones, view, event) : (game.advance?.(view, event) ?? view),
    show: (event, view) => (event.type === 'shuffled' ? { shuffle: event.zone } : game.show?.(event, view)),
    beforeDeal(view) {
      const piles: Record<string, Contents> = {};
      for (const { id } of zones) piles[id] = { cards: [] };
      piles[zones[0].id] = { cards: [], hidden: sum(zones.map(({ id }) => countOf(view.piles[id]))) };
      return { ...view, piles };
    },
  });
  return board as unknown as Board<View, Move, Event, CardUi>;
}
