// A save as a line of text that survives being pasted into a message: `BZ1.` + base64 of the save + `.` + a checksum.
import { hashText, own } from '../../core/data.ts';
import {
  isMode,
  type Profile,
  readSave,
  type SavedBoard,
  type SaveReading,
  type SaveRules,
  writeSave,
} from './profile.ts';

const CODE_VERSION = 1;
/** Far more than any profile comes to. */
const LONGEST_CODE = 2_000_000;

/** Carries all progress, with each mode and the latest board, but not their undo. */
export function makeCode(profile: Profile, game: SaveRules): string {
  const recent = profile.recent.filter((slot, index) => {
    const choice = own(profile.boards, slot)?.choice;
    return choice && (index === 0 || (isMode(slot) && !choice.daily));
  });
  const boards: Record<string, SavedBoard> = {};
  for (const slot of recent) {
    const { choice, ...board } = profile.boards[slot];
    boards[slot] = { ...board, choice: { ...choice, ledger: undefined }, from: undefined, entries: [] };
  }
  const ascii = writeSave({ ...profile, boards, recent }, game).replace(
    /[\u0080-\uffff]/g,
    (letter) => `\\u${`000${letter.charCodeAt(0).toString(16)}`.slice(-4)}`,
  );
  const body = btoa(ascii).replace(/=/g, '');
  return `BZ${CODE_VERSION}.${body}.${hashText(body)}`;
}

/** Spaces, line breaks and words around the code do not matter. */
export function parseCode(text: string, game: SaveRules): SaveReading {
  const bare = text.length > LONGEST_CODE ? '' : text.replace(/[\s\u00ad\u200b]/g, '');
  const [, version, body, checksum] = /BZ(\d{1,3})\.([A-Za-z0-9+/]+)\.([0-9a-f]{8})/.exec(bare) ?? [];
  if (Number(version) > CODE_VERSION) return { fault: 'newer' };
  if (!body || body.length % 4 === 1 || hashText(body) !== checksum) return { fault: 'damaged' };
  return readSave(atob(body), game);
}
