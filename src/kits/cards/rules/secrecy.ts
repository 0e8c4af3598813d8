// What a seat is sent. Both its view and its events are derived from who sees each zone, and from nothing else.
import type { Seat, Stamped } from '../../../core/rules.ts';
import type { Dealer } from './dealer.ts';
import { movesOf } from './moves.ts';
import { awaitedIn, copyPublic, type Event, idFor, type Shown, type View } from './state.ts';
import type { Catalogue } from './zones.ts';

const show = ({ design, tilt, play, frozen }: Shown, id: number): Shown =>
  frozen ? { id, design, tilt, play, frozen } : { id, design, tilt, play };

/** A seat that is not at the table, such as -1, sees only what is public. */
export function viewFor(dealer: Dealer, seat: Seat): View {
  const { state, catalogue } = dealer;
  const { choice } = state;
  const view = copyPublic(state) as View;
  view.seat = seat;
  view.piles = state.piles.map((pile, zone) =>
    catalogue.canSee(seat, zone)
      ? { count: pile.length, cards: pile.map((card) => show(card, idFor(card, seat))) }
      : { count: pile.length },
  );
  view.choice = choice && {
    purpose: choice.purpose,
    asked: choice.asked.slice(),
    counts: choice.picked.map((ids) => ids.length),
    picked: (choice.picked[seat] ?? []).slice(),
  };
  view.awaited = awaitedIn(state);
  view.moves = movesOf(dealer, seat);
  return view;
}

export function tell(catalogue: Catalogue, event: Stamped<Event>, seat: Seat): Stamped<Event> {
  if (event.type === 'shuffled') {
    return catalogue.canSee(seat, event.zone) ? event : { id: event.id, type: event.type, zone: event.zone };
  }
  if (event.type === 'frozen' && event.secret) {
    const { secret: card, ...told } = event;
    return catalogue.canSee(seat, event.zone) ? { ...told, card: show(card, idFor(card, seat)) } : told;
  }
  if (event.type !== 'moved' || !event.secret) return event;
  const { secret, ...told } = event;
  const [before, after] = secret;
  if (catalogue.canSee(seat, event.to)) return { ...told, card: show(after, idFor(after, seat)) };
  return catalogue.canSee(seat, event.from) ? { ...told, card: show(before, idFor(before, seat)) } : told;
}
