// What the build hands to the page of a card game. Names and lines are keys of the game's words.
import type { Book } from '../rules/book.ts';

export interface Look {
  readonly name: string;
  readonly text?: string;
  readonly picture?: string;
  readonly colour: string;
}

export interface CardLook extends Look {
  /** A picture of the whole card, in place of a face laid out from the rest. */
  readonly face?: string;
}

export interface DeckLook extends Look {
  /** A picture of the whole back. */
  readonly back?: string;
}

export interface MarkLook extends Partial<Look> {
  readonly id: string;
}

export interface Content {
  readonly book: Book;
  /** In the order of the book's designs, which is also the order of a hand. */
  readonly cards: readonly CardLook[];
  readonly types: ReadonlyArray<Look & { readonly id: string }>;
  readonly decks: readonly DeckLook[];
  readonly slots: readonly Look[];
  /** Only the marks that have files. */
  readonly marks: readonly MarkLook[];
  readonly variants: ReadonlyArray<{ id: string; name: string; text?: string; on: boolean }>;
  /** Names and pictures for as many of the seats as have them. */
  readonly seats: readonly Look[];
  readonly players: { readonly fewest: number; readonly most: number; readonly usual: number };
  readonly lifePicture?: string;
}
