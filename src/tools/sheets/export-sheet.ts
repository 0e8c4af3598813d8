// `baize export`: writes one kind of content as a sheet that `baize import` reads back.
import { join } from 'node:path';
import Papa from 'papaparse';
import { Fault, type Report } from '../../content/diagnostics.ts';
import { isFolder, placeOf, readSource, statOf } from '../build/disk.ts';
import { folderOf } from '../build/game-folder.ts';
import { kitOf } from '../build/scaffold.ts';
import { writeFiles } from '../build/write.ts';
import { cellOf, guarded } from './cells.ts';
import { fieldNames, formsAt, formsOf } from './fields.ts';
import { kindCalled } from './kinds.ts';
import { storedOf } from './rows.ts';

export interface Exporting {
  /** A file or a folder. */
  readonly out?: string;
  /** Whether to replace a sheet that is there, which may hold work that was never imported. */
  readonly force?: boolean;
}

/** Without this mark Excel does not take a file for UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

export async function exportSheet(game: string, kindName: string, { out = 'out/', force }: Exporting, report: Report) {
  const folder = folderOf(game);
  const kit = await kitOf(folder, report);
  if (!kit) return [];
  const kind = kindCalled(kindName, kit);
  const stored = storedOf(folder, kind);
  for (const { faults } of stored) for (const fault of faults.diagnostics) report.take(fault);
  if (report.failed) return [];

  const forms = formsOf(kind.schema);
  const written = stored.flatMap(({ value = {} }) => Object.keys(value));
  const names = [...new Set([...fieldNames(forms), ...written])].filter((name) => !['$schema', 'id'].includes(name));
  const rows = stored.map(({ id, value = {} }) => [
    guarded(id),
    ...names.map((name) => cellOf(value[name], { path: [name], forms: formsAt(forms, name) })),
  ]);
  // A spreadsheet in another country parts cells at semicolons or tabs, and must not find a formula after one.
  const text = Papa.unparse([['id', ...names.map(guarded)], ...rows], { quotes: (cell) => /[;\t]/.test(cell) });
  const bytes = Buffer.from(`${BYTE_ORDER_MARK}${text}\r\n`);

  const path = isFolder(out) || /[\\/]$/.test(out) ? join(out, `${kind.name}.csv`) : out;
  if (!force && statOf(path)?.size && !bytes.equals(readSource(path).bytes))
    throw new Fault(placeOf(path), 'This file would be overwritten. Add --force, or choose another name with --out.');
  writeFiles([[path, bytes]]);
  return [path];
}
