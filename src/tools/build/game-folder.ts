// Finds a game's folder, its own code and its kit.
import { basename, join } from 'node:path';
import { Fault, Report } from '../../content/diagnostics.ts';
import type { Document } from '../../content/jsonc.ts';
import type { Kit } from '../../content/kit.ts';
import { FORMAT } from '../../content/manifest.ts';
import { isRecord } from '../../core/data.ts';
import { KIT_NAMES, loadKit } from '../../kits/kits.ts';
import { withCardTable } from './card-table.ts';
import { attempt, find, isFolder, readDocument } from './disk.ts';
import { findKit, kitFolderFor, kitWithKinds } from './kit-lookup.ts';
import { manifestIn, noManifestIn } from './strays.ts';

const moduleIn = (folder: string, name: string): string | undefined =>
  ['ts', 'tsx', 'js'].map((ending) => find(folder, `src/${name}.${ending}`)).find(Boolean);

/** The path of a game's own code, if it has any. */
export const entryIn = (folder: string): string | undefined => moduleIn(folder, 'game');

/** A game may also be named by its game.jsonc. */
export const folderOf = (game: string): string => (/^game\.jsonc$/i.test(basename(game)) ? join(game, '..') : game);

/** A game's folder. Nothing, for a game that is one file. */
export const folderIfAny = (game: string): string | undefined =>
  isFolder(folderOf(game)) ? folderOf(game) : undefined;

/** Reads game.jsonc as far as its kit. Gives nothing if it is not JSON. */
export async function openManifest(
  folder: string,
  report: Report,
): Promise<{ kit: Kit; document: Document } | undefined> {
  const path = manifestIn(folder);
  if (!path) throw noManifestIn(folder);
  const document = readDocument(path, report);
  if (!document) return undefined;
  if (!isRecord(document.value)) throw new Fault(document.at(), 'This file should hold its fields between { and }.');
  const { format, kit } = document.value;
  if (typeof format === 'number' && format > FORMAT) {
    throw new Fault(
      document.at(['format']),
      `This game is in format ${format}, and this Baize reads up to ${FORMAT}. Update Baize.`,
    );
  }
  const found = await findKit(typeof kit === 'string' ? kit : '', folder, document.at(['kit']));
  return { kit: withCardTable(await kitWithKinds(found, moduleIn(folder, 'kinds')), entryIn(folder)), document };
}

/** The folder of a game's kit, if that is from outside Baize. It is found even while the kit or the game has faults. */
export function kitFolderOf(game: string): string | undefined {
  const folder = folderIfAny(game);
  const path = folder && manifestIn(folder);
  const manifest = path && attempt(new Report(), () => readDocument(path, new Report()))?.value;
  return folder && isRecord(manifest) && typeof manifest.kit === 'string'
    ? kitFolderFor(manifest.kit, folder)
    : undefined;
}

/** The kit that takes a file of this name as a whole game. */
export async function kitForFile(name: string): Promise<Kit | undefined> {
  for (const kitName of KIT_NAMES) {
    const kit = await loadKit(kitName);
    if (kit.lone?.endings.some((ending) => name.toLowerCase().endsWith(ending))) return kit;
  }
  return undefined;
}
