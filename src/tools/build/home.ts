// Where Baize's own files are. It runs from src/ in a checkout and from dist/ once built, and the two have one shape.
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { statOf } from './disk.ts';

/** src/ or dist/ */
export const HOME = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));
export const PACKAGE = join(HOME, '..');
/** Found by the package's name, since a build runs this from a folder that is not yet dist/. */
export const VERSION: string = createRequire(import.meta.url)('baize/package.json').version;

/** Whether this is dist/. */
export const BUILT = import.meta.url.endsWith('.js');

/** One of Baize's own files, named as it is in src/. A file of an outside kit keeps its name. */
export function ownFile(file: string | URL): string {
  const path = typeof file === 'string' ? join(HOME, file) : fileURLToPath(file);
  return BUILT && isOwnFile(path) ? path.replace(/\.tsx?$/, '.js') : path;
}

/** Whether a file is part of Baize. A kit's template lies among them, but is a game like any maker's. */
export const isOwnFile = (path: string): boolean =>
  path.startsWith(HOME + sep) && !path.slice(HOME.length).includes(`${sep}template${sep}`);

/** The end of a statement that imports one of them, for a module that is put together as text. */
export const from = (file: string | URL): string => `from ${JSON.stringify(ownFile(file))};`;

/** A game names the same icon set many times. */
const installed = new Map<string, string>();

/** The folder of an installed package: the game's own if it has it, or else the one beside Baize. */
export function installedPackage(name: string, gameFolder: string): string | undefined {
  const key = join(resolve(gameFolder), name);
  if (installed.has(key)) return installed.get(key);
  const folders = [resolve(gameFolder), HOME].flatMap(
    (from) => createRequire(join(from, 'x')).resolve.paths(name) ?? [],
  );
  const found = folders.map((folder) => join(folder, name)).find((folder) => statOf(join(folder, 'package.json')));
  if (found) installed.set(key, found);
  return found;
}
