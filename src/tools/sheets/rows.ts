// Makes the content file of each row of a sheet: a new one, or the old one with only what the row changes.
import { basename, join } from 'node:path';
import { Report } from '../../content/diagnostics.ts';
import { idOfFile, JSONC_ENDING } from '../../content/jsonc.ts';
import { editJsonc, laidOut } from '../../content/jsonc-edit.ts';
import type { Kind, Path } from '../../content/kit.ts';
import { byName, ID, idFrom, quote } from '../../content/names.ts';
import { copyData, isRecord, own, sameData } from '../../core/data.ts';
import { folded, readDocument, readSource } from '../build/disk.ts';
import { contentText, folderOfKind } from '../build/scaffold.ts';
import { BadCell, cellOf, type Dialect, textOf, valueOfCell } from './cells.ts';
import { fieldNames, formsOf } from './fields.ts';
import { type Column, NAMING, type Row, type Sheet } from './sheet.ts';

type Fields = Record<string, unknown>;

export interface Stored {
  readonly id: string;
  readonly path: string;
  /** Nothing, if the file cannot be read. */
  readonly value?: Fields;
  readonly faults: Report;
}

/** A row, and the file that it stands for. */
export interface Entry {
  readonly sheet: Sheet;
  readonly row: Row;
  readonly id: string;
  readonly path: string;
  readonly stored?: Stored;
}

export const pathsOf = (folder: string, kind: Kind): string[] =>
  [...folderOfKind(folder, kind).files.values()].filter((path) => JSONC_ENDING.test(path));

/** The files of a kind as they are written, with no defaults filled in. */
export function storedOf(folder: string, kind: Kind): Stored[] {
  const all = pathsOf(folder, kind).map((path) => {
    const faults = new Report();
    const document = readDocument(path, faults);
    if (document && !isRecord(document.value))
      faults.error(document.at(), 'This file should hold its fields between { and }.');
    const value = faults.failed ? undefined : (document?.value as Fields);
    return { id: idOfFile(basename(path)), path, value, faults };
  });
  return all.sort((a, b) => byName(a.id, b.id));
}

/** A row with no id is known by its name. `taken` has the rows so far by their paths, and gains this sheet's. */
export function entriesOf(sheet: Sheet, folder: string, all: readonly Stored[], taken: Map<string, Entry>): Entry[] {
  const home = folderOfKind(folder, sheet.kind).path;
  const byId = new Map(all.map((each) => [folded(each.id), each]));
  return sheet.rows.flatMap((row) => {
    const typedIn = (heading: string) => textOf(row.cells[sheet.indexOf(heading)] ?? '');
    const heading = NAMING.find(typedIn) ?? (NAMING.find((each) => sheet.indexOf(each) >= 0) as string);
    const refuse = (message: string) => {
      sheet.say('error', row, sheet.indexOf(heading), message);
      return [];
    };
    const typed = folded(typedIn(heading));
    const fresh = heading === 'id' && ID.test(typed) ? typed : idFrom(typed, '');
    if (!fresh) return refuse('This names the file, so it needs a letter or a digit. Fill it in, or clear the row.');
    const namesakes = heading === 'id' ? [] : all.filter(({ value }) => folded(`${value?.[heading]}`) === typed);
    const stored = namesakes.length === 1 ? namesakes[0] : byId.get(fresh);
    const { id, path } = stored ?? { id: fresh, path: join(home, `${fresh}.jsonc`) };
    const twin = taken.get(path);
    if (twin) {
      const where = `Row ${twin.row.number}${twin.sheet === sheet ? '' : ` of ${twin.sheet.file}`}`;
      return refuse(`${where} is already ${quote(id)}. Give each row its own id, in a column called "id".`);
    }
    const entry = { sheet, row, id, path, stored };
    taken.set(path, entry);
    return entry;
  });
}

const valueAt = (value: unknown, path: Path) =>
  path.reduce(
    (inner, step) => (inner && typeof inner === 'object' ? own(inner as Fields, `${step}`) : undefined),
    value,
  );

function withValueAt(before: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const fits = typeof step === 'number' ? Array.isArray(before) : isRecord(before);
  const holder = (fits ? before : typeof step === 'number' ? [] : {}) as Fields;
  holder[step] = withValueAt(own(holder, `${step}`), rest, value);
  return holder;
}

/** Closes the gaps left by empty cells and by fields that were taken away. */
function withoutGaps(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== undefined).map(withoutGaps);
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(kept.map(([key, inner]) => [key, withoutGaps(inner)]));
}

/** Nothing, if the file stays as it is. */
export function fileOf({ sheet, row, stored }: Entry, columns: readonly Column[], dialect: Dialect) {
  const before = stored?.value ?? {};
  let value: unknown = copyData(before);
  for (const column of columns) {
    const cell = row.cells[column.index] ?? '';
    const old = valueAt(before, column.path);
    if (cell.trim() === '' || cell === cellOf(old, column)) continue;
    try {
      const now = valueOfCell(cell, column, dialect);
      if (now !== undefined || old !== undefined) value = withValueAt(value, column.path, now);
    } catch (thrown) {
      if (!(thrown instanceof BadCell)) throw thrown;
      sheet.say('error', row, column.index, thrown.message);
    }
  }
  value = withoutGaps(value);
  if (stored) return sameData(before, value) ? undefined : editJsonc(readSource(stored.path).bytes, value);
  // In the schema's order, so that the order of the columns changes nothing.
  const fields = value as Fields;
  const keys = new Set([...fieldNames(formsOf(sheet.kind.schema)), ...Object.keys(fields)]);
  const given = [...keys].filter((key) => Object.hasOwn(fields, key));
  const lines = given.map((key) => `  ${JSON.stringify(key)}: ${laidOut(fields[key], '  ')},\n`);
  return Buffer.from(contentText(sheet.kind, `{\n${lines.join('')}}\n`));
}
