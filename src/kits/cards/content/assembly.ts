// Makes the book and the looks from a game's files.
import type { Kind, Reading, Thing } from '../../../content/kit.ts';
import { sortedByOrder } from '../../../content/kit.ts';
import { upTo } from '../../../core/numbers.ts';
import { type Book, type Design, MOST_SEATS } from '../rules/book.ts';
import type { Content } from '../view/content.ts';
import { cards, decks, slots, types } from './kinds.ts';
import type { Settings } from './settings.ts';

export type Game = Reading<Settings>;
export type CardFile = typeof cards extends Kind<infer Value> ? Thing<Value> : never;

export const inOrder = <Value extends { order?: number }>(game: Game, kind: Kind<Value>): Thing<Value>[] =>
  sortedByOrder(game.all(kind));

const indexOf = (things: Thing<unknown>[], id = things[0]?.id): number => things.findIndex((thing) => thing.id === id);

/** A card with its type's manner filled in. Its type or deck may be missing, in a game that has faults. */
export function designOf(game: Game, { id, value }: CardFile): Design {
  const allTypes = inOrder(game, types);
  const type = allTypes[indexOf(allTypes, value.type)];
  return {
    id,
    type: type?.id,
    deck: value.deck ?? inOrder(game, decks)[0]?.id,
    copies: value.copies,
    played: value.played ?? type?.value.played ?? 'turn',
    answers: value.answers ?? type?.value.answers ?? [],
    window: value.window ?? type?.value.window ?? 'nobody',
    cost: value.cost ?? type?.value.cost ?? 0,
    pair: value.pair ?? type?.value.pair ?? false,
    slots: value.slots.map((slot) => indexOf(inOrder(game, slots), slot)),
    marks: value.marks,
    effects: value.effects ?? [],
  };
}

function dealOf({ deal, dealFor }: Settings, seats: number): number[] {
  const counts = [dealFor[seats] ?? deal].flat();
  return upTo(seats).map((seat) => counts[Math.min(seat, counts.length - 1)]);
}

export function bookOf(game: Game): Book {
  const { sees, lives = 0, turn, win, mostTurns, takeBacks, seconds } = game.settings.value;
  const allTypes = inOrder(game, types);
  const slotIds = inOrder(game, slots).map(({ id }) => id);
  const slotOf = (design: Design): number => (design.slots.length === 1 ? design.slots[0] : slotIds.length);
  const designs = game.all(cards).map((card) => designOf(game, card));
  return {
    designs: designs.toSorted((a, b) => indexOf(allTypes, a.type) - indexOf(allTypes, b.type) || slotOf(a) - slotOf(b)),
    decks: inOrder(game, decks).map(({ id, value: { sees, returns, every = 0 } }) => ({ id, sees, returns, every })),
    slots: slotIds,
    sees,
    deals: upTo(MOST_SEATS + 1).map((seats) => dealOf(game.settings.value, seats)),
    lives,
    turn,
    win: { slots: win.slots ?? slotIds.length, points: win.points ?? 0, emptyHand: win.emptyHand },
    mostTurns,
    takeBacks,
    seconds,
  };
}

export function contentOf(game: Game, book: Book): Content {
  const { players, seats, lifePicture } = game.settings.value;
  const typeLooks = inOrder(game, types).map(({ id, value: { name, text, colour } }) => ({ id, name, text, colour }));
  const slotLooks = inOrder(game, slots).map(({ value: { name, picture, colour } }) => ({ name, picture, colour }));
  const lookOf = (design: Design) => {
    const { name, text, picture, face, colour } = game.all(cards)[indexOf(game.all(cards), design.id)].value;
    const usual =
      design.slots.length === 1 ? slotLooks[design.slots[0]] : typeLooks[indexOf(inOrder(game, types), design.type)];
    return { name, text, picture, face, colour: colour ?? usual.colour };
  };
  return {
    book,
    cards: book.designs.map(lookOf),
    types: typeLooks,
    decks: inOrder(game, decks).map(({ value: { name, text, colour, picture, back } }) => ({
      name,
      text,
      colour,
      picture,
      back,
    })),
    slots: slotLooks,
    seats,
    players: { ...players, usual: players.usual ?? players.fewest },
    lifePicture,
  };
}
