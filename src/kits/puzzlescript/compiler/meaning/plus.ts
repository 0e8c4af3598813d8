// Reads the settings that only PuzzleScript Plus has.
import { quote } from '../../../../content/names.ts';
import type { LevelSelect, MouseWord, Plus } from '../../rules/runtime/catalogue.ts';
import { type Report, WITHOUT_LINE } from '../diagnostic.ts';
import type { Word } from '../syntax/tree.ts';
import type { Names, Thing } from './names.ts';
import { ignore, readInterval } from './values.ts';

type Values = ReadonlyMap<string, Word>;

const MOUSE_KEYS: Record<string, MouseWord> = {
  mouse_left: 'press',
  mouse_drag: 'drag',
  mouse_up: 'release',
  mouse_right: 'right-press',
  mouse_rdrag: 'right-drag',
  mouse_rup: 'right-release',
};

/** In the order of their numbers, which start at 1. */
const EASINGS = [
  'linear',
  ...['Quad', 'Cubic', 'Quart', 'Quint'].flatMap((power) => ['In', 'Out', 'InOut'].map((way) => `ease${way}${power}`)),
];

const NO_LOCKS = 'A page built by Baize plays anywhere, so this site lock is left out. Remove the line.';
const LEFT_OUT = {
  sitelock_origin_whitelist: NO_LOCKS,
  sitelock_hostname_whitelist: NO_LOCKS,
  smoothscreen_debug: 'Baize draws no debug overlays, so the box of "smoothscreen" is left out. Remove the line.',
};

export function readPlusSettings(values: Values, spriteSize: number, report: Report) {
  for (const [key, message] of Object.entries(LEFT_OUT)) {
    const word = values.get(key);
    if (word) report.warn(word, message);
  }
  return {
    spriteSize,
    localRadius: readCount(values.get('local_radius'), 0, report),
    levelSelect: readLevelSelect(values, report),
    skipTitle: values.has('skip_title_screen') || undefined,
    noKeyboard: values.has('nokeyboard') || undefined,
    tween: readTween(values, spriteSize, report),
    controlsText: values.get('text_controls')?.spelling,
    continueText: values.get('text_message_continue')?.spelling,
    font: readFont(values, report),
  } satisfies Partial<Plus>;
}

function readCount(value: Word | undefined, least: number, report: Report): number | undefined {
  if (!value) return undefined;
  const count = Number.parseInt(value.text, 10);
  return count >= least ? Math.min(count, 1e6) : ignore(value, `Write a whole number from ${least} up.`, report);
}

function readLevelSelect(values: Values, report: Report): LevelSelect | undefined {
  if (!values.has('level_select')) return undefined;
  const ahead = readCount(values.get('level_select_unlocked_ahead'), 0, report);
  const rollover = readCount(values.get('level_select_unlocked_rollover'), 0, report);
  const lock = ahead === undefined && rollover !== undefined ? { rollover } : { ahead: ahead ?? 1 };
  return {
    isContinue: values.has('continue_is_level_select') || undefined,
    symbol: values.get('level_select_solve_symbol')?.spelling,
    lock: values.has('level_select_lock') ? lock : undefined,
  };
}

function readTween(values: Values, spriteSize: number, report: Report): Plus['tween'] {
  const [length, easing] = [values.get('tween_length'), values.get('tween_easing')];
  const ms = length && readInterval(length, report);
  const written = easing?.text.toLowerCase() ?? '1';
  const index = EASINGS.findIndex((name, at) => written === name.toLowerCase() || written === `${at + 1}`);
  if (easing && index < 0) ignore(easing, `Write one of ${EASINGS.join(', ')}.`, report);
  const snap = readCount(values.get('tween_snap'), 1, report) ?? spriteSize;
  return ms ? { ms, easing: Math.max(0, index) + 1, snap } : undefined;
}

/** Only the base64 goes on from here, so no other text of the source reaches a stylesheet. */
function readFont(values: Values, report: Report): Plus['font'] {
  const [address, scale] = [values.get('custom_font'), values.get('font_size')];
  if (!address) return undefined;
  const data = /^["']?data:[^,]{0,200};base64,([a-z\d+/]+={0,2})["']?$/i.exec(address.spelling)?.[1];
  const size = Number(scale?.text ?? 1);
  if (scale && !(size > 0 && size <= 10)) ignore(scale, 'Write a number above 0 and up to 10, such as 0.8.', report);
  if (data) return { data, size: size > 0 && size <= 10 ? size : 1 };
  report.warn(
    address,
    'A page built by Baize loads nothing, so this font is left out. Embed it, as "data:font/woff;base64,...".',
  );
  return undefined;
}

export function readMouse(values: Values, names: Names, things: Thing[], report: Report): Plus['mouse'] {
  const mouse: Plus['mouse'] = {};
  for (const [key, word] of Object.entries(MOUSE_KEYS)) {
    const value = values.get(key);
    if (!value) continue;
    const name = names.first(value.text);
    if (!name) {
      names.reportUnknown(value, WITHOUT_LINE);
    } else if (name.kind !== 'object') {
      report.error(value, `${quote(value.spelling)} stands for several objects. Name one.`, WITHOUT_LINE);
    } else {
      const [thing] = name.members;
      mouse[word] = thing.id;
      if (things.some((other) => other !== thing && other.layer === thing.layer)) {
        report.warn(value, `${quote(value.spelling)} can land on another object of its layer. Give it its own layer.`);
      }
    }
  }
  return mouse;
}
