// The buttons of the boons that a journey plays on a game's behalf.

import type { Control } from '../../../player/board.ts';
import type { Art, Face } from '../../../stage/faces.ts';
import { fitPicture } from '../../../stage/shapes.ts';
import { type Book, byId } from '../rules/book.ts';
import { boonsBrought, boonsLeft } from '../rules/score-sheet.ts';
import { SIGNS } from './icons.ts';
import type { Now } from './ui.ts';

/** Followed by a boon's id, this names both its action and its face. */
const BOON = 'journey.boon ';

export const boonNamed = (name: string): string | undefined =>
  name.startsWith(BOON) ? name.slice(BOON.length) : undefined;

export function boonControls(book: Book, { view: { match }, moves }: Now): Control[] {
  const brought = book.boons.filter(({ id }) => match?.sheet && boonsBrought(match, id) > 0);
  if (!match || brought.length === 0) return [];
  const usable = moves().map((move) => move.type === 'boon' && move.id);
  return brought.map(({ id, name, picture }) => ({
    action: BOON + id,
    label: name,
    ...(picture ? { face: BOON + id } : { icon: SIGNS.boon }),
    group: 'journey.systems.boons.name',
    count: boonsLeft(match, id),
    disabled: !usable.includes(id),
  }));
}

export function boonFace(book: Book, name: string, art: Art): Face | undefined {
  const picture = byId(book.boons, boonNamed(name))?.picture;
  if (picture === undefined) return undefined;
  return { width: 1, height: 1, draw: (context) => fitPicture(context, art.picture(picture), 0, 0, 1) };
}
