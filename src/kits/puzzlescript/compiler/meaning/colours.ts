// Turns colours as they are written into `#rrggbb`, `#rrggbbaa` or `transparent`.
import { quote } from '../../../../content/names.ts';
import type { Colour } from '../../rules/runtime/catalogue.ts';
import type { Report } from '../diagnostic.ts';
import type { Word } from '../syntax/tree.ts';
import { COLOUR_NAMES, type Palette } from './palettes.ts';
import { suggestion } from './suggestion.ts';

/** Stands in for a faulty colour, and is meant to be noticed. */
export const FAULTY_COLOUR = '#ff00ff';

const NAMED = ['transparent', ...COLOUR_NAMES].join('|');
const PLAIN = new RegExp(String.raw`#[\da-f]{6}|#[\da-f]{3}|${NAMED}`, 'gy');
/** Digits of opacity are not taken from a name that follows, such as the "da" of `#ff0000darkblue`. */
const WITH_OPACITY = new RegExp(
  String.raw`#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})(?=$|${NAMED})|${PLAIN.source}`,
  'gy',
);

export class Colours {
  constructor(
    private readonly palette: Palette,
    private readonly hasOpacity: boolean,
    private readonly report: Report,
  ) {}

  /** The colours in a word of an object's colour line. They are read one at a time, and need no space between them. */
  readAll(word: Word): Colour[] {
    const parts = this.split(word);
    if (parts.join('').length < word.text.length) {
      this.reportFault(word, parts.length > 0 ? `with only ${quote(parts.join(''))} here` : 'with magenta here');
    }
    return parts.length > 0 ? parts.map((part) => this.colourOf(part)) : [FAULTY_COLOUR];
  }

  /** A setting's value, which is one colour and nothing else. */
  readOne(word: Word): Colour | undefined {
    const [first] = this.split(word);
    if (first?.length === word.text.length) return this.colourOf(first);
    this.reportFault(word, 'without this setting');
    return undefined;
  }

  private split({ text }: Word): string[] {
    return text.toLowerCase().match(this.hasOpacity ? WITH_OPACITY : PLAIN) ?? [];
  }

  private colourOf(text: string): Colour {
    return this.palette.get(text) ?? (text.length <= '#rgba'.length ? text.replace(/\w/g, '$&$&') : text);
  }

  private reportFault(word: Word, outcome: string): void {
    const cure =
      suggestion(word.text.toLowerCase(), COLOUR_NAMES) ??
      'Use a name such as "red", or a code such as #f00 or #ff0000.';
    this.report.error(word, `${quote(word.spelling)} is not a colour. ${cure}`, outcome);
  }
}
