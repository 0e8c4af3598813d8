// Notices changes by looking, not by the system's events, which differ between systems and miss files that an editor
// saves by renaming. Where there are events, they only bring the next look forward.
import { type FSWatcher, watch as listenTo } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Report } from '../../content/diagnostics.ts';
import { clamp } from '../../core/numbers.ts';
import { attempt, filesIn, isFolder, statOf } from './disk.ts';
import { folderOf } from './game-folder.ts';

const PAUSE_MS = 100;
/** A large game is looked at less often, so that looking takes no more than this share of the time. */
const MOST_BUSY = 0.05;
/** An editor may empty a file and then fill it. */
const SETTLE_MS = 4;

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

function differences(before: Stamps, after: Stamps, ignored: ReadonlySet<string>): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => !ignored.has(path) && before.get(path) !== after.get(path));
}

/** A pause that ends early if something has happened in a folder. */
class Bell {
  private readonly watchers = new Map<string, FSWatcher>();
  private rung = new AbortController();

  listen(files: Iterable<string>): void {
    for (const folder of new Set([...files].map((file) => dirname(file)))) {
      if (this.watchers.has(folder)) continue;
      try {
        this.watchers.set(folder, listenTo(folder, () => this.ring()).on('error', Boolean));
      } catch {
        // Looking is enough.
      }
    }
  }

  ring(): void {
    this.rung.abort();
  }

  async pause(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.rung.signal }).catch(() => sleep(SETTLE_MS));
    this.rung = new AbortController();
  }

  close(): void {
    for (const watcher of this.watchers.values()) watcher.close();
  }
}

/**
 * Runs `work` now and after each change, until the signal. It is told the whole paths that changed, and gives the files
 * that it wrote, which are not changes.
 */
export async function watch(
  game: string,
  work: (changed: string[]) => Promise<string[]>,
  signal?: AbortSignal,
): Promise<void> {
  const written = new Set<string>();
  const bell = new Bell();
  signal?.addEventListener('abort', () => bell.ring());
  let seen: Stamps | undefined;
  try {
    while (!signal?.aborted) {
      const began = performance.now();
      const now = stampsOf(game);
      const looking = performance.now() - began;
      const changed = seen ? differences(seen, now, written) : [];
      if (!seen || changed.length > 0) {
        seen = now;
        bell.listen(now.keys());
        for (const path of await work(changed)) written.add(resolve(path));
      }
      await bell.pause(clamp(looking / MOST_BUSY, PAUSE_MS, 1000));
    }
  } finally {
    bell.close();
  }
}
