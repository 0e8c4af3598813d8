// Offers the word that a misspelt one was probably meant to be.
import { nearest, quote } from '../../../../content/names.ts';

/** Any one-letter glyph is a single slip away from any other, so short words get no answer. */
export const likeliest = (word: string, known: Iterable<string>): string | undefined =>
  word.length < 3 ? undefined : nearest(word, known, 2);

export function suggestion(word: string, known: Iterable<string>): string | undefined {
  const meant = likeliest(word, known);
  return meant && `Did you mean ${quote(meant)}?`;
}
