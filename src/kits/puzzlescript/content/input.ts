// Finds a game's source in whatever file it travels in. A file is known by what it holds, not by its ending.
import { Fault } from '../../../content/diagnostics.ts';
import type { SourceFile } from '../../../content/kit.ts';
import { decodeText } from '../../../content/text.ts';
import { isGist, isZip, sourceInGist, sourceInZip } from './gists.ts';
import { linkIn, sourceInLink } from './links.ts';
import { isPage, sourceInPage } from './pages.ts';
import { looksLikeSource, MOST_BYTES, NoSource, tidy } from './source.ts';

export const ENDINGS = [
  ...['.txt', '.puz', '.pzl', '.pz'],
  ...['.html', '.htm', '.xhtml', '.mht', '.mhtml', '.webarchive'],
  ...['.json', '.zip', '.url', '.webloc'],
];

interface Source {
  /** With no byte order mark, and every line ending in `\n`. */
  readonly text: string;
  /** Whether it was taken out of something else, so that its lines are not the file's. */
  readonly extracted: boolean;
}

/** Safari's archive is binary, with the page in it as UTF-8. */
const isWebArchive = (bytes: Uint8Array): boolean => decodeText(bytes.subarray(0, 6)) === 'bplist';

/** Text copied from a forum may come in a Markdown fence. Its lines are left blank, so that the rest keep their numbers. */
const unfenced = (text: string): string => text.replace(/^(\s*)```\w*(\n.*\n)```\s*$/s, '$1$2');

function unwrap(bytes: Uint8Array): Source {
  const extracted = (text: string): Source => ({ text: tidy(text), extracted: true });
  if (isWebArchive(bytes)) return extracted(sourceInPage(new TextDecoder().decode(bytes)));
  const text = unfenced(decodeText(bytes));
  const link = linkIn(text);
  if (link !== undefined) return extracted(sourceInLink(link));
  if (isPage(text)) return extracted(sourceInPage(text));
  if (isGist(text)) return extracted(sourceInGist(text));
  if (text.trim() === '') throw new NoSource('This file is empty. Put the source of a PuzzleScript game in it.');
  if (text.startsWith('{\\rtf')) throw new NoSource('This file is rich text. Save it again as plain text.');
  if (text.includes('\0') && !looksLikeSource(text)) {
    throw new NoSource('This file is not text. Give the source as plain text, an exported page or a saved gist.');
  }
  return { text, extracted: false };
}

/** Throws a `Fault` that says what to do if the file holds no source. Nothing in the file is ever run or fetched. */
export function readSource({ file, bytes }: SourceFile): Source {
  try {
    if (bytes.length > MOST_BYTES) {
      throw new NoSource(`This file is over ${MOST_BYTES / 1e6} MB, far more than any game. Give the source alone.`);
    }
    return isZip(bytes) ? { text: sourceInZip(bytes, (entry) => unwrap(entry).text), extracted: true } : unwrap(bytes);
  } catch (error) {
    throw error instanceof NoSource ? new Fault({ file }, error.message) : error;
  }
}
