// The code that guests type to join a room.
import { lettersOf, tidy } from './letters.ts';

const LENGTH = 8;
const LONGEST_LINK = 4000;

const grouped = (letters: string) => `${letters.slice(0, LENGTH / 2)}-${letters.slice(LENGTH / 2)}`;

export const makeRoomCode = (digest: Uint8Array): string => grouped(lettersOf(digest.subarray(0, LENGTH)));

/** Reads a code however it was typed, or out of a link that holds `#room=CODE`. */
export function parseRoomCode(text: string): string | undefined {
  if (text.length > LONGEST_LINK) return undefined;
  const inLink = /[#?&]room=([\w-]*)/i.exec(text);
  const letters = tidy(inLink ? inLink[1] : text);
  return letters.length === LENGTH && !/U/.test(letters) ? grouped(letters) : undefined;
}
