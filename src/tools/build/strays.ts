// Finds files that were saved in the wrong place or under the wrong name, which would otherwise be ignored in silence.
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { Fault, Report } from '../../content/diagnostics.ts';
import type { Kind } from '../../content/kit.ts';
import { MANIFEST } from '../../content/manifest.ts';
import { listOf, nearest, quote } from '../../content/names.ts';
import { attempt, filesIn, find, folded, isFolder, namesIn, placeOf, readText, shown } from './disk.ts';

const FOLDERS = ['content', 'text', 'images', 'sounds', 'style'];
/** Settings of other tools, which may well lie in a game's folder. */
const OTHERS = /^(game|biome|deno|wrangler|[jt]sconfig.*)\.jsonc$/i;
const HIDDEN_ENDING = 'Notepad adds .txt, and Windows may hide it.';

export const manifestIn = (folder: string): string | undefined =>
  isFolder(folder) ? (find(folder, MANIFEST) ?? find(folder, 'game.json')) : undefined;

/** A game.jsonc that an editor gave a second ending. */
export const misnamedManifestIn = (folder: string): string | undefined =>
  namesIn(folder).find((name) => /^game\.jsonc?\.\w+$/i.test(name));

/** How to give a file the ending .jsonc, unless what it holds is something else. */
export function renaming(path: string): string {
  const name = basename(path);
  const text = attempt(new Report(), () => readText(path)) ?? '';
  if (!/^\s*(\{|\/[/*]|$)/.test(text)) return 'It holds no fields between { and }, so move it out of this folder.';
  const right = `${name.replace(/(\.jsonc?)?\.\w+$/i, '')}.jsonc`;
  return `Rename it ${right}.${/\.txt$/i.test(name) ? ` ${HIDDEN_ENDING}` : ''}`;
}

/** If a path lies inside a game, a sentence that says how to name that game, led by a space. */
export function gameAround(path: string): string {
  for (let inner = resolve(path); dirname(inner) !== inner; inner = dirname(inner)) {
    const folder = dirname(inner);
    if (!attempt(new Report(), () => manifestIn(folder))) continue;
    const name = shown(relative('.', folder)) || '.';
    return ` For the game ${quote(basename(folder))}, write ${quote(name)} from where you are.`;
  }
  return '';
}

export function noManifestIn(folder: string): Fault {
  const misnamed = misnamedManifestIn(folder);
  if (misnamed)
    return new Fault(
      placeOf(join(folder, misnamed)),
      `This file has the wrong ending. ${renaming(join(folder, misnamed))}`,
    );
  const cure = gameAround(folder) || ' Start a game with "baize new".';
  return new Fault(placeOf(folder), `There is no ${MANIFEST} here.${cure}`);
}

/** The file of a game that was most likely meant for a missing one: it has the same name, but for its place or ending. */
export function strayFor(folder: string, wanted: string, isOfSort = (_file: string) => true): string | undefined {
  const name = folded(basename(shown(wanted)));
  const files = attempt(new Report(), () => filesIn(folder))?.filter(isOfSort) ?? [];
  return files.find((file) => `${folded(basename(file))}.`.startsWith(`${name}.`));
}

/** The one file beside a missing one that has its ending, if there is just one. */
export function onlyOtherLike(folder: string, wanted: string): string | undefined {
  const ending = folded(extname(wanted));
  const alike = namesIn(find(folder, dirname(wanted))).filter((name) => folded(extname(name)) === ending);
  return ending && alike.length === 1 ? shown(join(dirname(wanted), alike[0])) : undefined;
}

function cureFor(folder: string, name: string, kinds: readonly Kind[]): string | undefined {
  if (!isFolder(join(folder, name))) {
    if (/\.css$/i.test(name)) return 'Move it into style/.';
    const homes = listOf([...kinds.slice(0, 2).map((kind) => `content/${kind.name}/`), 'text/']);
    return /\.jsonc$/i.test(name) && !OTHERS.test(name) ? `Move it into its folder, such as ${homes}.` : undefined;
  }
  const meant = nearest(name, FOLDERS, 1);
  if (meant) return find(folder, meant) ? undefined : `Rename it ${quote(meant)}.`;
  const isKind = kinds.some((kind) => kind.name === folded(name));
  return isKind && namesIn(join(folder, name)).some((file) => /\.jsonc$/i.test(file))
    ? 'Move it into content/.'
    : undefined;
}

/** Looks at what lies beside game.jsonc. */
export function warnOfStrays(folder: string, kinds: readonly Kind[], report: Report): void {
  for (const name of namesIn(folder)) {
    const cure = cureFor(folder, name, kinds);
    if (cure) report.warn(placeOf(join(folder, name)), `This is left out. ${cure}`);
  }
}
