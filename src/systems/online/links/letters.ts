// The 32 letters that codes are written in. They are Crockford's: none is easily taken for another, and case is free.

export const LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Undoes what typing, chat programs and mail do to a code: case, spaces, line breaks, quotes, and O for 0. */
export const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');

/** One letter for each byte, from its low five bits. */
export const lettersOf = (bytes: Uint8Array): string => Array.from(bytes, (byte) => LETTERS[byte & 31]).join('');

export const randomLetters = (count: number): string => lettersOf(crypto.getRandomValues(new Uint8Array(count)));
