// The standard pack. A card is written as its rank and then its suit: `AS`, `10H`, `QD`. The jokers are `XR` and `XB`.

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
/** Black and red by turns, as a hand is sorted. */
export const SUITS = ['C', 'D', 'S', 'H'];

/** From 1 for an ace to 13 for a king. A joker has 0. */
export const rankOf = (card: string): number => RANKS.indexOf(card.slice(0, -1)) + 1;

/** `C`, `D`, `H` or `S`. A joker has its colour, `R` or `B`. */
export const suitOf = (card: string): string => card.slice(-1);

export function standardPack({ packs = 1, jokers = 0 } = {}): string[] {
  const cards: string[] = [];
  for (let pack = 0; pack < packs; pack++) {
    for (const suit of SUITS) for (const rank of RANKS) cards.push(rank + suit);
  }
  for (let joker = 0; joker < jokers; joker++) cards.push(joker % 2 ? 'XB' : 'XR');
  return cards;
}
