// The board of a card game. It works from a seat's view and the events told to it, and never sees the state.
import type { Board } from '../../../player/board.ts';
import type { Event, Move, View } from '../rules/state.ts';
import { faceFor } from './faces.ts';
import type { Game, Ui } from './game.ts';
import { read } from './gestures.ts';
import { newsOf } from './news.ts';
import { panelFor } from './panel.tsx';
import { plan } from './plan.ts';
import { sceneOf } from './scene.ts';

export const boardFor = (game: Game): Board<View, Move, Event, Ui> => ({
  ui: () => ({}),
  scene: (view, viewport, ui) => sceneOf(game, view, viewport, ui),
  face: (name, art) => faceFor(game, name, art),
  read: (gesture, now) => read(game, gesture, now),
  plan: (change, ui) => plan(game, change, ui),
  keys: { decline: ['KeyP'], undo: [] },
  Overlay: panelFor(game),

  // A card stays held up while others play, for as long as it is still in the hand.
  follow(ui, { events, after }) {
    const news = events.reduce((last, event) => newsOf(game, event, after.seat) ?? last, ui.news);
    if (after.winners) return { news };
    const isKept = after.piles[game.handOf(after.seat)]?.cards?.some(({ id }) => id === ui.held);
    const isTouched = events.some((event) => event.type === 'moved');
    return isKept ? { ...ui, news } : { news, declinedAt: ui.declinedAt, peek: isTouched ? undefined : ui.peek };
  },

  // A person at their own device is hurried only to answer a card, and only if they want to be.
  holds({ view: { moves, awaited }, settings }) {
    const isLastAwaited = moves.length > 0 && awaited.seats.length === 1;
    return isLastAwaited && (awaited.what !== 'answer' || settings.clock === 'off');
  },
});
