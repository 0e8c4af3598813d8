// Rules for a game of cards. From who sees each zone come the view, what is told, the bots' guesses and a count of the pack.
import { copyData, type DeepReadonly, sameData } from '../data.ts';
import type { Random } from '../random.ts';
import type { Reason, Rules, Seat, Stamped, Turn } from '../rules.ts';
import { unlessThrown } from '../thrown.ts';
import { type Cards, Dealer, freshTag, type Moved, type Shuffled } from './dealer.ts';
import { type Contents, canSee, type Zone } from './zones.ts';

/** A game's own fields, which every seat may know, and the cards. */
export type CardState<Own> = Own & Cards;

export type CardView<Own, Move> = Own & { seat: Seat; moves: Move[]; piles: Record<string, Contents> };

export type CardEvent<Own = never> = Own | Moved | Shuffled;

type Kept = 'moves' | 'outcome' | 'deadline' | 'rate' | 'judge' | 'invariants';

export interface CardRules<Setup, Own, Move, Event>
  extends Pick<Rules<Setup, CardState<Own>, Move, CardEvent<Event>>, Kept> {
  readonly seats: number;
  readonly zones: readonly Zone[];
  /** The face of every card. They begin in the first zone. */
  readonly pack: readonly string[];
  /** The game's own fields, before the deal. */
  fields(setup: Setup): Own;
  start(state: CardState<Own>, dealer: Dealer, turn: Turn<Event>): void;
  /** A better reason than the usual one why a move is not among `moves`. The move may be any JSON object. */
  explain?(state: DeepReadonly<CardState<Own>>, move: Move, seat: Seat): Reason | undefined;
  play(state: CardState<Own>, move: Move, dealer: Dealer, turn: Turn<Event>): void;
}

/** What is left of a list of faces once each of another is taken from it. */
function without(faces: readonly string[], taken: readonly string[]): string[] {
  const owed = new Map<string, number>();
  for (const face of taken) owed.set(face, (owed.get(face) ?? 0) + 1);
  return faces.filter((face) => {
    const count = owed.get(face) ?? 0;
    owed.set(face, count - 1);
    return count <= 0;
  });
}

function contentsOf({ piles, tags }: DeepReadonly<Cards>, zone: Zone, seat: Seat): Contents {
  if (!canSee(zone, seat)) return { cards: [], hidden: piles[zone.id].length };
  const cards = tags[zone.id].map(({ ids, by }, index) => {
    const card = { id: ids[seat + 1], face: piles[zone.id][index] };
    return zone.kind === 'trick' ? { ...card, seat: by } : card;
  });
  return { cards };
}

/** The cards that a seat cannot see are dealt afresh to the zones that it cannot see. */
function guessCards(seen: Record<string, Contents>, pack: readonly string[], seats: number, random: Random): Cards {
  const zones = Object.keys(seen);
  const shown: string[] = [];
  for (const zone of zones) for (const { face = '' } of seen[zone].cards) shown.push(face);
  const unseen = random.shuffle(without(pack, shown));
  const cards: Cards = { piles: {}, tags: {}, lastId: 0 };
  const unknown = freshTag(0, seats);
  for (const zone of zones) {
    const dealt = unseen.splice(0, seen[zone].hidden ?? 0);
    const known = seen[zone].cards;
    cards.piles[zone] = dealt.concat(known.map(({ face = '' }) => face));
    cards.tags[zone] = dealt
      .map(() => unknown)
      .concat(known.map(({ id, seat = -1 }) => ({ ids: unknown.ids.map(() => id), by: seat })));
    for (const { id } of known) cards.lastId = Math.max(cards.lastId, id);
  }
  return cards;
}

function miscounts({ piles }: DeepReadonly<Cards>, pack: readonly string[]): string[] {
  const present = Object.keys(piles).reduce<string[]>((all, zone) => all.concat(piles[zone]), []);
  const lost = without(pack, present).map((face) => `${face} is lost`);
  return lost.concat(without(present, pack).map((face) => `There is one ${face} too many`));
}

export function cardRules<Setup, Own, Move, Event extends { type: string } = never>(
  game: CardRules<Setup, Own, Move, Event>,
): Rules<Setup, CardState<Own>, Move, CardEvent<Event>, CardView<Own, Move>> {
  type State = CardState<Own>;
  const { seats, zones, pack, fields, explain, ...kept } = game;
  const byId = new Map(zones.map((zone) => [zone.id, zone]));
  const zoneCalled = (id: string): Zone => {
    const zone = byId.get(id);
    if (!zone) throw new Error(`There is no zone "${id}". There are ${zones.map((each) => each.id).join(', ')}.`);
    return zone;
  };
  const dealerFor = (state: State, turn: Turn<CardEvent<Event>>) => new Dealer(zoneCalled, seats, state, turn);
  return {
    ...kept,
    seats: () => seats,
    keepsHistory: true,

    start(setup, turn) {
      const state: State = { ...fields(setup), piles: {}, tags: {}, lastId: pack.length };
      zones.forEach(({ id }, index) => {
        (state as Cards).piles[id] = index === 0 ? pack.slice() : [];
        (state as Cards).tags[id] = index === 0 ? pack.map((_, card) => freshTag(card + 1, seats)) : [];
      });
      game.start(state, dealerFor(state, turn), turn);
      return state;
    },

    play: (state, move, turn) => game.play(state, move, dealerFor(state, turn), turn),

    refuse(state, move, seat) {
      const moves = game.moves(state, seat);
      if (moves.some((legal) => sameData(legal, move))) return undefined;
      if (moves.length === 0) return 'refused.turn';
      // A move from outside may have any shape, which `explain` need not be ready for.
      return unlessThrown(() => explain?.(state, move, seat)) ?? 'refused.illegal';
    },

    copy(state) {
      const { piles, tags, ...own } = state as State;
      return Object.assign(copyData(own), { piles: { ...piles }, tags: { ...tags } }) as State;
    },

    view(state, seat) {
      const { piles: _piles, tags: _tags, lastId: _lastId, ...own } = state as State;
      const piles: Record<string, Contents> = {};
      for (const zone of zones) piles[zone.id] = contentsOf(state as State, zone, seat);
      const moves = seat < 0 || game.outcome(state) ? [] : game.moves(state, seat);
      return Object.assign(copyData(own) as Own & object, { seat, moves, piles });
    },

    tell(event, seat) {
      if (event.type !== 'moved') return event;
      const { face, ids = [], ...told } = event as Stamped<Moved>;
      const isSeen = [told.from, told.to].some((zone) => canSee(zoneCalled(zone), seat));
      return isSeen ? { ...told, face, card: ids[seat + 1] } : told;
    },

    guess(view, random) {
      const { seat: _seat, moves: _moves, piles, ...own } = view as CardView<Own, Move>;
      return Object.assign(copyData(own) as Own & object, guessCards(piles, pack, seats, random));
    },

    invariants: (state) => miscounts(state as State, pack).concat(game.invariants?.(state) ?? []),
  };
}
