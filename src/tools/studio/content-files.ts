// The files of one kind of content: all that the studio may write. A request names a file by its id, never by a path.

import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { Report } from '../../content/diagnostics.ts';
import { idOfFile, JSONC_ENDING, parseJsonc } from '../../content/jsonc.ts';
import { editJsonc } from '../../content/jsonc-edit.ts';
import type { Kind } from '../../content/kit.ts';
import { idFrom, quote } from '../../content/names.ts';
import { decodeText } from '../../content/text.ts';
import { isRecord, sameData } from '../../core/data.ts';
import { filesIn, find, folded, readSource, shown, statOf } from '../build/disk.ts';
import { withSchema } from '../build/editors.ts';
import { writeFiles } from '../build/write.ts';
import { Refusal } from './http.ts';
import type { Draft, Fields, Sheet } from './protocol.ts';

const stampOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');
const idOf = (path: string): string => idOfFile(basename(path));

function fieldsIn(bytes: Uint8Array, file: string): Fields {
  const report = new Report();
  const value = parseJsonc(decodeText(bytes), file, report)?.value;
  if (isRecord(value) && !report.failed) return value;
  const { line = 1, message = 'It should hold its fields between { and }.' } = report.diagnostics[0] ?? {};
  throw new Refusal(422, `Mend line ${line} of ${file} first. ${message}`);
}

export class ContentFiles {
  constructor(
    private readonly game: string,
    private readonly kind: Kind,
  ) {}

  ids(): string[] {
    return this.paths().map(idOf);
  }

  read(id: string): Sheet {
    const { file, bytes } = readSource(this.pathOf(id));
    return { file, stamp: stampOf(bytes), fields: fieldsIn(bytes, file) };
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
    this.write(path, bytes);
    return this.read(draft.id);
  }

  /** Gives the new file's id. */
  add(name: string, text = this.kind.template(name)): string {
    const id = idFrom(name, '');
    if (!id) throw new Refusal(422, 'Use a name with a letter or a digit in it.');
    if (this.ids().some((taken) => folded(taken) === folded(id))) {
      throw new Refusal(409, `There is already a ${this.kind.one} called ${quote(id)}. Choose another name.`);
    }
    const file = `content/${this.kind.name}/${id}.jsonc`;
    const hasSchema = find(this.game, `.baize/schemas/${this.kind.name}.json`);
    this.write(join(this.folder(), `${id}.jsonc`), hasSchema ? withSchema(file, text) : text);
    return id;
  }

  private folder(): string {
    const content = find(this.game, 'content') ?? join(this.game, 'content');
    return find(content, this.kind.name) ?? join(content, this.kind.name);
  }

  private paths(): string[] {
    const folder = this.folder();
    return filesIn(folder).flatMap((file) => (JSONC_ENDING.test(file) ? join(folder, file) : []));
  }

  private pathOf(id: string): string {
    const path = this.paths().find((each) => idOf(each) === id);
    if (!path) throw new Refusal(404, `There is no ${this.kind.one} ${quote(id)}.`);
    return path;
  }

  private write(path: string, content: string | Uint8Array): void {
    let existing = path;
    while (!statOf(existing)) existing = dirname(existing);
    if (!(realpathSync(existing) + sep).startsWith(realpathSync(this.game) + sep)) {
      throw new Refusal(403, `${shown(existing)} is a link that leads out of the game, so it is left as it is.`);
    }
    writeFiles([[path, content]]);
  }
}
