// Makes the book and the looks from a game's files.
import type { Kind, Reading, Thing } from '../../../content/kit.ts';
import { sortedByOrder } from '../../../content/kit.ts';
import { own, throughJson } from '../../../core/data.ts';
import { upTo } from '../../../core/numbers.ts';
import { type Book, type Design, everyEffectOf, MOST_SEATS, type Variant } from '../rules/book.ts';
import { type CardGame, REPLACEABLE_VERBS } from '../rules/verbs.ts';
import type { Content } from '../view/content.ts';
import { cards, decks, marks, slots, types } from './kinds.ts';
import type { Settings } from './settings.ts';
import { variants } from './variants.ts';

export type Game = Reading<Settings>;
export type CardFile = typeof cards extends Kind<infer Value> ? Thing<Value> : never;

export const inOrder = <Value extends { order?: number }>(game: Game, kind: Kind<Value>): Thing<Value>[] =>
  sortedByOrder(game.all(kind));

const indexOf = (things: Thing<unknown>[], id = things[0]?.id): number => things.findIndex((thing) => thing.id === id);

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

const copiesIn = ({ value: { copies, each } }: CardFile): number => copies ?? (each ? 0 : 1);

/** The file that a design comes from. */
export const fileOf = (game: Game, { id, card = id }: Design): CardFile =>
  game.all(cards)[indexOf(game.all(cards), card)];

/** A card with its type's manner filled in. Its type or deck may be missing, in a game that has faults. */
function designOf(game: Game, card: CardFile): Design {
  const { id, value } = card;
  const allTypes = inOrder(game, types);
  const type = allTypes[indexOf(allTypes, value.type)];
  return {
    id,
    type: type?.id,
    deck: value.deck ?? inOrder(game, decks)[0]?.id,
    copies: value.variant === undefined ? copiesIn(card) : 0,
    played: value.played ?? type?.value.played ?? 'turn',
    answers: value.answers ?? type?.value.answers ?? [],
    window: value.window ?? type?.value.window ?? 'nobody',
    cost: value.cost ?? type?.value.cost ?? 0,
    pair: value.pair ?? type?.value.pair ?? false,
    slots: value.slots.map((slot) => indexOf(inOrder(game, slots), slot)),
    marks: value.marks,
    effects: value.effects ?? [],
    asAnswer: value.asAnswer,
    whenBought: value.whenBought,
    eachTurn: value.eachTurn,
    each: value.each,
    price: value.price,
    repeats: value.repeats ?? type?.value.repeats,
    partners: value.partners ?? type?.value.partners,
    boost: value.boost ?? type?.value.boost,
    attaches: value.attaches ?? type?.value.attaches,
    needsPartner: value.needsPartner ?? type?.value.needsPartner,
    protects: value.protects,
  };
}

function designsOf(game: Game, card: CardFile, ownVerbs: CardGame['verbs'] = {}): Design[] {
  const plain = designOf(game, card);
  const verbs = new Set(everyEffectOf(plain).map(({ verb }) => verb));
  const uses = [...verbs].filter((verb) => Object.hasOwn(REPLACEABLE_VERBS, verb) && !Object.hasOwn(ownVerbs, verb));
  const design = { ...plain, uses: unlessEmpty(uses) };
  const withMark = (mark: string): Design => ({
    ...design,
    id: `${card.id}-${mark}`,
    card: card.id,
    marks: [mark, ...design.marks],
  });
  return card.value.inEach?.map(withMark) ?? [design];
}

/** For each number of seats, from 0, what each is dealt. */
const dealsOf = (deal: Settings['deal'], dealFor: Settings['dealFor'] = {}): number[][] =>
  upTo(MOST_SEATS + 1).map((seats) => {
    const counts = [dealFor[seats] ?? deal].flat();
    return upTo(seats).map((seat) => counts[Math.min(seat, counts.length - 1)]);
  });

