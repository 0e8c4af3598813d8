// Reads the layout files of other mahjong programs. The format is told from how a file begins, whatever it is called.
import { Fault } from '../../../content/diagnostics.ts';
import { decodeText } from '../../../content/text.ts';
import { readGnome } from './formats/gnome.ts';
import type { Found } from './formats/imported-board.ts';
import { readKMahjongg } from './formats/kmahjongg.ts';
import { readKyodai } from './formats/kyodai.ts';
import { readMah } from './formats/mah.ts';

interface ReadLayout {
  /** The name stored in the file, or else the file's own without its ending. */
  name: string;
  /** `[x, y, z]`, with x and y in half tiles. They are sorted, and each axis starts at 0. */
  tiles: [number, number, number][];
}

const MOST_MEGABYTES = 8;

/** Mah's links carry a whole file as base64, which begins `ey` for `{"`. */
function unwrapLink(text: string): string {
  const code = /^(?:\S*[?&]mah=)?(ey[\w+/%-]+=*)(?:&\S*)?$/.exec(text.trim())?.[1];
  try {
    if (!code) return text;
    const bytes = atob(decodeURIComponent(code).replace(/-/g, '+').replace(/_/g, '/'));
    return decodeText(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return text;
  }
}

function readerFor(start: string): ((file: string, text: string) => Found[]) | undefined {
  if (/^k?mahjongg-layout-/i.test(start)) return readKMahjongg;
  if (/^kyodai\b/i.test(start)) return readKyodai;
  if (start.startsWith('<')) return readGnome;
  return /^([[{]|\/[/*])/.test(start) ? readMah : undefined;
}

/** Every board in a file, of which there is at least one. Throws a `Fault`. */
export function findBoards(bytes: Uint8Array, file: string): Found[] {
  if (bytes.length > MOST_MEGABYTES * 1e6) {
    throw new Fault({ file }, `This file is over ${MOST_MEGABYTES} MB, which is too large for a layout file.`);
  }
  // DOS editors end a file with Ctrl-Z, and text copied from a web page has spaces that do not break.
  const text = unwrapLink(decodeText(bytes).replace('\x1a', '').replaceAll('\xa0', ' '));
  const boards = readerFor(text.trimStart())?.(file, text) ?? [];
  if (boards.length > 0) return boards;
  const formats = 'a KMahjongg .layout, a Kyodai .lay, a GNOME Mahjongg .map or a Mah .mah file';
  throw new Fault({ file }, `There is no mahjong layout in this file. Use ${formats}.`);
}

export const nameOf = (board: Found, file: string): string =>
  board.name?.trim() || (file.split(/[\\/]/).pop() ?? '').replace(/(.)\.[^.]*$/, '$1');

/** Reads a KMahjongg, Kyodai, GNOME Mahjongg or Mah file. An error for a bad one names the file and the line. */
export function readLayouts(bytes: Uint8Array | ArrayBuffer | string, fileName = 'layout'): ReadLayout[] {
  try {
    const boards = findBoards(
      typeof bytes === 'string' ? new TextEncoder().encode(bytes) : new Uint8Array(bytes),
      fileName,
    );
    return boards.map((board) => ({ name: nameOf(board, fileName), tiles: board.tiles() }));
  } catch (error) {
    if (error instanceof Fault) error.message = `${fileName}:${error.place.line ?? 1}: ${error.message}`;
    throw error;
  }
}
