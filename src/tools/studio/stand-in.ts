// The kit, and the data that its editor draws with, for a game that has not built since the studio started.

import { resolve } from 'node:path';
import { type Diagnostic, Report } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import type { GameData } from '../../player/game-data.ts';
import { compileSurviving } from '../build/compile.ts';
import { placeOf, readText, withUnsaved } from '../build/disk.ts';
import { openManifest } from '../build/game-folder.ts';
import { findKit, templateOf } from '../build/kit-lookup.ts';
import { folderOfKind } from '../build/scaffold.ts';
import { manifestIn } from '../build/strays.ts';
import { kindsOf } from '../build/systems.ts';

/** The game with a new file's text in place of each faulty one or, if that does not build either, the kit's template. */
export async function standInData(
  folder: string,
  kit: Kit,
  faults: readonly Diagnostic[],
): Promise<GameData | undefined> {
  const faulty = new Set(faults.filter(({ severity }) => severity === 'error').map(({ file }) => resolve(file)));
  const fresh = kindsOf(kit).flatMap((kind) =>
    [...folderOfKind(folder, kind).files]
      .filter(([, path]) => faulty.has(resolve(path)))
      .map(([id, path]) => [resolve(path), Buffer.from(kind.template(id))] as const),
  );
  const dataOf = async (game: string) => (await compileSurviving(game, { isQuick: true })).game?.data;
  return (await withUnsaved(new Map(fresh), () => dataOf(folder))) ?? dataOf(templateOf(kit));
}

/** The kit that a game.jsonc names, even if the rest of that file cannot be read. */
export async function kitNamedIn(folder: string): Promise<Kit | undefined> {
  const path = manifestIn(folder);
  if (!path) return undefined;
  const opened = await openManifest(folder, new Report());
  const name = /"kit"\s*:\s*"([^"\n]+)"/.exec(readText(path).replace(/\/\/.*/g, ''))?.[1];
  return opened?.kit ?? (name ? findKit(name, folder, placeOf(path)) : undefined);
}
