// What each view tells the studio's interface, beside the fields that can be edited.
import type { Chart, Pin } from '../../../content/chart.ts';
import type { Line } from '../../../player/game-data.ts';

export interface WordsAbout {
  /** The code of the game's own language. */
  readonly own: string;
  /** `stock` is the English that comes with Baize. */
  readonly lines: ReadonlyArray<{ key: string; stock?: Line }>;
}

/** `usual` is Baize's own value for a token. */
export type ColoursAbout = ReadonlyArray<{ name: string; usual?: string }>;

/** Its pictures are `data:` addresses, and its names are text. */
export interface MapAbout extends Omit<Chart, 'pins'> {
  readonly pins: ReadonlyArray<Pick<Pin, 'id' | 'name' | 'sign' | 'after'>>;
}
