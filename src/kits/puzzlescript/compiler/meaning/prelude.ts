// Makes the game's metadata from the settings above OBJECTS.
import { quote } from '../../../../content/names.ts';
import type { Metadata } from '../../rules/runtime/catalogue.ts';
import { type Report, WITHOUT_LINE } from '../diagnostic.ts';
import { dialectMessage, FOREIGN_DIALECTS, PLUS_FLAGS, PLUS_VALUED } from '../syntax/dialects.ts';
import type { Setting, Tree, Word } from '../syntax/tree.ts';
import { Colours } from './colours.ts';
import { DEFAULT_PALETTE, findPalette, PALETTE_NAMES, type Palette } from './palettes.ts';
import { suggestion } from './suggestion.ts';
import { linesOnScreen } from './text.ts';
import { DEFAULTS, FIELDS } from './values.ts';

export const FLAGS = new Map([
  ['run_rules_on_level_start', 'runRulesOnLevelStart'],
  ['require_player_movement', 'requirePlayerMovement'],
  ['noundo', 'noUndo'],
  ['norestart', 'noRestart'],
  ['noaction', 'noAction'],
  ['norepeat_action', 'noRepeatAction'],
  ['throttle_movement', 'throttleMovement'],
  ['scanline', 'scanline'],
  ['debug', undefined],
  ['verbose_logging', undefined],
] as const);

export const VALUED =
  `title author homepage color_palette background_color text_color again_interval key_repeat_interval
  realtime_interval flickscreen zoomscreen youtube`.split(/\s+/);

export interface Prelude {
  metadata: Metadata;
  colours: Colours;
  /** The last value of each key. A flag has its own word. */
  values: Map<string, Word>;
}

export function readPrelude({ prelude, isPlus }: Tree, report: Report): Prelude {
  const values = collectValues(prelude, isPlus, report);
  const read = <T>(key: string, reader: (value: Word, report: Report) => T): T | undefined => {
    const value = values.get(key);
    return value && reader(value, report);
  };
  const colours = new Colours(read('color_palette', readPalette) ?? DEFAULT_PALETTE, isPlus, report);
  const metadata: Metadata = {
    title: read('title', (value) => readHeading(value, 5, report)),
    author: read('author', (value) => readHeading(value, 3, report)),
    homepage: values.get('homepage')?.spelling,
    ...DEFAULTS,
  };
  for (const [key, { field, read: reader }] of Object.entries(FIELDS)) {
    const value = read(key, (word) => reader(word, report, colours));
    if (value !== undefined) Object.assign(metadata, { [field]: value });
  }
  metadata.realtimeMs ||= undefined;
  for (const [key, field] of FLAGS) if (field && values.has(key)) metadata[field] = true;
  const throttle = values.get('throttle_movement');
  if (throttle && !values.has('realtime_interval') && !values.has('runtime_metadata_twiddling')) {
    report.warn(throttle, '"throttle_movement" is meant for realtime games. Add "realtime_interval", or remove it.');
  }
  return { metadata, colours, values };
}

function collectValues(settings: Setting[], isPlus: boolean, report: Report): Map<string, Word> {
  const values = new Map<string, Word>();
  const valued = isPlus ? [...VALUED, ...PLUS_VALUED] : VALUED;
  const flags = isPlus ? [...FLAGS.keys(), ...PLUS_FLAGS] : [...FLAGS.keys()];
  // Plus passes over the slips that plain PuzzleScript warns of.
  const warn = (word: Word, message: string) => isPlus || report.warn(word, message);
  for (const { key, value } of settings) {
    if (flags.includes(key.text)) {
      if (value) warn(value, `${quote(key.text)} is on whatever follows it. Remove ${quote(value.spelling)}.`);
      if (key.text === 'case_sensitive' && values.size > 0) {
        report.warn(key, '"case_sensitive" applies only to the lines below it. Make it the first setting.');
      }
      values.set(key.text, key);
    } else if (!valued.includes(key.text)) {
      const cure = suggestion(key.text, [...valued, ...flags]) ?? 'Put notes in brackets, (like this).';
      const foreign = dialectMessage('prelude', key.text, isPlus);
      report.error(key, foreign ?? `${quote(key.spelling)} is not a setting. ${cure}`, WITHOUT_LINE);
    } else if (!value) {
      report.error(key, `${quote(key.text)} needs a value. Add one after it, or remove the line.`, WITHOUT_LINE);
    } else {
      if (key.text === 'youtube') warn(key, '"youtube" no longer does anything. Remove the line.');
      if (values.has(key.text)) warn(key, `${quote(key.text)} is set twice. Remove the first: it is ignored.`);
      values.set(key.text, value);
    }
  }
  return values;
}

function readPalette(value: Word, report: Report): Palette | undefined {
  const palette = findPalette(value.text);
  if (palette) return palette;
  const [name, ...overrides] = value.text.split(/\s+/);
  const cure = suggestion(name, PALETTE_NAMES) ?? `Use one of ${PALETTE_NAMES.join(', ')}.`;
  report.error(
    value,
    overrides.length > 0 && findPalette(name)
      ? `Changing a palette's colours is a feature of ${FOREIGN_DIALECTS}. Keep only ${quote(name)}, and write colour codes in OBJECTS.`
      : `There is no palette called ${quote(value.spelling)}. ${cure}`,
    WITHOUT_LINE,
  );
  return undefined;
}

function readHeading(value: Word, lines: number, report: Report): string {
  if (linesOnScreen(value.spelling) > lines) report.warn(value, 'This is too long for the title screen. Shorten it.');
  return value.spelling;
}
