// The files of one kind of content, and the changes that can be made to them. A request names a file by its id, never by a path.

import { createHash } from 'node:crypto';
import { basename, dirname, join, resolve } from 'node:path';
import { Report } from '../../content/diagnostics.ts';
import { idOfFile, JSONC_ENDING, parseJsonc } from '../../content/jsonc.ts';
import { editJsonc } from '../../content/jsonc-edit.ts';
import type { Kind, Path } from '../../content/kit.ts';
import { byListed, idFrom, quote, titleFrom } from '../../content/names.ts';
import { decodeText } from '../../content/text.ts';
import { shapeOf } from '../../content/walk.ts';
import { isRecord, own, sameData } from '../../core/data.ts';
import { unlessThrown } from '../../core/thrown.ts';
import { filesIn, find, folded, readSource, shown } from '../build/disk.ts';
import { withSchema } from '../build/editors.ts';
import { manifestIn } from '../build/strays.ts';
import { applyChange, type Change, isSame } from './changes.ts';
import { Refusal } from './http.ts';
import { type Draft, type Fields, type Listed, SETTINGS, type Sheet } from './protocol.ts';

export const stampOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');
const idOf = (path: string): string => idOfFile(basename(path));

export function fieldsIn(bytes: Uint8Array, file: string): Fields {
  const report = new Report();
  const value = parseJsonc(decodeText(bytes), file, report)?.value;
  if (isRecord(value) && !report.failed) return value;
  const { line = 1, message = 'It should hold its fields between { and }.' } = report.diagnostics[0] ?? {};
  throw new Refusal(422, `Mend line ${line} of ${file} first, in the tab Files. ${message}`);
}

function withValueAt(outer: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (Array.isArray(outer)) return outer.with(Number(step), withValueAt(outer[Number(step)], rest, value));
  const fields = isRecord(outer) ? outer : {};
  return { ...fields, [step]: withValueAt(own(fields, String(step)), rest, value) };
}

/** What a file holds, once a change is made. */
export const bytesAfter = (change: Change, file: string): Uint8Array =>
  change.get(resolve(file)) ?? readSource(file).bytes;

/** Adds to a change the setting of one field of a file or, with `undefined`, its removal. */
export function setField(change: Change, file: string, path: Path, value: unknown): void {
  const before = bytesAfter(change, file);
  const after = editJsonc(before, withValueAt(fieldsIn(before, shown(file)), path, value));
  if (!isSame(before, after)) change.set(resolve(file), after);
}

function sheetAt(path: string): Sheet {
  const { file, bytes } = readSource(path);
  return { file, stamp: stampOf(bytes), fields: fieldsIn(bytes, file) };
}

/** A change, and the id of the file that it is about. */
export interface Planned {
  readonly id: string;
  readonly change: Change;
}

export class ContentFiles {
  constructor(
    readonly game: string,
    readonly kind: Kind,
  ) {}

  /** A file that cannot be read is still listed, under its id. */
  list(): Listed[] {
    const files = this.paths().map((path) => {
      const sheet = unlessThrown(() => sheetAt(path));
      const { name, title, order } = sheet?.fields ?? {};
      const id = idOf(path);
      const place = typeof order === 'number' ? order : Number.MAX_SAFE_INTEGER;
      return {
        id,
        name: String([name, title].find((each) => typeof each === 'string' && each) ?? titleFrom(id)),
        stamp: sheet?.stamp ?? '',
        place,
      };
    });
    const compare = byListed(this.order().ids);
    return files.sort((a, b) => a.place - b.place || compare(a.id, b.id)).map(({ place: _, ...listed }) => listed);
  }

  read(id: string): Sheet {
    return sheetAt(this.pathOf(id));
  }

  /** What a draft's file would hold. Nothing is written. */
  drafted({ id, stamp, fields }: Draft): { path: string; bytes: Uint8Array } {
    const path = this.pathOf(id);
    const { file, bytes: before } = readSource(path);
    if (stampOf(before) !== stamp) throw new Refusal(409, `${file} has changed since it was opened here.`);
    fieldsIn(before, file);
    const bytes = editJsonc(before, fields);
    if (!sameData(fieldsIn(bytes, file), fields)) throw new Refusal(422, `${file} cannot be changed in this way.`);
    return { path, bytes };
  }

  save(draft: Draft): Sheet {
    const { path, bytes } = this.drafted(draft);
    applyChange(this.game, new Map([[path, bytes]]));
    return this.read(draft.id);
  }

