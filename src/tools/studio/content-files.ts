// The files of one kind of content, and the changes that can be made to them. A request names a file by its id, never by a path.

import { createHash } from 'node:crypto';
import { basename, dirname, join, resolve } from 'node:path';
import { Report } from '../../content/diagnostics.ts';
import { idOfFile, JSONC_ENDING, parseJsonc } from '../../content/jsonc.ts';
import { editJsonc } from '../../content/jsonc-edit.ts';
import type { Kind } from '../../content/kit.ts';
import { byName, idFrom, quote, titleFrom } from '../../content/names.ts';
import { decodeText } from '../../content/text.ts';
import { shapeOf } from '../../content/walk.ts';
import { isRecord, sameData } from '../../core/data.ts';
import { unlessThrown } from '../../core/thrown.ts';
import { filesIn, find, folded, readSource } from '../build/disk.ts';
import { withSchema } from '../build/editors.ts';
import { manifestIn } from '../build/strays.ts';
import { applyChange, type Change } from './changes.ts';
import { Refusal } from './http.ts';
import { type Draft, type Fields, type Listed, SETTINGS, type Sheet } from './protocol.ts';

export const stampOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');
const idOf = (path: string): string => idOfFile(basename(path));

export function fieldsIn(bytes: Uint8Array, file: string): Fields {
  const report = new Report();
  const value = parseJsonc(decodeText(bytes), file, report)?.value;
  if (isRecord(value) && !report.failed) return value;
  const { line = 1, message = 'It should hold its fields between { and }.' } = report.diagnostics[0] ?? {};
  throw new Refusal(422, `Mend line ${line} of ${file} first. ${message}`);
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
    return files.sort((a, b) => a.place - b.place || byName(a.id, b.id)).map(({ place: _, ...listed }) => listed);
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
    return { id, change: new Map([[resolve(this.folder(), `${id}.jsonc`), bytes]]) };
  }

  /** A copy under another name, beside the file and with its comments. */
  copied(from: string, name: string): Planned {
    const [path, id] = [this.pathOf(from), this.freeId(name)];
    const { file, bytes } = readSource(path);
    const fields = fieldsIn(bytes, file);
    const copy = typeof fields.name === 'string' ? editJsonc(bytes, { ...fields, name }) : bytes;
    return { id, change: new Map([[resolve(dirname(path), `${id}.jsonc`), copy]]) };
  }

  removed(id: string): Planned {
    if (this.kind.name === SETTINGS) throw new Refusal(422, `A game needs its ${SETTINGS}.`);
    return { id, change: new Map([[resolve(this.pathOf(id)), null]]) };
  }

  /** Numbers the files from 1, with this one so many places further on. */
  moved(id: string, by: number): Planned {
    if (!shapeOf(this.kind.schema).order)
      throw new Refusal(422, 'These are in the order of their ids. Rename one to move it.');
    this.pathOf(id);
    const ids = this.list().map((listed) => listed.id);
    const at = ids.indexOf(id);
    const paths = new Map(this.paths().map((path) => [idOf(path), path]));
    const change: Change = new Map();
    ids
      .toSpliced(at, 1)
      .toSpliced(Math.max(0, at + by), 0, id)
      .forEach((each, index) => {
        const { file, bytes } = readSource(paths.get(each) as string);
        const fields = fieldsIn(bytes, file);
        if (fields.order !== index + 1) change.set(resolve(file), editJsonc(bytes, { ...fields, order: index + 1 }));
      });
    return { id, change };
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
