// The book: all that the rules read of a game's content.
import type { Effect } from '../../../core/effects/effect.ts';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 6;

export type Sees = 'everyone' | 'owner' | 'nobody';

/** What all the copies of a card share. */
export interface Design {
  readonly id: string;
  readonly type: string;
  readonly deck: string;
  readonly copies: number;
  /** `turn`: from the hand, on its holder's turn or as an answer. `answer`: only as an answer. `drawn`: as it is drawn. */
  readonly played: 'turn' | 'answer' | 'drawn';
  /** The types of card that it can answer. */
  readonly answers: readonly string[];
  /** Who may answer it. */
  readonly window: 'others' | 'target' | 'nobody';
  /** How many other cards its player must discard. */
  readonly cost: number;
  readonly pair: boolean;
  /** The slots that it can fill, by number. It takes the first that is empty. */
  readonly slots: readonly number[];
  /** If it has any, it must share one with the top of the discard pile. */
  readonly marks: readonly string[];
  readonly effects: readonly Effect[];
}

interface Deck {
  readonly id: string;
  readonly sees: Sees;
  /** Whether its used cards go back under it, and never to the discard pile. */
  readonly returns: boolean;
  /** Its top card is drawn at the start of every so many turns; 0 for never. */
  readonly every: number;
}

export interface Book {
  readonly designs: readonly Design[];
  /** Hands are dealt and drawn from the first. */
  readonly decks: readonly Deck[];
  readonly slots: readonly string[];
  readonly sees: { readonly hand: Sees; readonly slots: Sees; readonly discard: Sees };
  /** For each number of seats, from 0, how many cards each is dealt. */
  readonly deals: ReadonlyArray<readonly number[]>;
  /** 0 in a game that nobody can be put out of. */
  readonly lives: number;
  readonly turn: { readonly draw: number; readonly plays: number; readonly drawIfIdle: number; readonly keep: number };
  /** A number that is 0 is no way to win. */
  readonly win: { readonly slots: number; readonly points: number; readonly emptyHand: boolean };
  readonly mostTurns: number;
  readonly takeBacks: number;
  readonly seconds: { readonly turn: number; readonly window: number; readonly choice: number };
}
