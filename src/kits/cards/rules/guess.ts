// A state that fits a view, for bots: the cards that the seat cannot see are dealt afresh to where they could be.
import type { DeepReadonly } from '../../../core/data.ts';
import type { Random } from '../../../core/random.ts';
import { copiesOf, type Design } from './book.ts';
import { freshCard } from './dealer.ts';
import { type Card, copyPublic, type State, type View } from './state.ts';
import { type Catalogue, NOBODY } from './zones.ts';

function unseenIn({ book }: Catalogue, view: DeepReadonly<View>): Design[] {
  const seen = new Map<string, number>();
  for (const { cards = [] } of view.piles) {
    for (const { design } of cards) seen.set(design, (seen.get(design) ?? 0) + 1);
  }
  const unseen: Design[] = [];
  for (const design of book.designs) {
    for (let copy = seen.get(design.id) ?? 0; copy < copiesOf(design, view.players.length); copy++) unseen.push(design);
  }
  return unseen;
}

/** The fussiest zones choose first. */
const ORDER = ['slot', 'deck', 'tray', 'discard', 'hand'];

/** What a hidden zone should hold, best first. Cards that no hand can hold are used up by the zones that can. */
function wishesOf(catalogue: Catalogue, view: DeepReadonly<View>, zone: number): Array<(design: Design) => boolean> {
  const { kind, owner } = catalogue.zones[zone];
  if (kind === 'slot') return [({ slots }) => slots.includes(catalogue.slotAt(zone))];
  if (kind === 'hand') return [];
  if (kind === 'tray' && view.question) return wishesOf(catalogue, view, view.question.zones[1]);
  const home = kind === 'deck' && owner === NOBODY ? catalogue.book.decks[catalogue.deckAt(zone)].id : undefined;
  const belongs = ({ deck }: Design): boolean => home === undefined || deck === home;
  // What everyone starts with is far more likely to be in a player's deck than in a shared one.
  const isLikely = (design: Design): boolean => belongs(design) && (home === undefined || design.copies > 0);
  return [(design) => belongs(design) && design.played === 'drawn', isLikely, belongs];
}

export function guess(catalogue: Catalogue, view: DeepReadonly<View>, random: Random): State {
  const state = copyPublic(view) as State;
  let unseen = random.shuffle(unseenIn(catalogue, view));
  // Real ids are above 0.
  let id = 0;
  const fill = (zone: number): Card[] => {
    const taken: Card[] = [];
    if (view.piles[zone].count === 0) return taken;
    for (const wish of wishesOf(catalogue, view, zone).concat(() => true)) {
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
    cards.map((card) => ({ ...card, keeper: NOBODY, keeperId: card.id })),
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
