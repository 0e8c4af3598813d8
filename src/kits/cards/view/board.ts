// The kit's board: what it declares to the card table.
import type { Board, Moment } from '../../../player/board.ts';
import { cardBoard } from '../../../player/cards/board.ts';
import type { CardUi } from '../../../player/cards/ui.ts';
import type { Event, Move, View } from '../rules/state.ts';
import { packOf, printedOf, sampleFace } from './card-faces.ts';
import type { Game } from './game.ts';
import { newsOf } from './news.ts';
import { offersIn, selectionIn } from './offers.ts';
import { arrowIn, pilesIn, standingsIn } from './piles.ts';
import { noteOf, promptOf } from './prompts.ts';
import { afterEvent, beforeDeal, showingOf } from './story.ts';

/** How long a card that the player cannot answer lies still, to be read. */
const READING_MS = 1200;

/**
 * Whether to pass for a person who has no answer. Among people that would give the fact away, so they must have asked
 * for it. Nobody is hurried who has turned the clock off, or is looking at something.
 */
function passesAlone({ view, ui, idle, beat, settings, canSkip, isShared }: Moment<View, Move, CardUi>): boolean {
  const isWanted = isShared ? settings.handovers === 'fewer' : canSkip && settings.clock !== 'off';
  const isLooking = (ui.held ?? ui.peek ?? ui.drawer) !== undefined;
  const isForced = view.moves.length === 1 && view.moves[0].type === 'pass';
  return isWanted === true && isForced && !isLooking && !beat && idle >= READING_MS;
}

export function boardFor(game: Game): Board<View, Move, Event, CardUi> {
  const table = cardBoard<View, Move, Event>({
    pack: packOf(game),
    piles: (view) => pilesIn(game, view),
    offers: (view) => offersIn(game, view),
    selection: selectionIn,
    attempt: (_, { id }) => ({ type: 'lay', card: id }),
    seatOf: ({ seat }) => seat,
    seat: (seat) => ({ ...game.content.seats[seat], name: game.seatName(seat) }),
    standings: (view) => standingsIn(game, view),
    arrow: arrowIn,
    advance: (view, event) => afterEvent(game, view, event),
    beforeDeal: (view) => beforeDeal(game, view),
    show: (event, view) => showingOf(game, event, view),
    news: (event, seat) => newsOf(game, event, seat),
    prompt: (view) => ({ text: promptOf(game, view), note: noteOf(game, view) }),
    clock: ({ awaited }, { clock }) =>
      awaited.what === 'answer' && clock !== 'off' ? game.book.seconds.window : undefined,
  });
  return {
    ...table,
    face: (name, art) => sampleFace(game, name, art) ?? table.face(name, art),
    printed: () => printedOf(game),
    read: (gesture, now) =>
      gesture.type === 'tick' && passesAlone(now) ? { move: now.view.moves[0] } : table.read(gesture, now),
    keys: { ...table.keys, undo: [] },

    // A person at their own device is hurried only to answer a card, and only if they want to be.
    holds({ view: { moves, awaited }, settings }) {
      const isLastAwaited = moves.length > 0 && awaited.seats.length === 1;
      return isLastAwaited && (awaited.what !== 'answer' || settings.clock === 'off');
    },
  };
}