function variantsOf(game: Game, designs: readonly Design[]): Variant[] {
  return inOrder(game, variants).map(({ id, value: { copies, deal, lives, mostTurns, turn, win } }) => {
    const counts = designs.flatMap((design) => {
      const card = fileOf(game, design);
      const count = own(copies, card.id) ?? (card.value.variant === id ? copiesIn(card) : undefined);
      return count === undefined ? [] : [[design.id, count] as const];
    });
    const rest = throughJson({ deals: deal === undefined ? undefined : dealsOf(deal), lives, mostTurns });
    return { id, copies: Object.fromEntries(counts), turn, win, rest };
  });
}

function groupsOf(game: Game): Book['groups'] {
  const grouped = inOrder(game, marks).filter(({ value }) => value.group !== undefined);
  const groups = Map.groupBy(grouped, ({ value }) => value.group);
  const entries = unlessEmpty([...groups].map(([group, members]) => [group, members.map(({ id }) => id)]));
  return entries && Object.fromEntries(entries);
}

/** A hand is sorted by type and then by slot, but cards that come in every colour are sorted by that first. */
function sortedDesigns(game: Game, ownVerbs: CardGame['verbs']): Design[] {
  const [allTypes, allMarks] = [inOrder(game, types), inOrder(game, marks)];
  const markOf = (design: Design): number => (design.card ? indexOf(allMarks, design.marks[0]) : allMarks.length);
  const slotOf = (design: Design): number => (design.slots.length === 1 ? design.slots[0] : game.all(slots).length);
  return game
    .all(cards)
    .flatMap((card) => designsOf(game, card, ownVerbs))
    .toSorted(
      (a, b) => markOf(a) - markOf(b) || indexOf(allTypes, a.type) - indexOf(allTypes, b.type) || slotOf(a) - slotOf(b),
    );
}

export function bookOf(game: Game, ownVerbs: CardGame['verbs']): Book {
  const { sees, deal, dealFor, lives = 0, turn, win, mostTurns, takeBacks, seconds, market } = game.settings.value;
  const [allDecks, allSlots] = [inOrder(game, decks), inOrder(game, slots)];
  const spare = upTo(allSlots.length).filter((slot) => !allSlots[slot].value.counts);
  const designs = sortedDesigns(game, ownVerbs);
  return {
    designs,
    decks: allDecks.map(({ id, value: { sees, returns, every = 0 } }) => ({ id, sees, returns, every })),
    slots: allSlots.map(({ id }) => id),
    sees,
    deals: dealsOf(deal, dealFor),
    lives,
    turn,
    win: { slots: win.slots ?? allSlots.length - spare.length, points: win.points ?? 0, emptyHand: win.emptyHand },
    mostTurns,
    takeBacks,
    seconds,
    spare: unlessEmpty(spare),
    turnUp: game.settings.value.turnUp,
    groups: groupsOf(game),
    ownDecks: game.settings.value.ownDecks,
    market: market && { ...market, deck: market.deck ?? allDecks[0]?.id },
    variants: unlessEmpty(variantsOf(game, designs)),
  };
}

export function contentOf(game: Game, book: Book): Content {
  const { players, seats, lifePicture } = game.settings.value;
  const typeLooks = inOrder(game, types).map(({ id, value: { name, text, colour } }) => ({ id, name, text, colour }));
  const slotLooks = inOrder(game, slots).map(({ value: { name, picture, colour } }) => ({ name, picture, colour }));
  const markLooks = inOrder(game, marks).map(({ id, value: { name, picture, colour } }) => ({
    id,
    name,
    picture,
    colour,
  }));
  const lookOf = (design: Design) => {
    const { name, text, picture, face, colour } = fileOf(game, design).value;
    const marked = markLooks.find((mark) => mark.colour && design.marks.includes(mark.id));
    const usual =
      design.slots.length === 1 ? slotLooks[design.slots[0]] : typeLooks[indexOf(inOrder(game, types), design.type)];
    return { name, text, picture, face, colour: colour ?? marked?.colour ?? usual.colour };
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
    marks: markLooks,
    variants: inOrder(game, variants).map(({ id, value: { name, text, on } }) => ({ id, name, text, on })),
    seats,
    players: { ...players, usual: players.usual ?? players.fewest },
    lifePicture,
  };
}
