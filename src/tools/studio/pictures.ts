// The pictures that a form offers, and those that a maker adds to a game.

import { extname, join, resolve } from 'node:path';
import { Report } from '../../content/diagnostics.ts';
import { idFrom, quote } from '../../content/names.ts';
import { filesIn, find, folded, withUnsaved } from '../build/disk.ts';
import { iconNames } from '../build/icon-sets.ts';
import { PICTURE_ENDING, Pictures, readPicture } from '../build/pictures.ts';
import { bytesAt, type Change, isSame } from './changes.ts';
import { Refusal } from './http.ts';

const THUMBNAIL = 256;
const MOST_ICONS = 60;

/** `data:` addresses by name. A picture that cannot be read has an empty one. */
type Thumbnails = Record<string, string>;

async function thumbnailsOf(pictures: Pictures, names: readonly string[]): Promise<Thumbnails> {
  const entries = names.map(async (name) => [
    name,
    (await pictures.addressAt(pictures.find(name, { file: '' }).name, THUMBNAIL)) ?? '',
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** Those in images/, the parts of its sprite sheets, and the icons among those `used`. */
export async function thumbnailsIn(game: string, used: readonly string[] = []): Promise<Thumbnails> {
  const pictures = new Pictures(game, new Report());
  await pictures.readFolder();
  return thumbnailsOf(pictures, [...pictures.names(), ...used.filter((name) => name.indexOf(':') > 0)]);
}

/** Installed icons whose names have every word, the closest first. */
export function iconsLike(game: string, sought: string): Promise<Thumbnails> {
  const words = folded(sought).split(/\s+/);
  const length = (name: string) => name.length - name.indexOf(':');
  const names = iconNames(game).filter((name) => words.every((word) => name.includes(word)));
  return thumbnailsOf(
    new Pictures(game, new Report()),
    names.sort((a, b) => length(a) - length(b)).slice(0, MOST_ICONS),
  );
}

export interface Arrival {
  readonly file: string;
  readonly bytes: Uint8Array;
  /** Whether it takes the place of a picture with its name. Otherwise it is given a number. */
  readonly replaces?: boolean;
}

/** Nothing is written. `namesake` is the picture that had its name already. */
export async function addedPicture(game: string, { file, bytes, replaces }: Arrival) {
  if (!PICTURE_ENDING.test(file))
    throw new Refusal(422, `${quote(file)} is not a picture. Save it as SVG, PNG, JPEG, WebP, GIF or AVIF.`);
  const images = find(game, 'images') ?? join(game, 'images');
  const files = new Map(
    filesIn(images)
      .filter((each) => PICTURE_ENDING.test(each))
      .map((each) => [folded(each.replace(PICTURE_ENDING, '')), resolve(images, each)]),
  );
  const stem = file.replace(PICTURE_ENDING, '');
  const wanted = files.has(folded(stem)) ? folded(stem) : idFrom(stem, 'picture');
  const isTaken = (name: string) => !replaces && files.has(name) && !isSame(bytesAt(files.get(name) as string), bytes);
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}-${number}`;
  const old = files.get(name);
  const path = old
    ? old.replace(PICTURE_ENDING, extname(file).toLowerCase())
    : resolve(images, name + extname(file).toLowerCase());
  // On a disk that ignores case, removing `a.PNG` would remove the new `a.png`.
  const change: Change = old && folded(old) === folded(path) ? new Map([[old, bytes]]) : new Map([[path, bytes]]);
  if (old && !change.has(old)) change.set(old, null);
  const report = new Report();
  await withUnsaved(new Map([[path, bytes]]), () => readPicture(path, report));
  const fault = report.diagnostics.find(({ severity }) => severity === 'error');
  if (fault) throw new Refusal(422, `${quote(file)} was not added. ${fault.message}`);
  return { name, change, namesake: name === wanted ? undefined : wanted };
}
