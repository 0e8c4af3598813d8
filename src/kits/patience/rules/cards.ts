// A card's face as a number, and as the text that people write: `AS`, `10H`.

export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export type Suit = (typeof SUITS)[number];

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const LETTERS = 'CDHS';

/** The face of a card that has not been seen. */
export const UNSEEN = -1;

/** `suit` counts along `SUITS`, and `rank` from 0 for an ace. */
export const faceOf = (suit: number, rank: number): number => suit * 13 + rank;
export const suitOf = (face: number): number => (face / 13) | 0;
export const rankOf = (face: number): number => face % 13;
export const isRed = (suit: number): boolean => suit === 1 || suit === 2;

export const faceText = (face: number): string => RANKS[rankOf(face)] + LETTERS[suitOf(face)];

/** The face that some text names, in either letter case. */
export function faceFrom(text: string): number | undefined {
  const upper = text.toUpperCase();
  const rank = RANKS.indexOf(upper.slice(0, -1));
  const suit = LETTERS.indexOf(upper.slice(-1));
  return rank < 0 || suit < 0 ? undefined : faceOf(suit, rank);
}
