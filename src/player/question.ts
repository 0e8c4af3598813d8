// The question that is put before anything is lost or spent. It says what goes, and nothing happens until it is answered.
import type { Phrase } from '../core/phrase.ts';
import type { Action } from '../stage/engine/input.ts';

export interface Question {
  readonly title: Phrase;
  readonly text?: Phrase;
  /** What goes, one thing to a line. */
  readonly losses?: readonly Phrase[];
  /** The button that goes ahead. Default: the title. */
  readonly yes?: Phrase;
  /** The button that leaves things as they are, as Back does. Default: Cancel. */
  readonly no?: Phrase;
  /** Whether the player most likely wants this, so that going ahead is the main button and is not marked as a danger. */
  readonly isWelcome?: boolean;
  /** What going ahead sends, in order: the shell's actions or the board's. */
  readonly actions: readonly Action[];
}
