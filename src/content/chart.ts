// A map that a system offers the studio, on which a maker drags pins. Each pin's position is a field of some file.
import type { Path } from './kit.ts';
import type { Situation } from './situation.ts';

export interface Pin {
  readonly id: string;
  /** The key of a line. If it is empty, the pin is called as the content that has its id. */
  readonly name: string;
  /** A few characters to write on it. One with none is drawn smaller. */
  readonly sign: string;
  /** Across and down, as percentages. */
  readonly at: readonly number[];
  /** The pin that it is joined to. */
  readonly after?: string;
  /** Where its position is written. The field need not be there yet. */
  readonly file: string;
  readonly path: Path;
}

export interface Chart {
  /** As a percentage of its width. */
  readonly height: number;
  /** A picture that covers it, and one that is repeated down it. */
  readonly picture?: string;
  readonly ground?: string;
  readonly pins: readonly Pin[];
  /** Where the game shows it. */
  readonly situation: Situation;
}
