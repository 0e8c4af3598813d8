// What a page needs to know about a language, worked out here because old phones cannot.

export const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];
const RIGHT_TO_LEFT = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg'];

export const isEnglish = (code: string): boolean => /^en\b/.test(code);

/** The plural category of each count from 0 to 199. */
export function categoriesOf(code: string): string[] {
  const rules = new Intl.PluralRules([code, 'en']);
  return Array.from({ length: 200 }, (_, count) => rules.select(count));
}

/** As `Language.plurals` holds them. */
export function pluralsOf(code: string): string {
  const letters = categoriesOf(code).map((category) => (category === 'other' ? '-' : category[0]));
  return letters.join('').replace(/-+$/, '');
}

/** What a language calls itself. */
export function nameOf(code: string): string {
  // Loading the names of all languages would be a fortieth of most builds.
  if (code === 'en') return 'English';
  const name = new Intl.DisplayNames([code, 'en'], { type: 'language' }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

export const isRightToLeft = (code: string): boolean =>
  RIGHT_TO_LEFT.includes(new Intl.Locale(code).maximize().script ?? '');
