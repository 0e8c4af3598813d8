// Does some work again whenever a game's files change.
import { once } from 'node:events';
import { basename, resolve } from 'node:path';
import { watch as watchPaths } from 'chokidar';
import { CLUTTER } from './disk.ts';
import { folderOf, kitFolderOf } from './game-folder.ts';

/** An editor may empty a file and then fill it, so a change counts once the file has stopped growing. */
const SETTLING = { stabilityThreshold: 20, pollInterval: 10 };

/** The game, and its kit if that is from outside Baize. */
const rootsOf = (game: string): string[] =>
  [folderOf(game), kitFolderOf(game) ?? []].flat().map((path) => resolve(path));

/**
 * Runs `work` now and after each change, until the signal. It is told the whole paths that changed, and gives the files
 * that it wrote, which are not changes.
 */
export async function watch(
  game: string,
  work: (changed: string[]) => Promise<string[]>,
  signal?: AbortSignal,
): Promise<void> {
  const roots = rootsOf(game);
  const watcher = watchPaths([...roots], {
    // A kit may itself lie in node_modules.
    ignored: (path) => CLUTTER.test(basename(path)) && !roots.some((root) => root.startsWith(resolve(path))),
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
      // game.jsonc may have come to name another kit.
      for (const root of paths.length > 0 ? rootsOf(game) : [])
        if (!roots.includes(root)) {
          roots.push(root);
          watcher.add(root);
        }
      if (isFirst || paths.length > 0) for (const path of await work(paths)) written.add(resolve(path));
      else await once(changes, 'change', { signal }).catch(() => {});
    }
  } finally {
    await watcher.close();
  }
}
