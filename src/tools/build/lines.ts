// One file of words: reading its nested keys, and checking a line against the one that it stands in for.
import type { Place, Report } from '../../content/diagnostics.ts';
import type { Document } from '../../content/jsonc.ts';
import type { Path } from '../../content/kit.ts';
import { listOf, quote, suggest } from '../../content/names.ts';
import { isRecord } from '../../core/data.ts';
import type { Line } from '../../player/game-data.ts';
import { CATEGORIES } from './languages.ts';

export interface Entry {
  readonly line: Line;
  readonly place: Place;
  /** Placeholders that will be filled, beyond those that the line uses. */
  readonly offered?: readonly string[];
}

export type Lines = Map<string, Entry>;

const textsOf = (line: Line): string[] => (typeof line === 'string' ? [line] : Object.values(line));

export const placeholdersIn = (line: Line): string[] => [
  ...new Set(textsOf(line).flatMap((text) => [...text.matchAll(/\{([\p{L}\p{N}_]+)\}/gu)].map((found) => found[1]))),
];

/** `isLine` tells of a key that is known to be a line, so that a plural with no `other` is not taken for a group. */
export function linesIn(document: Document, report: Report, isLine = (_key: string) => false): Lines {
  const lines: Lines = new Map();
  const add = (path: Path, line: Line) => {
    const earlier = lines.get(path.join('.'))?.place.line;
    if (earlier) report.error(document.atName(path), `This is already given on line ${earlier}. Keep one of the two.`);
    else lines.set(path.join('.'), { line, place: document.atName(path) });
  };
  const addPlural = (path: Path, forms: Record<string, unknown>) => {
    const line: Record<string, string> = {};
    for (const [form, text] of Object.entries(forms)) {
      const place = document.atName([...path, form]);
      if (!CATEGORIES.includes(form))
        report.error(place, `${quote(form)} is not a plural form.${suggest(form, CATEGORIES)}`);
      else if (typeof text !== 'string') report.error(place, 'This should be text in "double quotes".');
      else line[form] = text;
    }
    add(path, line);
  };
  const gather = (value: unknown, path: Path) => {
    if (typeof value === 'string' && path.length > 0) add(path, value);
    else if (!isRecord(value))
      report.error(document.at(path), 'This should be text in "double quotes", or keys in { }.');
    else if (path.length > 0 && ('other' in value || isLine(path.join('.')))) addPlural(path, value);
    else for (const key of Object.keys(value)) if (key !== '$schema') gather(value[key], [...path, key]);
  };
  gather(document.value, []);
  return lines;
}

/** `forms` are the plural categories of the line's language. */
export function checkPlural({ line, place }: Entry, forms: ReadonlySet<string>, report: Report): void {
  if (typeof line === 'string') return;
  const missing = CATEGORIES.filter((form) => (forms.has(form) || form === 'other') && !(form in line));
  if (missing.length > 0)
    report.error(place, `This language also needs the plural form ${listOf(missing.map(quote), 'and')}. Add it.`);
  const spare = Object.keys(line).filter((form) => form !== 'other' && !forms.has(form));
  if (spare.length > 0) report.warn(place, `No count in this language takes ${listOf(spare.map(quote))}. Remove it.`);
}

export function checkPlaceholders({ line, place }: Entry, original: Entry, report: Report): void {
  const braced = (name: string) => `{${name}}`;
  const needed = placeholdersIn(original.line);
  const counted = typeof original.line === 'string' ? [] : ['count'];
  const offered = [...new Set([...needed, ...counted, ...(original.offered ?? [])])].map(braced);
  const used = placeholdersIn(line).map(braced);
  const unknown = used.filter((name) => !offered.includes(name));
  for (const name of unknown) {
    report.error(place, `Nothing fills ${name} in this line.${suggest(name, offered) || ' Remove it.'}`);
  }
  const dropped = needed.map(braced).filter((name) => !used.includes(name));
  if (dropped.length > 0 && unknown.length === 0) {
    report.warn(
      place,
      `This line leaves out ${listOf(dropped, 'and')}, so players will not see it. Put it back if they should.`,
    );
  }
  if (typeof line !== 'string' && !offered.includes('{count}')) {
    report.warn(place, 'This line has no {count}, so only "other" will be shown. Write it as one text.');
  }
}
