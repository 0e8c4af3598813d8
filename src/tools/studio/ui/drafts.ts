// The files that are open in the editor, each with its unsaved changes and the way back through them.
import { sameData } from '../../../core/data.ts';
import { messageOf } from '../../../core/thrown.ts';
import { type Draft, type Fields, type Listed, type Sheet, TEXTS } from '../protocol.ts';
import { ask } from './link.ts';
import { Store, Watched } from './store.ts';

const withChanges = (fields: Fields, changes: Fields): Fields =>
  Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== undefined));

/** Counts the changes to all open files. */
export const anyChange = new Store(0);

export class OpenFile extends Watched {
  /** The file as it was read. */
  sheet?: Sheet;
  /** The file as it is now, if another program has changed it under unsaved changes. */
  newer?: Sheet;
  fault = '';
  private versions: Fields[] = [];
  private at = 0;
  private last?: { spot?: string; fields: Fields };
  private saving = Promise.resolve();

  constructor(
    readonly kind: string,
    public id: string,
  ) {
    super();
    this.listeners.add(() => anyChange.set(anyChange.value + 1));
  }

  get fields(): Fields {
    return this.versions[this.at];
  }

  get isChanged(): boolean {
    return this.sheet !== undefined && !sameData(this.fields, this.sheet.fields);
  }

  get draft(): Draft {
    return { kind: this.kind, id: this.id, stamp: this.sheet?.stamp ?? '', fields: this.fields };
  }

  canGo(by: number): boolean {
    return this.versions[this.at + by] !== undefined;
  }

  /** Undoes, or redoes. */
  go(by: number): void {
    if (this.canGo(by)) this.at += by;
    this.changed();
  }

  /** As `change`, but changes that follow each other with the same `spot`, such as one field, are undone together. */
  changeAt(spot: string | undefined, changes: Fields): void {
    const { last } = this;
    this.change(changes, this.isChanged && spot !== undefined && spot === last?.spot && this.fields === last.fields);
    this.last = { spot, fields: this.fields };
  }

  change(changes: Fields, carriesOn = false): void {
    const fields = withChanges(this.fields, changes);
    if (sameData(fields, this.fields)) return;
    this.at += Number(!carriesOn);
    this.versions = [...this.versions.slice(0, this.at), fields];
    this.changed();
  }

  /** Looks at the file again. */
  async refresh(): Promise<void> {
    const { saving } = this;
    await saving;
    await this.reporting(async () => {
      const sheet = await ask<Sheet>('/read', { kind: this.kind, id: this.id });
      // What was read may be older than a save that has begun since.
      if (this.saving !== saving) return;
      const isSame = sheet.stamp === this.sheet?.stamp;
      this.newer = !isSame && this.isChanged ? sheet : undefined;
      if (isSame) this.sheet = Object.assign(this.sheet ?? sheet, { file: sheet.file });
      else if (!this.newer) this.take(sheet, sheet.fields);
    });
  }

  /** Goes on from the newer file: as it is, or with the fields that were changed here put over its own. */
  settle(keepsMine: boolean): void {
    const { newer, sheet, fields } = this;
    if (!newer || !sheet) return;
    const names = Object.keys({ ...sheet.fields, ...fields }).filter(
      (name) => !sameData(sheet.fields[name], fields[name]),
    );
    const mine = keepsMine ? Object.fromEntries(names.map((name) => [name, fields[name]])) : {};
    this.take(newer, withChanges(newer.fields, mine));
    this.changed();
  }

  /** A save that is asked for while another is on its way waits for it. */
  save(): Promise<void> {
    this.saving = this.saving.then(async () => {
      if (!this.isChanged || this.newer) return;
      await this.reporting(async () => {
        const { draft } = this;
        this.sheet = await ask<Sheet>('/save', draft);
        // What is gathered from several files may come back a little different, and that is no unsaved change.
        if (this.fields === draft.fields && this.isChanged) this.versions[this.at] = this.sheet.fields;
      });
    });
    return this.saving;
  }

  /** Undo must not bring back the rest of an older file, so it starts again. */
  take(sheet: Sheet, fields: Fields): void {
    [this.sheet, this.newer] = [sheet, undefined];
    this.versions = sameData(fields, sheet.fields) ? [fields] : [sheet.fields, fields];
    this.at = this.versions.length - 1;
  }

  private async reporting(work: () => Promise<void>): Promise<void> {
    this.fault = await work().then(() => '', messageOf);
    this.changed();
  }
}

const openFiles = new Map<string, OpenFile>();

export function openFile(kind: string, id: string): OpenFile {
  const file = openFiles.get(`${kind}/${id}`) ?? new OpenFile(kind, id);
  openFiles.set(`${kind}/${id}`, file);
  return file;
}

export const allUnsaved = (): OpenFile[] => [...openFiles.values()].filter(({ isChanged }) => isChanged);

export const unsavedOf = (kind: string): OpenFile[] => allUnsaved().filter((file) => file.kind === kind);

/**
 * Saves each file that no other program has changed. Two of them may share a file on disk, as a level and the words do, so each
 * is put on top of those before it. A text would replace its whole file, so texts go first.
 */
export async function saveAll(): Promise<void> {
  await Promise.all(allUnsaved().map((file) => file.refresh()));
  const free = allUnsaved().filter(({ newer }) => !newer);
  for (const file of free.sort((a, b) => Number(b.kind === TEXTS) - Number(a.kind === TEXTS))) {
    await file.refresh();
    file.settle(true);
    await file.save();
  }
}

export const forget = ({ kind, id }: OpenFile): boolean => openFiles.delete(`${kind}/${id}`);

/** A file that has gone is taken to be the new one that has its bytes, and its draft goes with it. Gives the new ids, by the old. */
export function followRenames(kind: string, before: readonly Listed[], now: readonly Listed[]): Map<string, string> {
  const moves = new Map<string, string>();
  const isIn = (list: readonly Listed[], id: string) => list.some((listed) => listed.id === id);
  for (const file of [...openFiles.values()].filter((each) => each.kind === kind && !isIn(now, each.id))) {
    const heir = now.find(({ id, stamp }) => stamp === file.sheet?.stamp && !isIn(before, id));
    if (!heir) continue;
    moves.set(file.id, heir.id);
    forget(file);
    openFiles.set(`${kind}/${heir.id}`, Object.assign(file, { id: heir.id }));
  }
  return moves;
}

/** Brings back the changes that were unsaved when this page was reloaded, and keeps them for the next time. */
export function keepDraftsOf(game: string): void {
  const key = `baize-studio:drafts-1:${game}`;
  const kept: Array<Required<Pick<OpenFile, 'kind' | 'id' | 'sheet' | 'fields'>>> = JSON.parse(
    sessionStorage.getItem(key) ?? '[]',
  );
  sessionStorage.removeItem(key);
  for (const { kind, id, sheet, fields } of kept) openFile(kind, id).take(sheet, fields);
  window.addEventListener('pagehide', () => {
    const drafts = allUnsaved().map(({ kind, id, sheet, fields }) => ({ kind, id, sheet, fields }));
    sessionStorage.setItem(key, JSON.stringify(drafts));
  });
  // The browser does not say whether the page is being reloaded or closed.
  window.addEventListener('beforeunload', (event) => {
    if (allUnsaved().length > 0) event.preventDefault();
  });
}
