// Turns phrases into text in the player's language.
import { own } from '../core/data.ts';
import type { Say } from '../core/phrase.ts';
import type { Language } from './game-data.ts';

const CATEGORIES: Record<string, string> = { z: 'zero', o: 'one', t: 'two', f: 'few', m: 'many' };

function pluralOf(language: Language, count: number): string {
  const size = Math.abs(count);
  return CATEGORIES[language.plurals[size < 200 ? size : 100 + (size % 100)]] ?? 'other';
}

/** The first of the wanted languages that the game has, by its whole code or its first part; else the game's own. */
export function pickLanguage(languages: readonly Language[], wanted: readonly string[]): Language {
  const stem = (code: string): string => code.toLowerCase().split('-')[0];
  for (const code of wanted) {
    const found =
      languages.find((language) => language.code.toLowerCase() === code.toLowerCase()) ??
      languages.find((language) => stem(language.code) === stem(code));
    if (found) return found;
  }
  return languages[0];
}

/** A key with no line is said as the key, which shows the maker what is missing. */
export function speaker(language: Language): Say {
  const say: Say = (phrase) => {
    if (typeof phrase === 'string') return say({ key: phrase });
    if ('text' in phrase) return phrase.text;
    const { key, values = {} } = phrase;
    const line = own(language.lines, key) ?? key;
    const text = typeof line === 'string' ? line : (line[pluralOf(language, Number(values.count))] ?? line.other);
    return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
      const value = own(values, name) ?? placeholder;
      return typeof value === 'object' ? say(value) : String(value);
    });
  };
  return say;
}
