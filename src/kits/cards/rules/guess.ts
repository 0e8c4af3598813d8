// A state that fits a view, for bots: the cards that the seat cannot see are dealt afresh to where they could be.
import type { DeepReadonly } from '../../../core/data.ts';
import type { Random } from '../../../core/random.ts';
import type { Design } from './book.ts';
import { freshCard } from './dealer.ts';
import { type Card, copyPublic, type State, type View } from './state.ts';
import { type Catalogue, FIRST_DECK, NOBODY } from './zones.ts';

function unseenIn({ book }: Catalogue, view: DeepReadonly<View>): Design[] {
  const seen = new Map<string, number>();
  for (const { cards = [] } of view.piles) {
    for (const { design } of cards) seen.set(design, (seen.get(design) ?? 0) + 1);
  }
  const unseen: Design[] = [];
  for (const design of book.designs) {
    for (let copy = seen.get(design.id) ?? 0; copy < design.copies; copy++) unseen.push(design);
  }
  return unseen;
}

/** The fussiest zones choose first. */
const ORDER = ['slot', 'deck', 'discard', 'hand'];

/** What a hidden zone should hold, best first. Cards that no hand can hold are used up by the zones that can. */
function wishesOf(catalogue: Catalogue, zone: number): Array<(design: Design) => boolean> {
  const { kind } = catalogue.zones[zone];
  if (kind === 'slot') return [({ slots }) => slots.includes(catalogue.slotAt(zone))];
  if (kind === 'hand') return [];
  const belongs = ({ deck }: Design): boolean =>
    kind === 'discard' || deck === catalogue.book.decks[zone - FIRST_DECK].id;
  return [(design) => belongs(design) && design.played === 'drawn', belongs];
}

export function guess(catalogue: Catalogue, view: DeepReadonly<View>, random: Random): State {
  const state = copyPublic(view) as State;
  let unseen = random.shuffle(unseenIn(catalogue, view));
  // Real ids are above 0.
  let id = 0;
  const fill = (zone: number): Card[] => {
    const taken: Card[] = [];
    for (const wish of wishesOf(catalogue, zone).concat(() => true)) {
      if (taken.length === view.piles[zone].count) break;
      unseen = unseen.filter((design) => {
        const isTaken = taken.length < view.piles[zone].count && wish(design);
        if (isTaken) taken.push(freshCard(design.id, --id));
        return !isTaken;
      });
    }
    return random.shuffle(taken);
  };
  state.piles = view.piles.map(({ cards = [] }) =>
    cards.map(({ id, design, tilt, play }) => ({ id, design, tilt, play, keeper: NOBODY, keeperId: id })),
  );
  for (const kind of ORDER) {
    view.piles.forEach(({ cards }, zone) => {
      if (!cards && catalogue.zones[zone].kind === kind) state.piles[zone] = fill(zone);
    });
  }
  const { choice } = view;
  const pickedBy = (count: number, seat: number): number[] =>
    seat === view.seat && choice
      ? choice.picked.slice()
      : state.piles[catalogue.handOf(seat)].slice(0, count).map((card) => card.id);
  state.choice = choice && {
    purpose: choice.purpose,
    asked: choice.asked.slice(),
    picked: choice.counts.map(pickedBy),
  };
  return state;
}
