// Finds the numbers that a maker names by file and field, and gives the files as they would be with other values.

import { join, resolve } from 'node:path';
import { Fault, Faults, type Place, Report } from '../../../content/diagnostics.ts';
import { fieldOf } from '../../../content/field-name.ts';
import { type Document, JSONC_ENDING, parseJsonc } from '../../../content/jsonc.ts';
import { editJsonc, valueIn } from '../../../content/jsonc-edit.ts';
import type { Path } from '../../../content/kit.ts';
import { nearest, quote } from '../../../content/names.ts';
import { decodeText } from '../../../content/text.ts';
import { isRecord } from '../../../core/data.ts';
import { filesIn, folded, placeOf, readSource, shown } from '../../build/disk.ts';
import { writeFiles } from '../../build/write.ts';
import type { Edits } from '../subject.ts';

/** A number as it is written in a file. That of a list of names is its length. */
export interface Site {
  readonly path: string;
  /** The file as it was when the number was read. */
  readonly bytes: Uint8Array;
  readonly steps: Path;
  readonly field: string;
  readonly value: number;
  readonly isList: boolean;
}

export type Values = ReadonlyMap<Site, number>;

function matcherOf(pattern: string): RegExp {
  const parts = folded(shown(pattern)).replace(/^\.\//, '').replace(JSONC_ENDING, '').split('*');
  return new RegExp(`^${parts.map((part) => part.replace(/[\\^$.+?()[\]{}|]/g, '\\$&')).join('[^/]*')}\\.jsonc?$`);
}

function* valuesAt(value: unknown, steps: readonly string[], path: Path = []): Generator<[Path, unknown]> {
  if (steps.length === 0) yield [path, value];
  else if (Array.isArray(value) || isRecord(value)) {
    for (const [key, inner] of Object.entries(value)) {
      if (steps[0] !== '*' && steps[0] !== key) continue;
      yield* valuesAt(inner, steps.slice(1), [...path, Array.isArray(value) ? Number(key) : key]);
    }
  }
}

function numberAt(document: Document, steps: Path, value: unknown): Omit<Site, 'path' | 'bytes'> {
  const field = fieldOf(steps);
  if (typeof value === 'number') return { steps, field, value, isList: false };
  if (!Array.isArray(value) || !value.every((name) => typeof name === 'string')) {
    throw new Fault(document.at(steps), 'This cannot be varied: it is neither a number nor a list of names.');
  }
  return { steps, field, value: value.length, isList: true };
}

/** The numbers of one game. Each is one `Site`, however it is named. */
export class Numbers {
  private readonly files: string[];
  private readonly read = new Map<string, Uint8Array>();
  private readonly sites = new Map<string, Site>();

  constructor(private readonly folder: string) {
    this.files = filesIn(folder).filter((file) => JSONC_ENDING.test(file));
  }

  /** Both may hold `*`. If there is no such number, the fault is put down to `from`. */
  find(file: string, field: string, from: Place): Site[] {
    const matcher = matcherOf(file);
    const files = this.files.filter((name) => matcher.test(folded(name)));
    if (files.length === 0) {
      const meant = nearest(file, this.files);
      throw new Fault(
        from,
        `There is no file ${quote(file)} in the game.${meant ? ` Did you mean ${quote(meant)}?` : ''}`,
      );
    }
    const sites = files.flatMap((name) =>
      this.sitesIn(join(this.folder, name), field.split(/[.[\]]+/).filter(Boolean)),
    );
    if (sites.length > 0) return sites;
    throw new Fault(from, `There is no ${quote(field)} in ${file}. To vary a number, first write it in its file.`);
  }

  /** The numbers of the list that one is in, itself included. */
  siblingsOf({ path, steps }: Site): Site[] {
    return this.sitesIn(path, [...steps.slice(0, -1).map(String), '*']);
  }

  private sitesIn(path: string, steps: readonly string[]): Site[] {
    const report = new Report();
    const bytes = this.read.get(path) ?? readSource(path).bytes;
    this.read.set(path, bytes);
    const document = parseJsonc(decodeText(bytes), shown(path), report);
    if (!document) throw new Faults(report.diagnostics);
    return [...valuesAt(document.value, steps)].map(([at, value]) => {
      const key = JSON.stringify([path, at]);
      const site = this.sites.get(key) ?? { path, bytes, ...numberAt(document, at, value) };
      this.sites.set(key, site);
      return site;
    });
  }
}

const changesIn = (values: Values) => [...values].filter(([site, value]) => value !== site.value);

/** Each file that would change, as it was when it was read. */
const originalsOf = (values: Values) => new Map(changesIn(values).map(([{ path, bytes }]) => [path, bytes]));

export function editsFor(values: Values): Edits {
  const edits = new Map<string, Uint8Array>();
  for (const [path, bytes] of originalsOf(values)) {
    const fields = valueIn(bytes);
    for (const [{ steps, isList }, value] of changesIn(values).filter(([site]) => site.path === path)) {
      // A list is shortened by setting its length.
      const way = isList ? [...steps, 'length'] : steps;
      way.slice(0, -1).reduce((inner, step) => inner[step], fields)[way[way.length - 1]] = value;
    }
    edits.set(resolve(path), editJsonc(bytes, fields));
  }
  return edits;
}

/** Writes the new values, unless a file has changed since it was read: its maker's edit would be lost. */
export function writeNumbers(values: Values): void {
  for (const [path, bytes] of originalsOf(values)) {
    if (Buffer.compare(bytes, readSource(path).bytes) === 0) continue;
    throw new Fault(placeOf(path), 'This was edited during the tuning, so nothing was written. Tune it again.');
  }
  writeFiles(editsFor(values));
}

function hunk(before: string[], after: string[], line: number): string[] {
  const heading = `@@ -${line},${before.length} +${line},${after.length} @@`;
  return [heading, ...before.map((text) => `-${text}`), ...after.map((text) => `+${text}`)];
}

function hunksOf(before: string[], after: string[]): string[] {
  if (before.length === after.length) {
    return before.flatMap((text, index) => (text === after[index] ? [] : hunk([text], [after[index]], index + 1)));
  }
  const start = before.findIndex((text, index) => text !== after[index]);
  let end = 0;
  while (start + end < after.length && before.at(-1 - end) === after.at(-1 - end)) end++;
  return hunk(before.slice(start, before.length - end), after.slice(start, after.length - end), start + 1);
}

/** The lines of a unified diff. */
export function diffOf(values: Values): string[] {
  const edits = editsFor(values);
  return [...originalsOf(values)].flatMap(([path, original]) => {
    const edited = edits.get(resolve(path));
    if (!edited) return [];
    const [before, after] = [original, edited].map((bytes) => decodeText(bytes).split('\n'));
    return [`--- ${shown(path)}`, `+++ ${shown(path)}`, ...hunksOf(before, after)];
  });
}
