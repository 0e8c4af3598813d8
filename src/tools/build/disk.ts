// Reading and writing files. Names are matched in any letter case, so a game made on Windows builds on Linux.
import { AsyncLocalStorage } from 'node:async_hooks';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { Fault, Faults, type Place, type Report } from '../../content/diagnostics.ts';
import { type Document, parseJsonc } from '../../content/jsonc.ts';
import type { SourceFile } from '../../content/kit.ts';
import { byName } from '../../content/names.ts';
import { decodeText, warnOfEncoding } from '../../content/text.ts';

const LARGEST_FILE = 32 * 1024 * 1024;
const DEEPEST_FOLDER = 8;
const MOST_FILES = 50_000;

/** What systems, editors and tools leave lying about. */
export const CLUTTER = /^[.#]|^~\$|~$|\.(bak|old|orig|swp|tmp)$|^(thumbs\.db|desktop\.ini|node_modules|__MACOSX)$/i;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'part of its path is a file',
  EBUSY: 'another program has it open',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'its name is too long',
};

export function faultOf(thrown: unknown, path: string, doing: string): Fault {
  if (thrown instanceof Fault) return thrown;
  const { code = '', message } = thrown as NodeJS.ErrnoException;
  return new Fault({ file: shown(path) }, `This cannot be ${doing}: ${REASONS[code] ?? message}.`);
}

/** A path as diagnostics show it, the same on every system. */
export const shown = (path: string): string => path.replaceAll('\\', '/');

export const isAddress = (path: string): boolean => /^[a-z][a-z0-9+.-]+:\/\//i.test(path);

/** A name as it is compared. */
export const folded = (name: string): string => name.normalize('NFC').toLowerCase();

export function statOf(path: string) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? unsavedIn(path).length > 0;

/** What a folder holds, in order and without clutter. A missing folder holds nothing. */
export function namesIn(folder: string | undefined): string[] {
  if (folder === undefined || !isFolder(folder)) return [];
  try {
    return [...new Set([...(statOf(folder) ? readdirSync(folder) : []), ...unsavedIn(folder)])]
      .filter((name) => !CLUTTER.test(name) && unsaved.getStore()?.get(resolve(folder, name)) !== null)
      .sort(byName);
  } catch (thrown) {
    throw faultOf(thrown, folder, 'read');
  }
}

/** The files in a folder and in those below it, as paths from it with `/`. */
export function filesIn(folder: string | undefined): string[] {
  const files: string[] = [];
  const gather = (path: string, steps: string[], above: string[]) => {
    const real = statOf(path) ? realpathSync(path) : path;
    if (above.includes(real)) return;
    if (steps.length > DEEPEST_FOLDER || files.length > MOST_FILES) {
      const limits = `${MOST_FILES} files, in folders ${DEEPEST_FOLDER} deep`;
      throw new Fault({ file: shown(path) }, `A game may have ${limits}. Move what it does not use elsewhere.`);
    }
    for (const name of namesIn(path)) {
      if (isFolder(join(path, name))) gather(join(path, name), [...steps, name], [...above, real]);
      else files.push([...steps, name].join('/'));
    }
  };
  if (folder !== undefined && isFolder(folder)) gather(folder, [], []);
  return files;
}

/** The path of a file or folder below another, with either kind of slash and in any letter case, if it exists. */
export function find(folder: string, relative: string): string | undefined {
  let path = folder;
  for (const step of relative.split(/[\\/]/)) {
    const name = statOf(join(path, step)) ? step : namesIn(path).find((other) => folded(other) === folded(step));
    if (name === undefined) return undefined;
    path = join(path, name);
  }
  return path;
}

const unsaved = new AsyncLocalStorage<ReadonlyMap<string, Uint8Array | null>>();

/** The names in a folder that are, or lead to, unsaved files. */
function unsavedIn(folder: string): string[] {
  const start = resolve(folder) + sep;
  const paths = [...(unsaved.getStore()?.keys() ?? [])];
  return paths.filter((path) => path.startsWith(start)).map((path) => path.slice(start.length).split(sep)[0]);
}

/** Runs work that reads these bytes in place of some files, or as new ones. They are named by their whole paths, and one that is `null` is not listed. */
export const withUnsaved = <Result>(files: ReadonlyMap<string, Uint8Array | null>, work: () => Result): Result =>
  unsaved.run(files, work);

export function readSource(path: string): SourceFile {
  const file = shown(path);
  const bytes = unsaved.getStore()?.get(resolve(path));
  if (bytes) return { file, name: basename(path), bytes };
  try {
    const stat = statSync(path);
    if (!stat.isFile()) throw new Fault({ file }, 'This should be a file, but it is a folder or a device.');
    if (stat.size > LARGEST_FILE) throw new Fault({ file }, 'This file is over 32 MB. Use a smaller one.');
    return { file, name: basename(path), bytes: readFileSync(path) };
  } catch (thrown) {
    throw faultOf(thrown, path, 'read');
  }
}

/** Runs one piece of work, and turns its `Fault` into a diagnostic so that the other pieces go on. */
export function attempt<Result>(report: Report, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (thrown) {
    return reportFault(report, thrown);
  }
}

/** Reports a `Fault` or `Faults`. Anything else is a bug, and is thrown again. */
export function reportFault(report: Report, thrown: unknown): undefined {
  if (thrown instanceof Faults) for (const fault of thrown.diagnostics) report.take(fault);
  else if (thrown instanceof Fault) report.error(thrown.place, thrown.message);
  else throw thrown;
}

/** With a report, it warns of a file that is not Unicode. */
export function readText(path: string, report?: Report): string {
  const source = readSource(path);
  if (report) warnOfEncoding(source, report);
  return decodeText(source.bytes);
}

export const readDocument = (path: string, report: Report): Document | undefined =>
  attempt(report, () => parseJsonc(readText(path, report), shown(path), report));

export const placeOf = (path: string): Place => ({ file: shown(path) });
