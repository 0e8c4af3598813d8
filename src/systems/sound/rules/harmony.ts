// Keys, scales and chords. Pitches are MIDI numbers: 60 is middle C.
import type { Instrument } from './instruments.ts';

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 10];

/** Chords are built on all seven `steps`. Generated melodies leave out those in `skips`. */
const SCALES = {
  major: { steps: MAJOR, skips: [] },
  minor: { steps: MINOR, skips: [] },
  dorian: { steps: [0, 2, 3, 5, 7, 9, 10], skips: [] },
  lydian: { steps: [0, 2, 4, 6, 7, 9, 11], skips: [] },
  mixolydian: { steps: [0, 2, 4, 5, 7, 9, 10], skips: [] },
  pentatonic: { steps: MAJOR, skips: [4, 7] },
  minorPentatonic: { steps: MINOR, skips: [2, 6] },
  hirajoshi: { steps: MINOR, skips: [4, 7] },
} satisfies Record<string, { steps: number[]; skips: number[] }>;

type Scale = keyof typeof SCALES;
export const SCALE_NAMES = Object.keys(SCALES) as Scale[];

export interface Tonality {
  /** A letter, perhaps with `#` or `b`. */
  readonly key: string;
  readonly scale: Scale;
}

export interface Note {
  readonly instrument: Instrument;
  readonly pitch: number;
  /** Seconds from the start of its bar or its effect. */
  readonly at: number;
  readonly level: number;
}

/** C2 is 65 Hz. A phone cannot play lower, and trying only makes it rattle. */
const LOWEST = 36;
const HIGHEST = 108;

const modulo = (value: number, size: number): number => ((value % size) + size) % size;

/** The pitch of a degree, where 1 is the key note, 8 the one above it and 0 the note below it. */
export function pitchOf({ key, scale }: Tonality, degree: number, octave: number): number {
  const letter = MAJOR['CDEFGAB'.indexOf(key[0])] + (key[1] === '#' ? 1 : key[1] === 'b' ? -1 : 0);
  // The higher keys go below C rather than above it, so that no key is far shriller than another.
  const tonic = 12 * (octave + 1) + (letter > 6 ? letter - 12 : letter);
  let pitch = tonic + SCALES[scale].steps[modulo(degree - 1, 7)] + 12 * Math.floor((degree - 1) / 7);
  while (pitch < LOWEST) pitch += 12;
  while (pitch > HIGHEST) pitch -= 12;
  return pitch;
}

/** The degree of the nth note up a chord, from 0 for its root. The third is the root an octave higher. */
export const chordTone = (chord: number, n: number): number => chord + 2 * modulo(n, 3) + 7 * Math.floor(n / 3);

export const isInChord = (chord: number, degree: number): boolean => [0, 2, 4].includes(modulo(degree - chord, 7));

export const isMelodic = ({ scale }: Tonality, degree: number): boolean =>
  !(SCALES[scale].skips as number[]).includes(modulo(degree - 1, 7) + 1);
