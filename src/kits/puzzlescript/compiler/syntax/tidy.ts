// Undoes what editors and browsers do to a text unseen, so that a source reads as it looks.

const NO_BREAK_SPACES = /[\u00a0\u2007\u202f]/g;
/** What joins the character before it: an accent, or the vowel or last consonant of a Korean syllable. */
const JOINER = String.raw`[\p{M}\u1161-\u1175\u11a8-\u11c2]`;
const LONE_JOINER = new RegExp(String.raw`(?<![^\s)])${JOINER}`, 'gu');
/** No letter is made of more parts than this. */
const DECOMPOSED = new RegExp(String.raw`\S${JOINER}{1,3}`, 'gu');

/**
 * A game with very many objects may use an accent as a glyph, or two characters that Unicode takes for the same. So only
 * decomposed letters are normalised, and only those whose accents never stand alone.
 */
function composeAccents(source: string): string {
  const glyphs = new Set(source.match(LONE_JOINER));
  return source.replace(DECOMPOSED, (letter) =>
    [...letter].some((part) => glyphs.has(part)) ? letter : letter.normalize('NFC'),
  );
}

export function tidySource(source: string): string {
  if (!/[\u0080-\uffff]/.test(source)) return source;
  return composeAccents(source.replace(/^\ufeff/, '').replace(NO_BREAK_SPACES, ' '));
}
