// Pictures from installed Iconify sets, named `set:icon`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, type Place } from '../content/diagnostics.ts';
import { quote, suggest } from '../content/names.ts';
import { own } from '../core/data.ts';
import type { Credit } from '../shell/game-data.ts';
import { namesIn } from './disk.ts';
import { installedPackage, PACKAGE } from './home.ts';

interface Shape {
  left?: number;
  top?: number;
  width?: number;
  height?: number;
  /** In quarter turns. */
  rotate?: number;
  hFlip?: boolean;
  vFlip?: boolean;
}

interface IconSet extends Shape {
  icons: Record<string, Shape & { body: string }>;
  aliases?: Record<string, Shape & { parent: string }>;
}

interface About {
  name: string;
  author: { name: string; url?: string };
  license: { title: string };
}

/** A set is megabytes of JSON, and does not change while a command runs. */
const loaded = new Map<string, { set: IconSet; credit: Credit }>();

function loadSet(folder: string) {
  const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  let found = loaded.get(folder);
  if (!found) {
    const { name, author, license }: About = read('info.json');
    found = {
      set: read('icons.json'),
      credit: { what: name, by: author.name, licence: license.title, address: author.url },
    };
    loaded.set(folder, found);
  }
  return found;
}

function iconIn(set: IconSet, name: string): (Shape & { body: string }) | undefined {
  const alias = own(set.aliases ?? {}, name);
  const parent = alias && iconIn(set, alias.parent);
  if (!alias || !parent) return own(set.icons, name);
  const rotate = (parent.rotate ?? 0) + (alias.rotate ?? 0);
  return { ...parent, ...alias, rotate, hFlip: !parent.hFlip !== !alias.hFlip, vFlip: !parent.vFlip !== !alias.vFlip };
}

function svgOf(set: IconSet, icon: Shape & { body: string }): string {
  const { left = 0, top = 0, width = 16, height = 16, rotate = 0, hFlip, vFlip } = { ...set, ...icon };
  const [x, y] = [left + width / 2, top + height / 2];
  const [wide, tall] = rotate % 2 ? [height, width] : [width, height];
  const turn = `translate(${x} ${y})rotate(${rotate * 90})scale(${hFlip ? -1 : 1} ${vFlip ? -1 : 1})translate(${-x} ${-y})`;
  const body = rotate % 4 || hFlip || vFlip ? `<g transform="${turn}">${icon.body}</g>` : icon.body;
  // WebView 51 has no plain href in SVG.
  const linked = body.replaceAll(' href=', ' xlink:href=');
  const xlink = linked.includes('xlink:') ? ' xmlns:xlink="http://www.w3.org/1999/xlink"' : '';
  const box = `width="${wide}" height="${tall}" viewBox="${x - wide / 2} ${y - tall / 2} ${wide} ${tall}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg"${xlink} ${box}>${linked}</svg>`;
}

/** Iconify has already minified its icons, refused scripts in them and made their ids unique. */
export function readIcon(name: string, gameFolder: string, from: Place): { svg: string; credit: Credit } {
  const [, prefix, iconName] = /^([a-z0-9-]+):([^/]+)$/.exec(name) ?? [];
  if (!prefix)
    throw new Fault(from, `${quote(name)} is not a picture. Save it in images/, and name it here without its ending.`);
  const folder = installedPackage(`@iconify-json/${prefix}`, gameFolder);
  if (!folder) {
    const others = [gameFolder, PACKAGE].flatMap((near) => namesIn(join(near, 'node_modules/@iconify-json')));
    const cure = `Install it with "npm install @iconify-json/${prefix}".${suggest(prefix, new Set(others))}`;
    throw new Fault(from, `The icon set ${quote(prefix)} is not installed. ${cure}`);
  }
  const { set, credit } = loadSet(folder);
  const icon = iconIn(set, iconName);
  if (icon) return { svg: svgOf(set, icon), credit };
  const names = Object.keys({ ...set.icons, ...set.aliases });
  throw new Fault(from, `The set ${quote(prefix)} has no icon ${quote(iconName)}.${suggest(iconName, names)}`);
}
