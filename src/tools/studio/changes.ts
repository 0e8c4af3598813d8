// Every write of the studio's: files are changed only inside the game's folder, and a change to a list can be undone.

import { realpathSync, rmSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { readSource, shown, statOf } from '../build/disk.ts';
import { writeFiles } from '../build/write.ts';
import { Refusal } from './http.ts';

/** What some files are to hold, by their whole paths. One that is `null` is removed. */
export type Change = Map<string, Uint8Array | null>;

export const bytesAt = (path: string): Uint8Array | null => (statOf(path) ? readSource(path).bytes : null);
export const isSame = (a: Uint8Array | null, b: Uint8Array | null): boolean =>
  a && b ? Buffer.compare(a, b) === 0 : a === b;

function refuseOutside(game: string, path: string): void {
  let existing = path;
  while (!statOf(existing)) existing = dirname(existing);
  if ((realpathSync(existing) + sep).startsWith(realpathSync(game) + sep)) return;
  throw new Refusal(403, `${shown(existing)} is a link that leads out of the game, so it is left as it is.`);
}

/** Files are removed last, so that a failure loses nothing. */
export function applyChange(game: string, change: Change): void {
  for (const path of change.keys()) refuseOutside(game, path);
  writeFiles([...change].flatMap(([path, bytes]) => (bytes ? [[path, bytes] as const] : [])));
  for (const [path, bytes] of change) if (!bytes) rmSync(path, { force: true });
}

export class History {
  private readonly made: { game: string; before: Change; after: Change }[] = [];

  /** Gives the number by which it is undone. */
  apply(game: string, after: Change): number {
    const before: Change = new Map([...after.keys()].map((path) => [path, bytesAt(path)]));
    applyChange(game, after);
    return this.made.push({ game, before, after }) - 1;
  }

  undo(number: number): void {
    const made = this.made[number];
    if (!made) throw new Refusal(404, 'This cannot be undone, because the studio has been started again since.');
    for (const [path, bytes] of made.after) {
      if (!isSame(bytesAt(path), bytes))
        throw new Refusal(409, `This cannot be undone, because ${shown(path)} has changed since.`);
    }
    applyChange(made.game, made.before);
  }
}
