// Pictures from installed Iconify sets, named `set:icon`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, type Place } from '../../content/diagnostics.ts';
import { quote, suggest } from '../../content/names.ts';
import { own } from '../../core/data.ts';
import type { Credit } from '../../player/game-data.ts';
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

type Icon = Shape & { body: string };

/** As icons.json holds it. */
interface Written extends Shape {
  icons: Record<string, Icon>;
  aliases?: Record<string, Shape & { parent: string }>;
}

interface IconSet extends Omit<Written, 'icons'> {
  icon(name: string): Icon | undefined;
  names: string[];
}

interface About {
  name: string;
  author: { name: string; url?: string };
  license: { title: string };
}

/** Iconify indents with tabs, and no string in JSON can hold a line break, so these mark out the icons. */
const ICONS = '\n\t"icons": {';
const NEXT_ICON = '\n\t\t"';
const END_OF_ICONS = '\n\t}';

/** A set is megabytes of JSON and a game uses little of it, so each icon is parsed alone, if the layout allows. */
export function openSet(json: Buffer): IconSet {
  const start = json.indexOf(ICONS + NEXT_ICON);
  if (start < 0) {
    const { icons, ...rest }: Written = JSON.parse(json.toString());
    return { ...rest, names: Object.keys(icons), icon: (name) => own(icons, name) };
  }
  const end = json.indexOf(END_OF_ICONS, start);
  const offsets = new Map<string, number>();
  for (let at = start + ICONS.length; at >= 0 && at < end; at = json.indexOf(NEXT_ICON, at + 1)) {
    const name = at + NEXT_ICON.length;
    offsets.set(json.toString('utf8', name, json.indexOf('"', name)), at);
  }
  const icon = (name: string) => {
    const at = offsets.get(name);
    return at && JSON.parse(`{${json.toString('utf8', at, json.indexOf('\n\t\t}', at))}}}`)[name];
  };
  const rest = JSON.parse(json.toString('utf8', 0, start) + ICONS + json.toString('utf8', end));
  return { ...rest, names: [...offsets.keys()], icon };
}

/** By folder. A set does not change while a command runs. */
const loaded = new Map<string, { set: IconSet; credit: Credit }>();

function loadSet(folder: string) {
  let found = loaded.get(folder);
  if (!found) {
    const { name, author, license }: About = JSON.parse(readFileSync(join(folder, 'info.json'), 'utf8'));
    found = {
      set: openSet(readFileSync(join(folder, 'icons.json'))),
      credit: { what: name, by: author.name, licence: license.title, address: author.url },
    };
    loaded.set(folder, found);
  }
  return found;
}

function iconIn(set: IconSet, name: string): Icon | undefined {
  const alias = own(set.aliases ?? {}, name);
  const parent = alias && iconIn(set, alias.parent);
  if (!alias || !parent) return set.icon(name);
  const rotate = (parent.rotate ?? 0) + (alias.rotate ?? 0);
  return { ...parent, ...alias, rotate, hFlip: !parent.hFlip !== !alias.hFlip, vFlip: !parent.vFlip !== !alias.vFlip };
}

function svgOf(set: IconSet, icon: Icon): string {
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

const setsNear = (gameFolder: string): Set<string> =>
  new Set([gameFolder, PACKAGE].flatMap((near) => namesIn(join(near, 'node_modules/@iconify-json'))));

/** Every icon that is installed, as `set:icon`. */
export const iconNames = (gameFolder: string): string[] =>
  [...setsNear(gameFolder)].flatMap((prefix) => {
    const folder = installedPackage(`@iconify-json/${prefix}`, gameFolder);
    return folder ? loadSet(folder).set.names.map((name) => `${prefix}:${name}`) : [];
  });

/** Iconify has already minified its icons, refused scripts in them and made their ids unique. */
export function readIcon(name: string, gameFolder: string, from: Place): { svg: string; credit: Credit } {
  const [, prefix, iconName] = /^([a-z0-9-]+):([^/]+)$/.exec(name) ?? [];
  if (!prefix)
    throw new Fault(from, `${quote(name)} is not a picture. Save it in images/, and name it here without its ending.`);
  const folder = installedPackage(`@iconify-json/${prefix}`, gameFolder);
  if (!folder) {
    const cure = `Install it with "npm install @iconify-json/${prefix}".${suggest(prefix, setsNear(gameFolder))}`;
    throw new Fault(from, `The icon set ${quote(prefix)} is not installed. ${cure}`);
  }
  const { set, credit } = loadSet(folder);
  const icon = iconIn(set, iconName);
  if (icon) return { svg: svgOf(set, icon), credit };
  const names = [...set.names, ...Object.keys(set.aliases ?? {})];
  throw new Fault(from, `The set ${quote(prefix)} has no icon ${quote(iconName)}.${suggest(iconName, names)}`);
}
