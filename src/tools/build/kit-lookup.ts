// Finds the kit that a name stands for: one of Baize's own, a folder, or an installed package.
import { realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Fault, type Place } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import { quote, suggest } from '../../content/names.ts';
import { KIT_NAMES, loadKit } from '../../kits/kits.ts';
import { isFolder, statOf } from './disk.ts';
import { installedPackage, PACKAGE } from './home.ts';
import { kitIn, withOwnKinds } from './kit-checks.ts';
import { loadModule } from './load-module.ts';

export interface FoundKit extends Kit {
  /** The whole path of a kit from outside Baize. */
  readonly folder?: string;
}

/** Where a kit's default export is looked for, in this order. */
const ENTRIES = ['kit', 'content/kit'].flatMap((stem) => ['ts', 'tsx', 'js', 'mjs'].map((end) => `${stem}.${end}`));
const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w.-]*$/;

export const isKitPath = (name: string): boolean => /^(\.\.?([\\/]|$)|[\\/]|[a-z]:[\\/])/i.test(name);

export const outsideFolderOf = (kit: FoundKit): string | undefined => kit.folder;

export const templateOf = (kit: FoundKit): string =>
  join(kit.folder ?? join(PACKAGE, 'src/kits', kit.name), 'template');

/** The folder of the outside kit that a game in `game` calls `name`, if there is one. */
export function kitFolderFor(name: string, game: string): string | undefined {
  if (KIT_NAMES.includes(name.toLowerCase())) return undefined;
  const path = isKitPath(name)
    ? resolve(game, name.replaceAll('\\', '/'))
    : PACKAGE_NAME.test(name) && installedPackage(name, game);
  return path && isFolder(path) ? realpathSync(path) : undefined;
}

function noKitCalled(name: string, game: string): string {
  if (!name) return `This game needs a "kit".${suggest(name, KIT_NAMES)}`;
  if (isKitPath(name)) return `There is no folder ${quote(name)}. Name the kit's folder, as seen from this one.`;
  if (isFolder(join(game, name))) return `There is no kit ${quote(name)}. For the folder, write ${quote(`./${name}`)}.`;
  const outside = 'A kit from elsewhere is a path that starts with "./" or "../", or a package that is installed.';
  return `There is no kit ${quote(name)}.${suggest(name, KIT_NAMES)} ${outside}`;
}

async function outsideKit(name: string, folder: string, game: string, from: Place): Promise<FoundKit> {
  const entry = ENTRIES.find((each) => statOf(join(folder, each)));
  if (entry) return kitIn(await loadModule(`./${entry}`, folder, from), folder);
  if (!['package.json', 'index.ts', 'index.js'].some((each) => statOf(join(folder, each)))) {
    throw new Fault(from, `${quote(name)} is not a kit: it has neither a kit.ts nor a content/kit.ts.`);
  }
  let above = resolve(game);
  while (!isFolder(above)) above = dirname(above);
  return kitIn(await loadModule(isKitPath(name) ? folder : name, above, from), folder);
}

/** `game` is the folder that a path is counted from, and `from` is where the name is written. */
export async function findKit(name: string, game: string, from: Place): Promise<FoundKit> {
  if (KIT_NAMES.includes(name.toLowerCase())) return loadKit(name.toLowerCase());
  const folder = kitFolderFor(name, game);
  if (!folder) throw new Fault(from, noKitCalled(name, game));
  return outsideKit(name, folder, game, from);
}

/** A kit as it is for one game, which may declare kinds of content in the file `kinds`. */
export async function kitWithKinds(kit: FoundKit, kinds: string | undefined): Promise<FoundKit> {
  if (!kinds || !kit.withKinds) return kit;
  return withOwnKinds(kit, await loadModule(resolve(kinds), dirname(kinds), { file: kinds }));
}