  added(name: string, text = this.kind.template(name)): Planned {
    const id = this.freeId(name);
    const file = `content/${this.kind.name}/${id}.jsonc`;
    const hasSchema = find(this.game, `.baize/schemas/${this.kind.name}.json`);
    const bytes = Buffer.from(hasSchema ? withSchema(file, text) : text);
    return this.created(id, resolve(this.folder(), `${id}.jsonc`), bytes);
  }

  /** A copy under another name, beside the file and with its comments. */
  copied(from: string, name: string): Planned {
    const [path, id] = [this.pathOf(from), this.freeId(name)];
    const { file, bytes } = readSource(path);
    const fields = fieldsIn(bytes, file);
    const copy = typeof fields.name === 'string' ? editJsonc(bytes, { ...fields, name }) : bytes;
    return this.created(id, resolve(dirname(path), `${id}.jsonc`), copy);
  }

  removed(id: string): Planned {
    if (this.kind.name === SETTINGS) throw new Refusal(422, `A game needs its ${SETTINGS}.`);
    const listed = this.order().ids;
    const change: Change = listed.includes(id) ? this.listing(listed.filter((each) => each !== id)) : new Map();
    return { id, change: change.set(resolve(this.pathOf(id)), null) };
  }

  /** Puts a file so many places further on. */
  moved(id: string, by: number): Planned {
    this.pathOf(id);
    const before = this.list().map((listed) => listed.id);
    const at = before.indexOf(id);
    const ids = before.toSpliced(at, 1).toSpliced(Math.max(0, at + by), 0, id);
    if (shapeOf(this.kind.schema).order) return { id, change: this.numbering(ids) };
    const { ids: listed, isOwn } = this.order();
    return { id, change: this.listing(ids.filter((each) => !isOwn || each === id || listed.includes(each))) };
  }

  /** Numbers the `order` of each file from 1. */
  private numbering(ids: readonly string[]): Change {
    const paths = new Map(this.paths().map((path) => [idOf(path), path]));
    const change: Change = new Map();
    for (const [index, id] of ids.entries()) setField(change, paths.get(id) as string, ['order'], index + 1);
    return change;
  }

  private listing(ids: readonly unknown[]): Change {
    const change: Change = new Map();
    setField(change, manifestIn(this.game) as string, this.order().path, ids);
    return change;
  }

  /** The list of ids in game.jsonc: the kind's own, which leaves out of the game what it lacks, or else the one under `order`. */
  private order(): { path: Path; ids: unknown[]; isOwn: boolean } {
    const settings = unlessThrown(() => sheetAt(manifestIn(this.game) as string).fields);
    const listAt = (path: Path) => path.reduce((at: unknown, step) => isRecord(at) && own(at, String(step)), settings);
    const { listedAt, name } = this.kind;
    const path = listedAt && Array.isArray(listAt(listedAt)) ? listedAt : ['order', name];
    const ids = listAt(path);
    return { path, ids: Array.isArray(ids) ? ids : [], isOwn: path === listedAt };
  }

  private created(id: string, path: string, bytes: Uint8Array): Planned {
    const { ids, isOwn } = this.order();
    const change: Change = isOwn && !ids.includes(id) ? this.listing([...ids, id]) : new Map();
    return { id, change: change.set(path, bytes) };
  }

  /** The id for a new name. Throws if it is taken. */
  freeId(name: string): string {
    if (this.kind.name === SETTINGS) throw new Refusal(422, `A game has just one ${SETTINGS}.`);
    const id = idFrom(name, '');
    if (!id) throw new Refusal(422, 'Use a name with a letter or a digit in it.');
    if (this.paths().some((path) => folded(idOf(path)) === folded(id))) {
      throw new Refusal(409, `There is already a ${this.kind.one} called ${quote(id)}. Choose another name.`);
    }
    return id;
  }

  private folder(): string {
    const content = find(this.game, 'content') ?? join(this.game, 'content');
    return find(content, this.kind.name) ?? join(content, this.kind.name);
  }

  paths(): string[] {
    if (this.kind.name === SETTINGS) return [manifestIn(this.game) ?? []].flat();
    const folder = this.folder();
    return filesIn(folder).flatMap((file) => (JSONC_ENDING.test(file) ? join(folder, file) : []));
  }

  pathOf(id: string): string {
    const path = this.paths().find((each) => idOf(each) === id);
    if (!path) throw new Refusal(404, `There is no ${this.kind.one} ${quote(id)}.`);
    return path;
  }
}
