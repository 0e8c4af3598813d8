// Offers the word that a misspelt one was probably meant to be.
import { nearest, quote } from '../../../../content/names.ts';

export function suggestion(word: string, known: Iterable<string>): string | undefined {
  // Any one-letter glyph is a single slip away from any other.
  const meant = word.length < 3 ? undefined : nearest(word, known, 2);
  return meant && `Did you mean ${quote(meant)}?`;
}
