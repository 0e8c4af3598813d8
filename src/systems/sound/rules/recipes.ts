// Sound effects are recipes: a few notes, which take their pitches from the chord that is playing.
import { chordTone, type Note, pitchOf, type Tonality } from './harmony.ts';
import type { Instrument } from './instruments.ts';

export interface RecipeNote {
  readonly instrument: Instrument;
  readonly octave: number;
  /** Which note up the chord, from 0 for its root. Without it the note is unpitched, and is the same in every key. */
  readonly tone?: number;
  /** Milliseconds from the start. */
  readonly at: number;
  readonly volume: number;
}

export interface Recipe {
  readonly notes: readonly RecipeNote[];
  /** Whether it goes a note up the chord each time that it comes again soon. */
  readonly climbs: boolean;
  /** Milliseconds. */
  readonly vibrate: number;
  /** The name of a recording that is played in place of the notes. */
  readonly recording?: string;
}

/** The level of a note at full volume. */
const LOUDEST = 0.42;
const HIGHEST_STREAK = 6;

export const notesOf = (recipe: Recipe, tonality: Tonality, chord: number, streak: number): Note[] =>
  recipe.notes.map(({ instrument, octave, tone, at, volume }) => {
    const root = chord > 4 ? chord - 7 : chord;
    const climb = recipe.climbs ? Math.min(streak, HIGHEST_STREAK) : 0;
    const pitch =
      tone === undefined ? 12 * (octave + 1) + 4 : pitchOf(tonality, chordTone(tonality, root, tone + climb), octave);
    return { instrument, pitch, at: at / 1000, level: (LOUDEST * volume) / 100 };
  });
