// A game's files as plain text: its code, its stylesheets, and any file too broken for a form.

import { basename, dirname, join, resolve } from 'node:path';
import { quote } from '../../content/names.ts';
import { codecOf, decodeText } from '../../content/text.ts';
import { filesIn, find, readSource, shown } from '../build/disk.ts';
import { folderIfAny } from '../build/game-folder.ts';
import { applyChange } from './changes.ts';
import { stampOf } from './content-files.ts';
import { Refusal } from './http.ts';
import { OUT } from './jobs/commands.ts';
import type { Draft, Sheet, TextFile } from './protocol.ts';

const TEXT_ENDING = /\.(jsonc?|[jt]sx?|css|txt|md)$/i;
/** Content has its own lists, which start a file from a template. */
const NEW_FILE = /^(src(\/[\w-]+){1,4}\.tsx?|style\/[\w-]+\.css)$/;

export class TextFiles {
  private readonly folder: string;
  /** The name of a game that is one file. Nothing beside it is the studio's to touch. */
  private readonly lone?: string;

  constructor(game: string) {
    const folder = folderIfAny(game);
    this.folder = folder ?? dirname(game);
    this.lone = folder ? undefined : basename(game);
  }

  list(): TextFile[] {
    const isText = (id: string) => TEXT_ENDING.test(id) && !id.startsWith(`${OUT}/`);
    const ids = this.lone ? [this.lone] : filesIn(this.folder).filter(isText);
    return ids.map((id) => ({ id, path: shown(join(this.folder, id)) }));
  }

  read(id: string): Sheet {
    const { file, bytes } = this.sourceOf(id);
    return { file, stamp: stampOf(bytes), fields: { text: decodeText(bytes) } };
  }

  /** The file keeps its encoding, its byte order mark and its line ends. */
  save({ id, stamp, fields: { text } }: Draft): Sheet {
    const { file, bytes: before } = this.sourceOf(id);
    if (stampOf(before) !== stamp) throw new Refusal(409, `${file} has changed since it was opened here.`);
    if (typeof text !== 'string') throw new Refusal(400, 'This is not text.');
    const { text: old, encode } = codecOf(before);
    const [mark = ''] = /^\ufeff/.exec(old) ?? [];
    const [lineEnd = '\n'] = /\r\n|\r|\n/.exec(old) ?? [];
    const whole = mark + text.replaceAll('\n', lineEnd);
    const encoded = encode(whole);
    // A code page holds few characters, so a file that has outgrown its own becomes UTF-8.
    const bytes = decodeText(encoded) === text ? encoded : Buffer.from(whole);
    applyChange(this.folder, new Map([[resolve(file), bytes]]));
    return this.read(id);
  }

  /** Adds an empty file, and gives its id. */
  add(name: string): string {
    const id = shown(name);
    if (this.lone) throw new Refusal(422, 'This game is one file, so it can have no others.');
    if (!NEW_FILE.test(id)) throw new Refusal(422, 'Name it like src/board.ts or style/cards.css.');
    if (find(this.folder, id)) throw new Refusal(409, `There is already a file ${quote(id)}. Choose another name.`);
    applyChange(this.folder, new Map([[resolve(this.folder, id), new Uint8Array()]]));
    return id;
  }

  private sourceOf(id: string) {
    if (!this.list().some((file) => file.id === id)) throw new Refusal(404, `There is no file ${quote(id)}.`);
    return readSource(join(this.folder, id));
  }
}
