// Finds the word that a misspelt one was probably meant to be.
import { distance } from 'fastest-levenshtein';
import { quoted } from '../diagnostic.ts';

export function suggestion(word: string, known: Iterable<string>): string | undefined {
  if (word.length < 3 || word.length > 60) return undefined;
  let best: string | undefined;
  let least = word.length < 6 ? 2 : 3;
  for (const candidate of known) {
    const apart = Math.abs(candidate.length - word.length) < least ? distance(word, candidate) : least;
    if (apart < least) [best, least] = [candidate, apart];
  }
  return best && `Did you mean ${quoted(best)}?`;
}
