// `baize import SHEET.csv`: rows become content files. The game is checked as it would be, and a fault stops them all.
import { basename, resolve } from 'node:path';
import { type Diagnostic, Fault, Report } from '../../content/diagnostics.ts';
import { idOfFile } from '../../content/jsonc.ts';
import type { Kit } from '../../content/kit.ts';
import { ID } from '../../content/names.ts';
import { warnOfEncoding } from '../../content/text.ts';
import { attempt, filesIn, find, reportFault, withUnsaved } from '../build/disk.ts';
import { PICTURE_ENDING } from '../build/pictures.ts';
import { kindsOf } from '../build/systems.ts';
import { draftOf, sourceOf } from '../build/target.ts';
import { kindCalled, kindOfFile } from './kinds.ts';
import { type Entry, entriesOf, fileOf, pathsOf, type Stored, storedOf } from './rows.ts';
import { type Column, Sheet } from './sheet.ts';
import { type Names, respellBy } from './spelling.ts';

type Files = Map<string, Uint8Array>;

function openSheet(path: string, kit: Kit, kind: string | undefined, report: Report): Sheet {
  const source = sourceOf(path);
  // A workbook is a zip file, or in Excel's old format.
  if (/^(504b0304|d0cf11e0)/.test(Buffer.from(source.bytes.subarray(0, 4)).toString('hex')))
    throw new Fault({ file: source.file }, 'This is a workbook. In its program, save or download the sheet as CSV.');
  warnOfEncoding(source, report);
  return new Sheet(source, kind === undefined ? kindOfFile(source, kit) : kindCalled(kind, kit), report);
}

/** The items of every list, however deep, since that is where files keep names of their own. */
function itemsIn(value: unknown): string[] {
  if (!value || typeof value !== 'object') return [];
  const names = Array.isArray(value) ? value.filter((item) => typeof item === 'string' && ID.test(item)) : [];
  return names.concat(Object.values(value).flatMap(itemsIn));
}

function namesOf(folder: string, kit: Kit, entries: readonly Entry[], stored: readonly Stored[]): Names {
  const ids = kindsOf(kit).map((kind) => {
    const old = pathsOf(folder, kind).map((path) => idOfFile(basename(path)));
    return [
      kind.name,
      old.concat(entries.flatMap(({ sheet, id }) => (sheet.kind.name === kind.name ? id : []))),
    ] as const;
  });
  const images = filesIn(find(folder, 'images')).filter((file) => PICTURE_ENDING.test(file));
  return {
    ids: new Map(ids),
    pictures: images.map((file) => file.replace(PICTURE_ENDING, '')),
    own: [...new Set(stored.flatMap(({ value }) => itemsIn(value)))],
  };
}

async function errorsWith(folder: string, files: Files): Promise<Diagnostic[]> {
  const report = new Report();
  const unsaved = new Map([...files].map(([path, bytes]) => [resolve(path), bytes]));
  await withUnsaved(unsaved, () => draftOf(folder, report)).catch((thrown) => reportFault(report, thrown));
  return report.diagnostics.filter(({ severity }) => severity === 'error');
}

const isWithin = (field: string, outer: string) =>
  `${field}.`.replaceAll('[', '.[').startsWith(`${outer}.`.replaceAll('[', '.['));

/** Blames each error in a row's file on its cell. One that the game had already is not the sheet's. */
async function check(folder: string, files: Files, entries: Entry[], columns: Map<Sheet, Column[]>, report: Report) {
  const errors = await errorsWith(folder, files);
  if (errors.length === 0) return;
  const keyOf = ({ file, field, message }: Diagnostic) => JSON.stringify([file, field, message]);
  const old = new Set((await errorsWith(folder, new Map())).map(keyOf));
  const byPath = new Map(entries.map((entry) => [resolve(entry.path), entry]));
  for (const error of errors.filter((each) => !old.has(keyOf(each)))) {
    const { field = '', message } = error;
    const entry = byPath.get(resolve(error.file));
    if (!entry) {
      report.warn(error, `With these rows, the game will not build until this is mended. ${message}`);
      continue;
    }
    const all = columns.get(entry.sheet) ?? [];
    const column = all.findLast(({ name }) => isWithin(field, name)) ?? all.find(({ name }) => isWithin(name, field));
    const inSheet = message
      .replace(/^This field is missing\. Add it/, `This is needed. ${column ? 'Fill it in' : 'Add its column'}`)
      .replace('text in "double quotes"', 'text');
    entry.sheet.say(
      'error',
      entry.row,
      column?.index,
      field && field !== column?.name ? `${field}: ${inSheet}` : inSheet,
    );
  }
}

/** Gives the files to write, or none if there is a fault. Sheets are taken together, so they may refer to each other. */
export async function filesOfSheets(paths: string[], folder: string, kit: Kit, kind?: string) {
  const report = new Report();
  const sheets = paths.flatMap((path) => attempt(report, () => openSheet(path, kit, kind, report)) ?? []);
  const stored = sheets.map((sheet) => storedOf(folder, sheet.kind));
  const taken = new Map<string, Entry>();
  const entries = sheets.flatMap((sheet, index) => entriesOf(sheet, folder, stored[index], taken));
  const respell = respellBy(namesOf(folder, kit, entries, stored.flat()));
  const columns = new Map(sheets.map((sheet) => [sheet, sheet.columns(respell)]));
  const files: Files = new Map();
  for (const entry of entries) {
    const { sheet, path, stored: old } = entry;
    if (old && !old.value) for (const fault of old.faults.diagnostics) report.take(fault);
    else {
      const bytes = fileOf(entry, columns.get(sheet) ?? [], { respell, hasCommas: sheet.hasCommas });
      if (bytes) files.set(path, bytes);
    }
  }
  if (files.size > 0) await check(folder, files, entries, columns, report);
  return { files: report.failed ? [] : [...files], diagnostics: report.diagnostics };
}
