// Turns a colour as it is written into `#rrggbb` or `transparent`.
import { quote } from '../../../../content/names.ts';
import type { Colour } from '../../rules/runtime/catalogue.ts';
import type { Report } from '../diagnostic.ts';
import type { Word } from '../syntax/tree.ts';
import type { Palette } from './palettes.ts';
import { suggestion } from './suggestion.ts';

export function readColour(word: Word, palette: Palette, report: Report): Colour | undefined {
  const { text } = word;
  if (text === 'transparent' || /^#[\da-f]{6}$/.test(text)) return text;
  if (/^#[\da-f]{3}$/.test(text)) return text.replace(/\w/g, '$&$&');
  const colour = palette.get(text);
  if (colour) return colour;
  const cure = suggestion(text, palette.keys()) ?? 'Use a name such as "red", or a code such as #f00 or #ff0000.';
  report.error(word, `${quote(word.spelling)} is not a colour. ${cure}`);
  return undefined;
}
