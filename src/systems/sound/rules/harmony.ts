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
  /** A name, or the semitones of each note above the key note, rising from 0. */
  readonly scale: Scale | readonly number[];
}

const notesOf = ({ scale }: Tonality): { steps: readonly number[]; skips: readonly number[] } =>
  typeof scale === 'string' ? SCALES[scale] : { steps: scale, skips: [] };

/** How many degrees make an octave. */
export const sizeOf = (tonality: Tonality): number => notesOf(tonality).steps.length;

/** How many degrees make the interval nearest to a fifth. */
export function fifthOf(tonality: Tonality): number {
  const gaps = notesOf(tonality).steps.map((step) => Math.abs(step - 7));
  return gaps.indexOf(Math.min(...gaps));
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

/** The pitch of a degree, where 1 is the key note and 0 the note below it. */
export function pitchOf(tonality: Tonality, degree: number, octave: number): number {
  const { key } = tonality;
  const { steps } = notesOf(tonality);
  const letter = MAJOR['CDEFGAB'.indexOf(key[0])] + (key[1] === '#' ? 1 : key[1] === 'b' ? -1 : 0);
  // The higher keys go below C rather than above it, so that no key is far shriller than another.
  const tonic = 12 * (octave + 1) + (letter > 6 ? letter - 12 : letter);
  let pitch = tonic + steps[modulo(degree - 1, steps.length)] + 12 * Math.floor((degree - 1) / steps.length);
  while (pitch < LOWEST) pitch += 12;
  while (pitch > HIGHEST) pitch -= 12;
  return pitch;
}

/** The degree of the nth note up a chord, from 0 for its root. Note 3 is the root an octave higher. */
export const chordTone = (tonality: Tonality, chord: number, n: number): number =>
  chord + 2 * modulo(n, 3) + sizeOf(tonality) * Math.floor(n / 3);

export const isInChord = (tonality: Tonality, chord: number, degree: number): boolean =>
  [0, 2, 4].some((step) => modulo(degree - chord - step, sizeOf(tonality)) === 0);

export const isMelodic = (tonality: Tonality, degree: number): boolean =>
  !notesOf(tonality).skips.includes(modulo(degree - 1, sizeOf(tonality)) + 1);
