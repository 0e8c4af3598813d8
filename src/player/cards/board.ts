// Makes a board of what a card game declares. It works from a seat's view and the events told to it, never the state.
import { sameData } from '../../core/data.ts';
import { phrase } from '../../core/phrase.ts';
import type { Seat } from '../../core/rules.ts';
import { tableFace } from '../../stage/cards/furniture.ts';
import type { SeatLook } from '../../stage/cards/spread.ts';
import type { Board, Change, Opening } from '../board.ts';
import type { Option } from '../tabletop.ts';
import type { AnyCardGame, CardTableGame } from './game.ts';
import { read } from './gestures.ts';
import { entriesOf, receivedIn } from './history.ts';
import { overlayFor } from './panel.tsx';
import { plan } from './plan.ts';
import { Position } from './position.ts';
import { sceneOf } from './scene.ts';
import { type CardUi, type Entry, handling } from './ui.ts';

const setting = (id: string, ...values: string[]): Option => ({
  id,
  name: `cards.settings.${id}`,
  values: values.map((value) => ({ id: value, name: `cards.settings.${value}` })),
});

/** Settings of the device that the table follows, for a tabletop's `settings`. */
export const cardSettings = (): Option[] => [
  setting('hand', 'right', 'left'),
  setting('corners', 'auto', 'large', 'small'),
];

/** Which cards are in which zone does not depend on the screen. */
const ANY_SCREEN = { width: 360, height: 640 };

/** A person who is handed the device is first shown what has happened since their own last move. */
function open(game: AnyCardGame, view: unknown, { settings, past, isShared }: Opening<unknown>): CardUi {
  const seat = game.seatOf?.(view) ?? 0;
  const history: Entry[] = [];
  // Where the player's own last move begins and ends in the history.
  let [moved, seen] = [0, 0];
  for (const { events, seat: mover } of (game.news && past?.()) || []) {
    if (mover === seat) moved = history.length;
    history.push(...entriesOf(game, events, seat));
    if (mover === seat || mover === undefined) seen = history.length;
  }
  const missed = isShared ? history.slice(seen) : [];
  // The panel shows the last line by itself.
  const isMuch = missed.length > 2 || missed.some(({ faces }) => faces);
  const drawer = isMuch ? ({ page: 'missed', event: missed[0].event } as const) : undefined;
  return { settings, isShared, history, received: receivedIn(history.slice(moved)), drawer };
}

/** A card stays held up while others play, for as long as it is still in the hand. */
function follow(
  game: AnyCardGame,
  ui: CardUi,
  { events, before, after }: Pick<Change<unknown, unknown>, 'events' | 'before' | 'after'>,
): CardUi {
  const { layout, selection, isAwaited } = new Position(game, after, ANY_SCREEN, ui);
  const entries = entriesOf(game, events, layout.spread.seat);
  const isInHand = (card?: number): boolean => layout.hand?.cards.some(({ id }) => id === card) === true;
  const scored = entries.find(({ showsScores }) => showsScores);
  const isSteady = isAwaited && entries.length === 0 && sameData(game.prompt?.(before).text, game.prompt?.(after).text);
  return {
    ...(isInHand(ui.held) ? ui : handling(ui)),
    hovered: isInHand(ui.hovered) ? ui.hovered : undefined,
    chosen: ui.chosen?.filter((id) => selection?.among.includes(id)),
    received: (ui.received ?? []).concat(receivedIn(entries)).filter(isInHand),
    steadyFrom: isSteady ? (ui.steadyFrom ?? events[0]?.id) : undefined,
    history: entries.length > 0 ? (ui.history ?? []).concat(entries) : ui.history,
    drawer: scored ? { page: 'scores', event: scored.event } : ui.drawer,
  };
}

export function cardBoard<View, Move, Event = never>(
  own: CardTableGame<View, Move, Event>,
): Board<View, Move, Event, CardUi> {
  const game = own as AnyCardGame;
  const lookOf = (seat: Seat): SeatLook => game.seat?.(seat) ?? { name: phrase('cards.player', { seat: seat + 1 }) };
  const board: Board<unknown, unknown, unknown, CardUi> = {
    ui: (view, opening) => open(game, view, opening),
    scene: (view, viewport, ui) => sceneOf(new Position(game, view, viewport, ui), ui),
    face: (name, art) => tableFace(game.pack, lookOf, name, art) ?? game.pack.front(name, art, 'card'),
    read: (gesture, now) => read(game, gesture, now),
    plan: (change, ui) => plan(game, change, ui),
    follow: (ui, change) => follow(game, ui, change),
    keys: game.prompt ? { decline: ['KeyP'], history: ['KeyL'] } : { choose: ['KeyC'] },
    Overlay: overlayFor(game),
  };
  return board as Board<View, Move, Event, CardUi>;
}
