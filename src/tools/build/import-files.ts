// `baize import`: brings other programs' files into a game. A bad file is named, and does not stop the rest.
import { join } from 'node:path';
import { Fault, Report } from '../../content/diagnostics.ts';
import type { Imported, Kind } from '../../content/kit.ts';
import { idFrom, quote } from '../../content/names.ts';
import { warnOfEncoding } from '../../content/text.ts';
import { attempt, find, placeOf, readSource, readText, shown, statOf } from './disk.ts';
import { folderOf } from './game-folder.ts';
import { contentText, folderOfKind, kitOf, writeInto } from './scaffold.ts';
import { sourceOf } from './target.ts';

/** The files that an import is to write. What the game has already, word for word, is left out. */
class Batch {
  readonly files = new Map<string, string | Uint8Array>();
  private readonly kinds = new Map<Kind, ReturnType<typeof folderOfKind>>();

  constructor(
    private readonly folder: string,
    private readonly report: Report,
  ) {}

  /** `file` is where the item came from. */
  add(item: Imported, file: string): void {
    const twin = 'path' in item ? this.replace(item.path, item.text, file) : this.addThing(item);
    const what = 'path' in item ? 'This' : quote(item.name);
    if (twin) this.report.warn({ file }, `${what} is left out, since it repeats ${shown(twin)}.`);
  }

  private holds(path: string, text: string): boolean {
    return (this.files.get(path) ?? (statOf(path) && readText(path))) === text;
  }

  /** The file that is replaced is kept under another name. Gives its path if it needs no replacing. */
  private replace(name: string, text: string, file: string): string | undefined {
    const path = find(this.folder, name) ?? join(this.folder, name);
    if (this.holds(path, text)) return path;
    if (this.files.has(path)) throw new Fault({ file }, `This is left out, since an earlier file becomes ${name}.`);
    let kept = `${path}.old`;
    for (let count = 2; statOf(kept); count++) kept = `${path}.${count}.old`;
    if (statOf(path)) this.files.set(kept, readSource(path).bytes);
    this.files.set(path, text);
    return undefined;
  }

  /** A name that is taken gets a number. Gives the path of a file that is the very same, if there is one. */
  private addThing({ kind, name, text: bare }: Extract<Imported, { kind: unknown }>): string | undefined {
    const existing = this.kinds.get(kind) ?? folderOfKind(this.folder, kind);
    this.kinds.set(kind, existing);
    const [text, stem] = [contentText(kind, bare), idFrom(name, kind.one)];
    let id = stem;
    for (let count = 2, taken = existing.files.get(id); taken; taken = existing.files.get(id)) {
      if (this.holds(taken, text)) return taken;
      id = `${stem}-${count++}`;
    }
    const path = join(existing.path, `${id}.jsonc`);
    existing.files.set(id, path);
    this.files.set(path, text);
    return undefined;
  }
}

const SHEET_ENDING = /\.(csv|tsv|xlsx?|ods|numbers)$/i;

/** With a `kind`, every file is a sheet of that kind, whatever its name. */
export async function importFiles(paths: string[], game: string, report: Report, kind?: string): Promise<string[]> {
  const folder = folderOf(game);
  if (!statOf(folder)) throw new Fault(placeOf(folder), 'There is no game here. Start one with "baize new" first.');
  const kit = await kitOf(folder, report);
  if (!kit || report.failed) return [];
  const sheets = paths.filter((path) => kind !== undefined || SHEET_ENDING.test(path));
  const others = paths.filter((path) => !sheets.includes(path));
  if (others.length > 0 && !kit.importFile)
    throw new Fault(placeOf(folder), `A ${kit.name} game has nothing that can be imported but sheets, saved as .csv.`);
  const batch = new Batch(folder, report);
  for (const path of others) {
    const own = new Report();
    attempt(own, () => {
      const source = sourceOf(path);
      const items = kit.importFile?.(source, own) ?? [];
      warnOfEncoding(source, own);
      for (const item of own.failed ? [] : items) batch.add(item, source.file);
    });
    for (const diagnostic of own.diagnostics) report.take(diagnostic);
  }
  const written = batch.files.size > 0 ? writeInto(folder, kit, [...batch.files]) : [];
  if (sheets.length === 0) return written;
  // Sheets come last, since their cells may name what the other files have become.
  const { filesOfSheets } = await import('../sheets/import-sheets.ts');
  const { files, diagnostics } = await filesOfSheets(sheets, folder, kit, kind);
  for (const diagnostic of diagnostics) report.take(diagnostic);
  return files.length > 0 ? written.concat(writeInto(folder, kit, files)) : written;
}
