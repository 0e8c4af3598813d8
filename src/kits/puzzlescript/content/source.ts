// What the readers of pages, gists and links have in common.

/** The most that is read from one file, or unpacked from one zip. */
export const MOST_BYTES = 32_000_000;

/** Why a file gives no source, and what to do about it. */
export class NoSource extends Error {}

const HEADER = /^[\p{Zs}\t]*(objects|legend|collision ?layers|rules|levels)[\p{Zs}\t]*(\(|\r?$)/imu;

/** Whether a text has one of the language's section headers, which tells a game from whatever travels with it. */
export const looksLikeSource = (text: string): boolean => HEADER.test(text);

/** Makes an extracted source read as it would from a file of its own. */
export const tidy = (text: string): string => text.replace(/^\ufeff+/, '').replace(/\r\r?\n|\r/g, '\n');

/** The bytes of a text in which `mark` and two hex digits stand for a byte. */
export function unescapeBytes(text: string, mark: '%' | '='): Uint8Array {
  const bytes = Buffer.from(text).toString('latin1');
  const escaped = mark === '%' ? /%([0-9a-f]{2})/gi : /=([0-9a-f]{2})/gi;
  return Buffer.from(
    bytes.replace(escaped, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
    'latin1',
  );
}
