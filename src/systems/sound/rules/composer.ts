// Writes a piece of music a bar at a time, from its style and the mood of the game. It is a pure function.
import { Random } from '../../../core/random.ts';
import { chordTone, fifthOf, isInChord, isMelodic, type Note, pitchOf, sizeOf, type Tonality } from './harmony.ts';
import type { Instrument } from './instruments.ts';

export const ROLES = ['bass', 'chord', 'arpeggio', 'melody', 'beat'] as const;

export interface Part {
  readonly instrument: Instrument;
  readonly plays: (typeof ROLES)[number];
  /** One letter for each half beat of a bar: `x` is strong, `o` is soft and `.` is a rest. */
  readonly rhythm: string;
  readonly octave: number;
  /** These two are percentages. `from` is the progress at which it joins in. */
  readonly volume: number;
  readonly from: number;
}

export interface Section {
  /** The degree of each bar's chord. */
  readonly chords: readonly number[];
  /** For each half beat a degree, or `null` for a rest. Without it, the melody is generated. */
  readonly tune?: ReadonlyArray<number | null>;
  /** The parts that rest. */
  readonly without: readonly string[];
}

export interface Piece extends Tonality {
  /** Beats a minute, and beats a bar. */
  readonly tempo: number;
  readonly beats: number;
  readonly parts: Readonly<Record<string, Part>>;
  readonly sections: readonly Section[];
  /** The name of a recording that is played in its place. Effects still follow its key and chords. */
  readonly recording?: string;
}

/** Each is from 0 to 1. Music brightens with progress, and tightens with tension. */
export interface Mood {
  readonly progress: number;
  readonly tension: number;
}

interface Bar {
  readonly seconds: number;
  readonly chord: number;
  readonly notes: Note[];
}

/** The level of a strong note at full volume. It leaves music about 6 dB under effects: see `baize listen`. */
const LOUDEST = 0.15;
const SOFT = 0.6;
const MOST_HURRY = 0.14;

interface BarInPiece {
  readonly section: Section;
  /** The bar within the section, and a name for this playing of the section, which seeds its melody. */
  readonly bar: number;
  readonly verse: string;
}

function placeOf({ sections }: Piece, index: number): BarInPiece {
  const length = sections.reduce((sum, { chords }) => sum + chords.length, 0);
  let bar = index % length;
  let at = 0;
  for (; bar >= sections[at].chords.length; at++) bar -= sections[at].chords.length;
  return { section: sections[at], bar, verse: `${at} ${Math.floor(index / length)}` };
}

function nearest(degree: number, way: number, fits: (degree: number) => boolean): number {
  return [0, way, -way, 2 * way, -2 * way].map((step) => degree + step).find(fits) ?? degree;
}

/** The first and third bars of a phrase share a shape, fitted to their chords, and the fourth comes to rest early. */
function generate(
  piece: Piece,
  { section, bar, verse }: BarInPiece,
  rhythm: string,
  seed: string,
): Array<number | null> {
  const random = Random.seeded(`${seed} ${verse} ${bar % 2 === 0 ? 0 : bar}`);
  const chord = section.chords[bar];
  let degree = 3 + random.below(4);
  return Array.from({ length: 2 * piece.beats }, (_, step) => {
    const letter = rhythm[step % rhythm.length];
    // The melody turns back at the key note and at its octave.
    const way = degree > sizeOf(piece) || (degree > 1 && random.chance(1, 2)) ? -1 : 1;
    const isSkipped = random.chance(1, 3) && letter === 'o';
    const isResting = bar % 4 === 3 && step > piece.beats;
    if (letter === '.' || isSkipped || isResting) return null;
    const fits = (other: number): boolean =>
      isMelodic(piece, other) && (letter === 'o' || isInChord(piece, chord, other));
    degree = nearest(degree + way * random.pick([1, 1, 1, 2]), way, fits);
    return degree;
  });
}

/** The degrees that a part plays on each half beat. */
function degreesOf(piece: Piece, place: BarInPiece, { plays, rhythm }: Part, seed: string): number[][] {
  const { section, bar } = place;
  const steps = 2 * piece.beats;
  if (plays === 'melody') {
    const { tune } = section;
    const written = tune && Array.from({ length: steps }, (_, step) => tune[(bar * steps + step) % tune.length]);
    return (written ?? generate(piece, place, rhythm, seed)).map((degree) => (degree === null ? [] : [degree]));
  }
  // Chords on the higher degrees are played below the key note, so that the harmony stays in one register.
  const size = sizeOf(piece);
  const chord = section.chords[bar] - (2 * section.chords[bar] > size + 1 ? size : 0);
  let played = 0;
  return Array.from({ length: steps }, (_, step) => {
    const letter = rhythm[step % rhythm.length];
    if (letter === '.') return [];
    if (plays === 'chord') return [0, 1, 2].map((n) => chordTone(piece, chord, n));
    if (plays === 'arpeggio') return [chordTone(piece, chord, [0, 2, 3, 4, 3, 2][played++ % 6])];
    return [(plays === 'bass' ? chord : 1) + (letter === 'o' ? fifthOf(piece) : 0)];
  });
}

/** A pulse like a heartbeat, which is heard once tension is high. */
function heartbeat(piece: Piece, halfBeat: number, { tension }: Mood): Note[] {
  const level = LOUDEST * (2 * tension - 0.8);
  const thump = (at: number, share: number): Note => ({
    instrument: 'drum',
    pitch: pitchOf(piece, 1, 3),
    at,
    level: level * share,
  });
  const notes: Note[] = [];
  for (let beat = 0; level > 0 && beat < piece.beats; beat += 2) {
    notes.push(thump(2 * beat * halfBeat, 1), thump((2 * beat + 0.6) * halfBeat, SOFT));
  }
  return notes;
}

export function composeBar(piece: Piece, index: number, mood: Mood, seed: string): Bar {
  const place = placeOf(piece, index);
  const halfBeat = 30 / (piece.tempo * (1 + MOST_HURRY * mood.tension));
  const notes = heartbeat(piece, halfBeat, mood);
  for (const name of Object.keys(piece.parts)) {
    const part = piece.parts[name];
    if (place.section.without.includes(name) || part.from > 100 * mood.progress) continue;
    degreesOf(piece, place, part, `${seed} ${name}`).forEach((degrees, step) => {
      const level = (LOUDEST * part.volume * (part.rhythm[step % part.rhythm.length] === 'x' ? 1 : SOFT)) / 100;
      degrees.forEach((degree, strum) => {
        const pitch = pitchOf(piece, degree, part.octave);
        notes.push({
          instrument: part.instrument,
          pitch,
          at: step * halfBeat + strum * 0.03,
          level: level / Math.sqrt(degrees.length),
        });
      });
    });
  }
  return { seconds: 2 * piece.beats * halfBeat, chord: place.section.chords[place.bar], notes };
}

/** The key chord, spread upwards on the piece's own instruments. */
export function composeEnding(piece: Piece): Note[] {
  const parts = Object.keys(piece.parts).map((name) => piece.parts[name]);
  return parts
    .filter(({ plays }) => plays !== 'beat')
    .map(({ instrument, octave, volume }, n) => ({
      instrument,
      pitch: pitchOf(piece, chordTone(piece, 1, n % 3), octave),
      at: n * 0.09,
      level: (LOUDEST * volume) / 100,
    }));
}
