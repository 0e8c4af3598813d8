// Turns a file's bytes into text, however an editor saved it.
import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type { Report } from './diagnostics.ts';

/** These take a tenth of a second to load, and a game saved as UTF-8 never needs them. */
const iconv = (): typeof import('iconv-lite') => createRequire(import.meta.url)('iconv-lite');
const jschardet = (): typeof import('jschardet') => createRequire(import.meta.url)('jschardet');

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/** What editors on Windows save as "ANSI", in one country or another. */
const CODE_PAGES = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 932, 949].map((page) => `cp${page}`);
const WESTERN = 'Windows-1252';
/** A few accents fit many code pages, so another must fit this many times better than the commonest to be believed. */
const WESTERN_ODDS = 5;

/** The encoding in which bytes are read, and the one that fits them best. Neither, if they are not text. */
function encodingsOf(bytes: Uint8Array): { used?: string; likeliest?: string } {
  if (isUtf8(bytes) && !bytes.includes(0)) return { used: 'utf-8' };
  const detectEncodings = [...UNICODE, ...CODE_PAGES, 'gb18030'];
  const fits = jschardet().detectAll(bytes, { detectEncodings, minimumThreshold: 0 });
  const likeliest = fits[0]?.encoding?.replace(/-sig$/i, '');
  const western = fits.find(({ encoding }) => encoding === WESTERN);
  return { used: western && western.confidence * WESTERN_ODDS >= fits[0].confidence ? WESTERN : likeliest, likeliest };
}

/** A file's text exactly as it was saved, and the way back to bytes in the same encoding. */
export function codecOf(bytes: Uint8Array): { text: string; encode(text: string): Uint8Array } {
  const { used = isUtf8(bytes) ? 'utf-8' : WESTERN } = encodingsOf(bytes);
  if (used.toLowerCase() === 'utf-8') return { text: Buffer.from(bytes).toString(), encode: Buffer.from };
  // Plain "UTF-16" would be written back little-endian, whichever way round it was.
  const encoding = used === 'UTF-16' ? `UTF-16${bytes[0] === 0xfe ? 'BE' : 'LE'}` : used;
  const text = iconv().decode(Buffer.from(bytes), encoding, { stripBOM: false });
  return { text, encode: (edited) => iconv().encode(edited, encoding) };
}

/** The text has no byte order mark, and every line ends in `\n`. */
export const decodeText = (bytes: Uint8Array): string =>
  codecOf(bytes)
    .text.replace(/^\ufeff+/, '')
    .replace(/\r\r?\n|\r/g, '\n');

/** Warns of text that is not Unicode, since its encoding can only be guessed. */
export function warnOfEncoding({ file, bytes }: { file: string; bytes: Uint8Array }, report: Report): void {
  const { used, likeliest } = encodingsOf(bytes);
  if (!used || isUtf8(bytes) || /^utf-16/i.test(used)) return;
  const text = decodeText(bytes);
  const isDamaged = /^utf-8/i.test(used);
  const place = { file, ...positionsIn(text)(Math.max(0, text.search(isDamaged ? /\ufffd/ : /[^\0-\x7f]/))) };
  const doubt = likeliest === used ? '' : `, though it may be ${likeliest}`;
  const fault = isDamaged
    ? 'This file is UTF-8, but this character is in another encoding, and is lost. Type it again'
    : `This file is not Unicode. It was read as ${used}${doubt}, so some letters may be wrong`;
  report.warn(place, `${fault}. Save the file with the encoding UTF-8.`);
}

/** Gives a function from an offset in the text to its line and column. */
export function positionsIn(text: string): (offset: number) => { line: number; column: number } {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return (offset) => {
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  };
}

/** XML allows nothing before its declaration, but pasted files often start with an empty line. Later lines keep their numbers. */
export const withDeclarationFirst = (xml: string): string => xml.replace(/^(\s+)(<\?xml\s[^>]*>)/, '$2$1');
