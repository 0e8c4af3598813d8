// The data that a kit's editor draws with, for a game that has not built since the studio started.

import { resolve } from 'node:path';
import type { Diagnostic } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import type { GameData } from '../../player/game-data.ts';
import { compileSurviving } from '../build/compile.ts';
import { withUnsaved } from '../build/disk.ts';
import { templateOf } from '../build/kit-lookup.ts';
import { folderOfKind } from '../build/scaffold.ts';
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
