// Makes the game's metadata from the settings above OBJECTS.
import { quote } from '../../../../content/names.ts';
import type { Metadata, Size } from '../../rules/runtime/catalogue.ts';
import type { Report } from '../diagnostic.ts';
import { dialectMessage } from '../syntax/dialects.ts';
import type { Setting, Word } from '../syntax/tree.ts';
import { readColour } from './colours.ts';
import { DEFAULT_PALETTE, findPalette, PALETTE_NAMES, type Palette } from './palettes.ts';
import { suggestion } from './suggestion.ts';
import { linesOnScreen } from './text.ts';

const FLAGS = new Map([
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
type Flag = typeof FLAGS extends Map<infer Key, unknown> ? Key : never;

const VALUED = `title author homepage color_palette background_color text_color again_interval key_repeat_interval
  realtime_interval flickscreen zoomscreen youtube`.split(/\s+/);

const DEFAULT_INTERVAL_MS = 150;

const isFlag = (key: string): key is Flag => FLAGS.has(key as Flag);

export function readPrelude(settings: Setting[], report: Report): { metadata: Metadata; palette: Palette } {
  const values = collectValues(settings, report);
  const read = <T>(key: string, reader: (value: Word, report: Report) => T): T | undefined => {
    const value = values.get(key);
    return value && reader(value, report);
  };
  const palette = read('color_palette', readPalette) ?? DEFAULT_PALETTE;
  const colour = (value: Word) => readColour(value, palette, report);
  const metadata: Metadata = {
    title: read('title', (value) => readHeading(value, 5, report)),
    author: read('author', (value) => readHeading(value, 3, report)),
    homepage: values.get('homepage')?.spelling,
    backgroundColour: read('background_color', colour) ?? '#000000',
    textColour: read('text_color', colour) ?? '#ffffff',
    againMs: read('again_interval', readInterval) ?? DEFAULT_INTERVAL_MS,
    keyRepeatMs: read('key_repeat_interval', readInterval) ?? DEFAULT_INTERVAL_MS,
    realtimeMs: read('realtime_interval', readInterval) || undefined,
    flickScreen: read('flickscreen', readSize),
    zoomScreen: read('zoomscreen', readSize),
  };
  for (const { key, value } of settings) {
    if (!isFlag(key.text)) continue;
    if (value) report.warn(value, `${quote(key.text)} is on whatever follows it. Remove ${quote(value.spelling)}.`);
    if (key.text === 'throttle_movement' && !values.has('realtime_interval')) {
      report.warn(key, '"throttle_movement" is meant for realtime games. Add "realtime_interval", or remove it.');
    }
    const field = FLAGS.get(key.text);
    if (field) metadata[field] = true;
  }
  return { metadata, palette };
}

function collectValues(settings: Setting[], report: Report): Map<string, Word> {
  const values = new Map<string, Word>();
  for (const { key, value } of settings) {
    if (isFlag(key.text)) continue;
    if (!VALUED.includes(key.text)) {
      const cure = suggestion(key.text, [...VALUED, ...FLAGS.keys()]) ?? 'Put notes in brackets, (like this).';
      report.error(key, dialectMessage('prelude', key.text) ?? `${quote(key.spelling)} is not a setting. ${cure}`);
    } else if (!value) {
      report.error(key, `${quote(key.text)} needs a value. Add one after it, or remove the line.`);
    } else {
      if (key.text === 'youtube') report.warn(key, '"youtube" no longer does anything. Remove the line.');
      if (values.has(key.text)) report.warn(key, `${quote(key.text)} is set twice. Remove the first: it is ignored.`);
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
      ? `Changing a palette's colours is a feature of PuzzleScript Plus. Keep only ${quote(name)}, and write colour codes in OBJECTS.`
      : `There is no palette called ${quote(value.spelling)}. ${cure}`,
  );
  return undefined;
}

function readHeading(value: Word, lines: number, report: Report): string {
  if (linesOnScreen(value.spelling) > lines) report.warn(value, 'This is too long for the title screen. Shorten it.');
  return value.spelling;
}

function readInterval(value: Word, report: Report): number | undefined {
  const seconds = Number(value.text);
  if (Number.isFinite(seconds) && seconds >= 0) return Math.round(seconds * 1e6) / 1e3;
  report.warn(value, `${quote(value.spelling)} is ignored. Write a number of seconds, such as 0.1.`);
  return undefined;
}

function readSize(value: Word, report: Report): Size | undefined {
  const [, width, height] = (/^(\d{1,6})\s*x\s*(\d{1,6})$/.exec(value.text) ?? []).map(Number);
  if (width > 0 && height > 0) return { width, height };
  report.warn(value, `${quote(value.spelling)} is ignored. Write a width and height in cells, such as 12x9.`);
  return undefined;
}
