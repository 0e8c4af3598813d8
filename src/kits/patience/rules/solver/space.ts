// What the search needs of a family of games: one position packed into words, and the moves from it.

/** A move said by its cards, so that it keeps its meaning when earlier moves change. */
export interface Step {
  /** The lowest card that moves, or `DRAWN` to deal from the stock. One in the stock or waste is first dealt to. */
  readonly card: number;
  /** The card that it lands on or pairs with, or else the name of a pile. */
  readonly onto: number | string;
}

export const DRAWN = -1;

export interface Space {
  /** The position at hand. The search copies positions in and out. */
  readonly words: Int32Array;
  /** For each of the first words, the bits that tell one position from another. The other words follow from these. */
  readonly mask: Int32Array;
  /** Where `list` puts moves, each coded as a number whose lowest byte is the card that moves. */
  readonly moves: Int32Array;
  /** While this is set, `play` and `begin` add their steps to it. */
  steps?: Step[];
  /** Makes the forced and safe moves of the first position. */
  begin(): void;
  /** Lists moves, among them a winning one if any wins, and gives their number. */
  list(): number;
  play(move: number): void;
  /** How far the position seems from a win: 0 if it is won, `LOST` if it is proved lost, or a guess that orders the search. */
  cost(): number;
  /** What is added to a cost to which the same card has led before, by how often that count has doubled. */
  costOfRut(doublings: number): number;
  /** How far the game has gone, for the position last costed. The search shares its time among stages, so no dead end can hold it. */
  stage(): number;
}

export const LOST = -1;
