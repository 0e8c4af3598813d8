// Puts a package on the disk. A folder lists what Baize wrote in it, so that nothing of a maker's is ever overwritten.

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, type Zippable, zipSync } from 'fflate';
import { z } from 'zod';
import { Fault, type Report } from '../../content/diagnostics.ts';
import { filesIn, isFolder, placeOf, readText, statOf } from '../build/disk.ts';
import { writeFiles } from '../build/write.ts';
import { hashOf } from './app.ts';
import type { Files } from './port.ts';
import { jsonOf } from './templates.ts';

const LIST = '.baize-package.json';
const ELSEWHERE = 'Choose another place with --out.';

const pathInside = z.string().refine((path) => !/(^|\/)\.\.(\/|$)|[\\:]/.test(path));
const listSchema = z.object({ format: z.literal(1), target: z.string(), files: z.record(pathInside, z.string()) });

/** A zip holds local time, so this date is the same bytes in every time zone. */
const LONG_AGO = new Date(2000, 0, 1, 12);

/** Files whose names fit `stored` are not compressed. */
export function zipOf(files: Files, stored = /\.png$/): Uint8Array {
  const entries: Zippable = {};
  for (const [name, content] of Object.entries(files)) {
    entries[name] = [Buffer.from(content), { level: stored.test(name) ? 0 : 9, mtime: LONG_AGO }];
  }
  return zipSync(entries);
}

const bytesAt = (path: string) => (statOf(path)?.isFile() ? readFileSync(path) : undefined);

function isOwnArchive(path: string): boolean {
  try {
    const marked = unzipSync(readFileSync(path), { filter: ({ name }) => [LIST, 'assets/index.html'].includes(name) });
    return LIST in marked || Buffer.from(marked['assets/index.html']).includes('name="generator" content="Baize"');
  } catch {
    return false;
  }
}

export function refuseOthersArchive(path: string): void {
  if (!statOf(path)?.size || isOwnArchive(path)) return;
  throw new Fault(placeOf(path), `This was not made by "baize package", so it is left alone. ${ELSEWHERE}`);
}

function listIn(folder: string) {
  try {
    return listSchema.parse(JSON.parse(readText(join(folder, LIST))));
  } catch {
    return undefined;
  }
}

export function refuseOthersFolder(folder: string, target: string): void {
  if (statOf(folder) && !isFolder(folder)) throw new Fault(placeOf(folder), `This is not a folder. ${ELSEWHERE}`);
  const made = listIn(folder)?.target;
  if (made === target || (!made && filesIn(folder).length === 0)) return;
  const held = made ? `a package for ${made}` : 'files that "baize package" did not make';
  throw new Fault(placeOf(folder), `This folder holds ${held}, so it is left alone. ${ELSEWHERE}`);
}

export function withList(files: Files, target: string): Files {
  const hashes = Object.fromEntries(Object.entries(files).map(([name, content]) => [name, hashOf(content)]));
  return { ...files, [LIST]: jsonOf({ format: 1, target, files: hashes }) };
}

/** Git may have changed the ends of its lines, which is no edit. */
const hashesOf = (bytes: Buffer) =>
  [bytes, Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')].map(hashOf);

/** A file that the maker changed is kept. If Baize would change it too, nothing is written. */
export function writeFolder(folder: string, files: Files, target: string, report: Report): void {
  const before = new Map(Object.entries(listIn(folder)?.files ?? {}));
  const writing: [string, string | Uint8Array][] = [];
  const isOneOf = (path: string, ...hashes: (string | undefined)[]) => {
    const bytes = bytesAt(path);
    return !bytes || hashesOf(bytes).some((hash) => hashes.includes(hash));
  };
  for (const [name, content] of Object.entries(withList(files, target))) {
    const [path, was, now] = [join(folder, name), before.get(name), hashOf(content)];
    if (name === LIST || isOneOf(path, was, now)) writing.push([path, content]);
    else if (was === now)
      report.warn(placeOf(path), 'This was changed by hand, and is kept. Delete it to start afresh.');
    else report.error(placeOf(path), 'This was changed by hand, and would be lost. Move or delete it, and try again.');
  }
  if (report.failed) return;
  // In a new folder the list goes first, so that a package that is cut off can be made again.
  writeFiles(before.size > 0 ? writing : writing.toReversed());
  for (const [name, was] of before) {
    const path = join(folder, name);
    if (!Object.hasOwn(files, name) && statOf(path)?.isFile() && isOneOf(path, was)) rmSync(path);
  }
}
