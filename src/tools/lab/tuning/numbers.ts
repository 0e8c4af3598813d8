// Finds the numbers that a maker names by file and field, and gives the files as they would be with other values.
import { join, resolve } from 'node:path';
import { Fault, type Place, Report } from '../../../content/diagnostics.ts';
import { type Document, fieldOf, JSONC_ENDING } from '../../../content/jsonc.ts';
import type { Path } from '../../../content/kit.ts';
import { nearest, quote } from '../../../content/names.ts';
import { decodeText } from '../../../content/text.ts';
import { isRecord } from '../../../core/data.ts';
import { filesIn, folded, readDocument, readSource, shown } from '../../build/disk.ts';
import { type Edits, Faults } from '../subject.ts';
import { rewrite, type Splice } from './rewrite.ts';

/** A number as it is written in a file. That of a list of names is its length. */
export interface Site {
  readonly path: string;
  readonly field: string;
  readonly value: number;
  readonly isList: boolean;
  splices(value: number): Splice[];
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

function siteAt(path: string, document: Document, at: Path, value: unknown): Site {
  const field = fieldOf(at);
  if (typeof value === 'number') {
    return { path, field, value, isList: false, splices: (now) => [{ place: document.at(at), value: now }] };
  }
  if (!Array.isArray(value) || !value.every((name) => typeof name === 'string')) {
    throw new Fault(document.at(at), 'This cannot be varied: it is neither a number nor a list of names.');
  }
  const splices = (length: number) =>
    [...value.keys()].slice(length).map((index) => ({ place: document.at([...at, index]) }));
  return { path, field, value: value.length, isList: true, splices };
}

/** The numbers of one game. Each is one `Site`, however it is named. */
export class Numbers {
  private readonly files: string[];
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

  private sitesIn(path: string, steps: readonly string[]): Site[] {
    const report = new Report();
    const document = readDocument(path, report);
    if (!document) throw new Faults(report.diagnostics);
    return [...valuesAt(document.value, steps)].map(([at, value]) => {
      const key = JSON.stringify([path, at]);
      const site = this.sites.get(key) ?? siteAt(path, document, at, value);
      this.sites.set(key, site);
      return site;
    });
  }
}

export function editsFor(values: Values): Edits {
  const splices = new Map<string, Splice[]>();
  for (const [site, value] of values) {
    if (value !== site.value) splices.set(site.path, [...(splices.get(site.path) ?? []), ...site.splices(value)]);
  }
  return new Map([...splices].map(([path, all]) => [resolve(path), rewrite(readSource(path).bytes, all)]));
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
  return [...new Set([...values.keys()].map(({ path }) => path))].flatMap((path) => {
    const edited = edits.get(resolve(path));
    if (!edited) return [];
    const [before, after] = [readSource(path).bytes, edited].map((bytes) => decodeText(bytes).split('\n'));
    return [`--- ${shown(path)}`, `+++ ${shown(path)}`, ...hunksOf(before, after)];
  });
}
