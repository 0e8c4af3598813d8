// A save as a line of text that survives being pasted into a message: `BZ2.`, the packed save in base64, `.` and a checksum.
import { hashText } from '../../core/data.ts';
import { unlessThrown } from '../../core/thrown.ts';
import { inflate } from '../page/inflate.ts';
import { deflate } from './deflate.ts';
import {
  type Profile,
  readSave,
  type SavedBoard,
  type SaveReading,
  type SaveRules,
  withoutUndo,
  writeSave,
} from './profile.ts';

const CODE_VERSION = 2;
/** Far more than any profile comes to, as a code and unpacked. */
const LONGEST_CODE = 2_000_000;
const LONGEST_SAVE = 5_000_000;

/** Three bytes give the text's length, and the rest are a zlib stream. */
const pack = (ascii: string): string =>
  [ascii.length >> 16, (ascii.length >> 8) & 255, ascii.length & 255]
    .concat(deflate(ascii))
    .map((byte) => String.fromCharCode(byte))
    .join('');

function unpack(packed: string): string | undefined {
  const bytes = new Uint8Array(packed.split('').map((letter) => letter.charCodeAt(0)));
  const size = (bytes[0] << 16) | (bytes[1] << 8) | bytes[2];
  if (size > LONGEST_SAVE) return undefined;
  return unlessThrown(() => new TextDecoder().decode(inflate(bytes.subarray(5), size)));
}

/** Carries all progress and every board that has been played on, but not their undo. */
export function makeCode(profile: Profile, game: SaveRules): string {
  const boards: Record<string, SavedBoard> = {};
  for (const slot of Object.keys(profile.boards)) {
    const board = profile.boards[slot];
    if (!board.isUntouched) boards[slot] = withoutUndo({ ...board, choice: { ...board.choice, ledger: undefined } });
  }
  const recent = profile.recent.filter((slot) => slot in boards);
  const ascii = writeSave({ ...profile, boards, recent, replaced: undefined }, game).replace(
    /[\u0080-\uffff]/g,
    (letter) => `\\u${`000${letter.charCodeAt(0).toString(16)}`.slice(-4)}`,
  );
  const body = btoa(pack(ascii)).replace(/=/g, '');
  return `BZ${CODE_VERSION}.${body}.${hashText(body)}`;
}

/** Spaces, line breaks, the marks of a quotation and words around the code do not matter. Version 1 is not packed. */
export function parseCode(text: string, game: SaveRules): SaveReading {
  const bare = text.length > LONGEST_CODE ? '' : text.replace(/[\s>\u00ad\u200b]/g, '');
  const [, version, body, checksum] = /BZ(\d{1,3})\.([A-Za-z0-9+/]+)\.([0-9a-f]{8})/.exec(bare) ?? [];
  if (Number(version) > CODE_VERSION) return { fault: 'newer' };
  if (!body || body.length % 4 === 1 || hashText(body) !== checksum) return { fault: 'damaged' };
  return readSave(Number(version) < 2 ? atob(body) : (unpack(atob(body)) ?? ''), game);
}
