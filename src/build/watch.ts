// Notices changes by looking, not by the system's events, which differ between systems and miss files that an editor
// saves by renaming.
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Report } from '../content/diagnostics.ts';
import { attempt, filesIn, isFolder, statOf } from './disk.ts';
import { folderOf } from './parts.ts';

const PAUSE_MS = 100;

type Stamps = Map<string, string>;

function stampsOf(game: string): Stamps {
  const folder = folderOf(game);
  // A file may vanish in the middle of the look. The next one will see.
  const paths = isFolder(folder)
    ? attempt(new Report(), () => filesIn(folder))?.map((file) => join(folder, file))
    : [game];
  return new Map(
    (paths ?? []).map((path) => {
      const stat = statOf(path);
      return [resolve(path), `${stat?.ino} ${stat?.size} ${stat?.ctimeMs}`];
    }),
  );
}

function differ(before: Stamps, after: Stamps, ignored: ReadonlySet<string>): boolean {
  return [...before.keys(), ...after.keys()].some((path) => !ignored.has(path) && before.get(path) !== after.get(path));
}

/** Runs `work` now and after each change, until the signal. It gives the files that it wrote, which are not changes. */
export async function watch(game: string, work: () => Promise<string[]>, signal?: AbortSignal): Promise<void> {
  const written = new Set<string>();
  let seen: Stamps | undefined;
  while (!signal?.aborted) {
    const now = stampsOf(game);
    if (!seen || differ(seen, now, written)) {
      seen = now;
      for (const path of await work()) written.add(resolve(path));
    }
    await sleep(PAUSE_MS);
  }
}
