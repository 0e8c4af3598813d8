// The kinds of content that a game's sound is made of: pieces of music, and effects.
import { z } from 'zod';
import { id, whole } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { quote, suggest } from '../../../content/names.ts';
import { ROLES } from '../rules/composer.ts';
import { SCALE_NAMES } from '../rules/harmony.ts';
import { INSTRUMENTS } from '../rules/instruments.ts';

const instrument = () => z.enum(INSTRUMENTS).describe('What it is played on.');
const octave = () => whole(2, 7).default(4).describe('4 starts at middle C.');
const volume = () => whole(0, 100).default(70).describe('As a percentage. `baize listen` shows the balance.');
const recording = () =>
  z.string().optional().describe('A file in sounds/, to be played instead: MP3, M4A, Ogg or WAV.');

const part = z.strictObject({
  instrument: instrument(),
  plays: z.enum(ROLES).describe('What it takes from the chord. A melody is the tune, or is made up.'),
  rhythm: z
    .string()
    .regex(/^[xo.]{1,32}$/, 'Write a letter for each half beat: x is strong, o is soft, and . is a rest.')
    .default('x.o.x.o.')
    .describe('A letter for each half beat: x is strong, o is soft, and . is a rest.'),
  octave: octave(),
  volume: volume(),
  from: whole(0, 100).default(0).describe('It joins in when the board is this percentage done.'),
});

const section = z.strictObject({
  chords: z.array(whole(1, 12)).min(1).max(64).describe("The degree of each bar's chord. 1 is the key chord."),
  tune: z
    .string()
    .max(4000)
    .refine(
      (tune) => /^(-?\d{1,2}|\.)( (-?\d{1,2}|\.))*$/.test(stepsOf(tune).join(' ')),
      'Write a degree (1 is the key note, 8 its octave) or a . for each half beat, with spaces between.',
    )
    .optional()
    .describe('A degree or a . for each half beat, with | between bars if you like. Default: a generated melody.'),
  without: z.array(z.string()).default([]).describe('The parts that rest.'),
});

export const stepsOf = (tune: string): string[] => tune.split(/[\s|]+/).filter(Boolean);

export const music = defineKind({
  name: 'music',
  one: 'piece',
  schema: z.strictObject({
    key: z
      .string()
      .regex(/^[A-G][#b]?$/, 'Write a key as a capital letter, with # or b if need be.')
      .default('D')
      .describe('The key note: a capital letter, with # or b if need be.'),
    scale: z
      .union([z.enum(SCALE_NAMES), z.array(whole(0, 11)).min(2).max(12)])
      .default('pentatonic')
      .describe(
        'The notes that it is made from: a name, or semitones above the key note, such as [0, 3, 5, 6, 7, 10].',
      ),
    tempo: whole(30, 200).default(66).describe('Beats a minute.'),
    beats: whole(2, 8).default(4).describe('Beats in a bar.'),
    parts: z.record(id(), part).optional().describe('Each by a name of your choosing. Default: a calm band.'),
    sections: z.array(section).min(1).max(32).optional().describe('Played in order, over and over.'),
    recording: recording(),
  }),
  check({ value: { parts, sections = [], beats, scale }, at }, report) {
    if (typeof scale !== 'string' && scale.some((step, index) => (index === 0 ? step > 0 : step <= scale[index - 1])))
      report.error(at(['scale']), 'Begin a scale with 0, and make each number higher than the one before.');
    if (Object.keys(parts ?? {}).length > 8)
      report.error(at(['parts']), 'A piece has at most 8 parts, or it would crackle on a phone.');
    sections.forEach(({ tune, without }, index) => {
      const steps = stepsOf(tune ?? '').length;
      if (steps % (2 * beats) !== 0) {
        report.error(
          at(['sections', index, 'tune']),
          `This has ${steps} half beats, and a bar has ${2 * beats}. Fill the last bar with dots.`,
        );
      }
      const names = Object.keys(parts ?? {});
      for (const name of without.filter((each) => !names.includes(each))) {
        report.error(
          at(['sections', index, 'without']),
          `There is no part ${quote(name)}.${suggest(name, names) || ' Add it to "parts".'}`,
        );
      }
    });
  },
  template:
    () => `// A piece of music. Name it in the "sound" section of game.jsonc, or as a stop's or a season's "music".
{
  "key": "G",
  // One of: ${SCALE_NAMES.join(', ')}. Or semitones, such as [0, 3, 5, 6, 7, 10].
  "scale": "pentatonic",
  "tempo": 72,
  // Without a "tune", the melody is made up as it plays.
  "sections": [{ "chords": [1, 6, 4, 5] }, { "chords": [4, 5, 1, 1], "tune": "6 . 5 . 3 . . . | 5 . 2 . . . . . | 3 . 2 . 1 . . . | . . . . . . . ." }]
}
`,
});

export const sounds = defineKind({
  name: 'sounds',
  one: 'sound',
  schema: z.strictObject({
    notes: z
      .array(
        z.strictObject({
          instrument: instrument(),
          octave: octave(),
          tone: whole(-6, 12)
            .optional()
            .describe('Which note up the chord that is playing, from 0. Default: unpitched.'),
          at: whole(0, 5000).default(0).describe('Milliseconds from the start.'),
          volume: volume(),
        }),
      )
      .max(16)
      .default([])
      .describe('With none, the effect is silent.'),
    climbs: z.boolean().default(false).describe('Whether it goes up the chord each time that it comes again soon.'),
    vibrate: whole(0, 500).default(0).describe('Milliseconds.'),
    recording: recording(),
  }),
  template: () => `// A sound effect. The file's name says when it is played. With no notes it is silent.
{
  // Instruments: ${INSTRUMENTS.join(', ')}. Or give "recording": the name of a file in sounds/.
  "notes": [
    { "instrument": "bell", "octave": 5, "tone": 0 },
    { "instrument": "bell", "octave": 5, "tone": 2, "at": 90 }
  ]
}
`,
});
