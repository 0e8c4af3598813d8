// A spread is all that is drawn of a card table at one moment. A pack is how its cards look.
import type { Pile } from '../../core/cards/zones.ts';
import type { Phrase, Wording } from '../../core/phrase.ts';
import type { Seat } from '../../core/rules.ts';
import type { Art, Face } from '../faces.ts';

/** In units, of which the whole table is laid out. */
export const CARD = { width: 100, height: 140 };

/** `bold` is for a small card of which only the top may show, and `mini` for one that lies beside a name. */
export type FaceStyle = 'card' | 'bold' | 'mini';

/** Every face is 100 by 140 units, with any room that its shadow needs. */
export interface Pack {
  front(face: string, art: Art, style: FaceStyle): Face;
  /** `back` is a zone's, or empty. */
  back(back: string, art: Art): Face;
  /** What a screen reader calls a card. */
  name(face: string): Wording;
  /** An empty space with a zone's `mark`. Default: an outline. */
  space?(mark: string, art: Art): Face;
  /** A hand is sorted by this, from 0 up to 999. Default: as the cards came. */
  order?(face: string): number;
  /** Which back a card has outside a zone that names one. */
  backOf?(face: string): string;
  /** Its cards have words on them, so one that is held or pointed at is shown large. */
  readonly isWordy?: boolean;
}

export interface SeatLook {
  readonly name: Wording;
  readonly colour?: string;
  readonly picture?: string;
}

/** A sign, a number or both. */
export interface Counter {
  /** `heart`, `star`, `coin`, `sleep`, or one of the game's pictures. */
  readonly icon?: string;
  readonly value?: number | string;
  readonly isFaint?: boolean;
}

/** How a seat stands. */
export interface Standing {
  readonly counters?: readonly Counter[];
  /** What a screen reader says of it, in place of its name and the size of its hand. */
  readonly label?: Phrase;
  readonly isLit?: boolean;
  readonly isThinking?: boolean;
  readonly isOut?: boolean;
}

/** A card that is aimed at a zone, for everyone to see. */
export interface Arrow {
  readonly card: number;
  readonly to: string;
}

export interface Spread {
  /** Whose view it is. A spectator, at -1, watches from behind seat 0. */
  readonly seat: Seat;
  readonly piles: readonly Pile[];
  /** By seat. Empty in a game for one. */
  readonly seats: readonly Standing[];
  /** The cards that glow, by id. */
  readonly lit: readonly number[];
  readonly arrow?: Arrow;
}
