// What a planner hands to the stage: beats, each a set of steps that play together.
import type { Phrase } from '../core/phrase.ts';
import type { Motion } from './motions.ts';
import type { Pose } from './scene.ts';

export interface Step {
  readonly piece: string;
  readonly motion: Motion;
  /** Milliseconds after the beat begins, or after this piece's step before in the same beat ends. */
  readonly delay?: number;
  /** Where the piece comes in, if it is not on the stage. Sparks, beams and pop-ups are pieces that enter and leave. */
  readonly enters?: Pose;
  /** The piece is gone when the motion ends. */
  readonly leaves?: boolean;
  /** It leaves because the player has cleared it, so a look may give it another motion. */
  readonly isCleared?: boolean;
}

/** Something to hear, or for a screen reader to say, as a beat begins. */
export interface Cue {
  readonly sound?: string;
  readonly say?: Phrase;
}

export interface Beat<View = never> {
  readonly name: string;
  readonly steps: readonly Step[];
  /** The id of the event that it shows. */
  readonly event?: number;
  /** Whether the next beat waits for it. One that is not exclusive overlaps the next. Default: true. */
  readonly exclusive?: boolean;
  /** Pieces already on the stage start at once, ahead of queued beats. For a beat that is not exclusive and answers a tap. */
  readonly immediate?: boolean;
  /** It begins only when every beat before it is over, exclusive or not. */
  readonly waits?: boolean;
  /** What the gauges show while an exclusive beat runs. Default: the view from before the move. */
  readonly view?: View;
  readonly cues?: readonly Cue[];
  /** Only for show: it is left out when the player asks for less motion. */
  readonly flourish?: boolean;
  /** It shows, on purpose, faces that the seat's view hides. The analyser would otherwise report them. */
  readonly reveals?: boolean;
}
