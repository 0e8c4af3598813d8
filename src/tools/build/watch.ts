// Does some work again whenever a game's files change.
import { once } from 'node:events';
import { basename, resolve } from 'node:path';
import { watch as watchPaths } from 'chokidar';
import { CLUTTER } from './disk.ts';
import { folderOf } from './game-folder.ts';

/** An editor may empty a file and then fill it, so a change counts once the file has stopped growing. */
const SETTLING = { stabilityThreshold: 20, pollInterval: 10 };

/**
 * Runs `work` now and after each change, until the signal. It is told the whole paths that changed, and gives the files
 * that it wrote, which are not changes.
 */
export async function watch(
  game: string,
  work: (changed: string[]) => Promise<string[]>,
  signal?: AbortSignal,
): Promise<void> {
  const root = resolve(folderOf(game));
  const watcher = watchPaths(root, {
    ignored: (path) => resolve(path).length > root.length && CLUTTER.test(basename(path)),
    ignoreInitial: true,
    ignorePermissionErrors: true,
    awaitWriteFinish: SETTLING,
  });
  const changed = new Set<string>();
  const written = new Set<string>();
  const changes = new EventTarget();
  watcher.on('all', (event, path) => {
    if (event.endsWith('Dir')) return;
    changed.add(resolve(path));
    changes.dispatchEvent(new Event('change'));
  });
  // A file that cannot be watched cannot be read either, and the build says so.
  watcher.on('error', () => {});
  try {
    await new Promise<void>((ready) => watcher.once('ready', ready));
    for (let isFirst = true; !signal?.aborted; isFirst = false) {
      const paths = [...changed].filter((path) => !written.has(path));
      changed.clear();
      if (isFirst || paths.length > 0) for (const path of await work(paths)) written.add(resolve(path));
      else await once(changes, 'change', { signal }).catch(() => {});
    }
  } finally {
    await watcher.close();
  }
}
