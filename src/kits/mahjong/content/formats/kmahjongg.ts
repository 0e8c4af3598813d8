// KMahjongg's `.layout`: a picture in text with a character for each quarter of a tile. Only the `1` can be trusted.
import { Fault } from '../../../../content/diagnostics.ts';
import { type Found, type Line, linesOf, readGrid } from './imported-board.ts';

const SIZE = /^([whd])\s*(\d+)$/i;

export function readKMahjongg(file: string, text: string): Found[] {
  const [heading, ...lines] = linesOf(text).filter((line) => line.text !== '');
  const version = /-v(1\.[01])$/i.exec(heading.text)?.[1];
  if (!version) throw new Fault({ file, line: heading.number }, 'Only versions 1.0 and 1.1 of this format are known.');
  const sizes: Record<string, number> = version === '1.0' ? { w: 32, h: 16, d: 5 } : {};
  const notes = new Map<string, string>();
  const rows: Line[] = [];
  for (const line of lines) {
    const size = SIZE.exec(line.text);
    const note = /^#\s*(name|by)\s*:(.*)$/i.exec(line.text);
    if (size) sizes[size[1].toLowerCase()] = Number(size[2]);
    else if (note) notes.set(note[1].toLowerCase(), note[2].trim());
    else if (!line.text.startsWith('#')) rows.push(line);
  }
  if (!sizes.w || !sizes.h || !sizes.d) {
    throw new Fault({ file, line: heading.number }, 'The size is missing. Add lines such as "w32", "h16" and "d5".');
  }
  const board = readGrid(file, rows, { width: sizes.w, height: sizes.h, depth: sizes.d, stray: /[^.0-4]/ });
  return [Object.assign(board, { name: notes.get('name'), by: notes.get('by') })];
}

/** KMahjongg keeps a layout's name and author in a `.desktop` file beside it. */
export function readDesktopEntry(text: string): { name?: string; by?: string } {
  const field = (key: string) => new RegExp(`^${key}[ \\t]*=(.*)$`, 'im').exec(text)?.[1].trim();
  return { name: field('Name'), by: field('Author') };
}
