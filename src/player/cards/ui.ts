// The card table's own state, which is never saved.
import type { Point } from '../../stage/scene.ts';
import type { Settings } from '../settings.ts';
import type { News } from './game.ts';

export interface Entry extends News {
  /** The id of its event. */
  readonly event: number;
}

/** What the player is doing with the cards just now. Cards are named by id. */
export interface Handling {
  /** The card that is held up. */
  readonly held?: number;
  /** It was already up when the finger came down on it, so that letting go plays it. */
  readonly isPressedAgain?: boolean;
  /** The next tap holds a card up, even if it has a quick move. */
  readonly isChoosing?: boolean;
  /** In CSS pixels. `since` is by the engine's clock. */
  readonly drag?: { readonly at: Point; readonly from: Point; readonly since: number };
  /** The zone that a hint points to. */
  readonly hinted?: string;
  /** A zone whose cards are shown large. */
  readonly peek?: string;
}

export interface CardUi extends Handling {
  readonly settings?: Settings;
  readonly hovered?: number;
  /** The cards of a selection, in the order that they were chosen. */
  readonly chosen?: readonly number[];
  /** Where the player has put cards in their hand. */
  readonly order?: Readonly<Record<number, number>>;
  /** When the player last pressed a button that plays no card, by the engine's clock. */
  readonly declinedAt?: number;
  /** The cards that the player has been given since their last move. */
  readonly received?: readonly number[];
  readonly isShared?: boolean;
  /** From this event on, others' moves have changed nothing that the player is asked or told. */
  readonly steadyFrom?: number;
  readonly history?: readonly Entry[];
  /** What is open over the table. `missed` has the history from an event on, and `scores` waits for one to be shown. */
  readonly drawer?: { readonly page: 'history' | 'missed' | 'scores'; readonly event: number };
}

/** Lets go of everything, and then takes hold of something. */
export function handling(ui: CardUi, now: Handling = {}): CardUi {
  const { held: _a, isPressedAgain: _b, isChoosing: _c, drag: _d, hinted: _e, peek: _f, ...lasting } = ui;
  return { ...lasting, ...now };
}
