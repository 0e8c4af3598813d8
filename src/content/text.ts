// Turns a file's bytes into text, however an editor saved it. It uses nothing of Node's, so any reader may share it.

/** Where Windows-1252 differs from Latin-1: 0x80 to 0x9f. Some versions of Node decode it as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** UTF-16 is known by its mark, or else by the zero half of each Latin letter. */
export function wideEncodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = Math.min(bytes.length, 512);
  const zeros = [0, 0];
  for (let index = 0; index < sample; index++) if (bytes[index] === 0) zeros[index % 2]++;
  if (zeros[1] > sample / 4 && zeros[0] < sample / 16) return 'utf-16le';
  if (zeros[0] > sample / 4 && zeros[1] < sample / 16) return 'utf-16be';
  return undefined;
}

function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return new TextDecoder().decode(bytes);
    return new TextDecoder('latin1').decode(bytes).replace(/[\x80-\x9f]/g, (c) => WINDOWS_1252[c.charCodeAt(0) - 0x80]);
  }
}

/** Reads UTF-8, UTF-16 or Windows-1252. The text has no byte order mark, and every line ends in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  return text.replace(/^\ufeff+/, '').replace(/\r\r?\n|\r/g, '\n');
}

/** Where text that was taken for Windows-1252 shows itself to be in another old encoding, such as Russian or Chinese. */
export function garbledAt(bytes: Uint8Array, text: string): number | undefined {
  const run = [...text.matchAll(/[\xa1-\xff]{5,}/g)].find(([letters]) => new Set(letters).size > 3);
  if (!run || wideEncodingOf(bytes) || new TextDecoder().decode(bytes).includes(run[0])) return undefined;
  return run.index;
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
