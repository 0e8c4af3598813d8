// Reads the value of each setting of the metadata. The prelude gives them, and in Plus a rule can change some.
import { quote } from '../../../../content/names.ts';
import type { Metadata, Size, SmoothScreen } from '../../rules/runtime/catalogue.ts';
import type { Report } from '../diagnostic.ts';
import type { Word } from '../syntax/tree.ts';
import type { Colours } from './colours.ts';

/** The settings that have a value even if the source gives none. */
export const DEFAULTS = { backgroundColour: '#000000', textColour: '#ffffff', againMs: 150, keyRepeatMs: 150 };

const USUAL_CAMERA_SPEED = 0.125;

/** Gives nothing for a value that cannot be read, having said why. */
type Reader<Value> = (value: Word, report: Report, colours: Colours) => Value | undefined;
type Field = { [Key in keyof Metadata]-?: { field: Key; read: Reader<Metadata[Key]> } }[keyof Metadata];

const readColour: Reader<string> = (value, _, colours) => colours.readOne(value);

/** By the key in the source. */
export const FIELDS: Record<string, Field> = {
  background_color: { field: 'backgroundColour', read: readColour },
  text_color: { field: 'textColour', read: readColour },
  again_interval: { field: 'againMs', read: readInterval },
  key_repeat_interval: { field: 'keyRepeatMs', read: readInterval },
  realtime_interval: { field: 'realtimeMs', read: readInterval },
  flickscreen: { field: 'flickScreen', read: readSize },
  zoomscreen: { field: 'zoomScreen', read: readSize },
  smoothscreen: { field: 'smoothScreen', read: readSmoothScreen },
  message_text_align: { field: 'textAlign', read: readAlignment },
  noundo: { field: 'noUndo', read: () => true },
  norestart: { field: 'noRestart', read: () => true },
};

export function ignore(value: Word, cure: string, report: Report): undefined {
  report.warn(value, `${quote(value.spelling)} is ignored. ${cure}`);
  return undefined;
}

export function readInterval(value: Word, report: Report): number | undefined {
  const seconds = Number(value.text);
  if (Number.isFinite(seconds) && seconds >= 0) return Math.round(seconds * 1e6) / 1e3;
  return ignore(value, 'Write a number of seconds, such as 0.1.', report);
}

function sizeIn(text = ''): Size | undefined {
  const [, width, height] = (/^(\d{1,6})\s*x\s*(\d{1,6})$/i.exec(text) ?? []).map(Number);
  return width > 0 && height > 0 ? { width, height } : undefined;
}

function readSize(value: Word, report: Report): Size | undefined {
  return sizeIn(value.text) ?? ignore(value, 'Write a width and height in cells, such as 12x9.', report);
}

function readSmoothScreen(value: Word, report: Report): SmoothScreen | undefined {
  const words = value.text.split(/\s+/);
  const flick = words[0] === 'flick';
  const [size, ...rest] = words.slice(Number(flick));
  const view = sizeIn(size);
  const box = sizeIn(rest[0]);
  const [written, extra] = rest.slice(box ? 1 : 0);
  const speed = Math.min(1, Number(written ?? USUAL_CAMERA_SPEED));
  if (view && speed > 0 && !extra)
    return { ...view, box: box ?? (flick ? view : { width: 1, height: 1 }), flick, speed };
  return ignore(
    value,
    'Write the view, then perhaps a box and a speed, such as "12x9" or "flick 12x9 8x5 0.2".',
    report,
  );
}

function readAlignment(value: Word, report: Report): Metadata['textAlign'] {
  const found = (['left', 'center', 'right'] as const).find((side) => side === value.text.toLowerCase());
  return found ?? ignore(value, 'Write "left", "center" or "right".', report);
}
