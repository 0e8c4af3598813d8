// A game's words in every language. The field `fr game.title` is one line, and the field `fr` says that French is there.

import { join, resolve } from 'node:path';
import { fieldOf } from '../../../content/field-name.ts';
import type { Path } from '../../../content/kit.ts';
import { languageCode } from '../../../content/language-code.ts';
import { quote } from '../../../content/names.ts';
import { isRecord } from '../../../core/data.ts';
import { find } from '../../build/disk.ts';
import type { Draft } from '../../build/draft.ts';
import type { Entry } from '../../build/lines.ts';
import type { Change } from '../changes.ts';
import { bytesAfter, fieldsIn, setField } from '../content-files.ts';
import { Refusal } from '../http.ts';
import { textsIn } from '../rename.ts';
import type { WordsAbout } from './about.ts';
import type { Gathered } from './view.ts';

const NEW_FILE = `// The game's words in one language. Keep each {placeholder} as it is.\n{}\n`;

/** A file may nest its keys or join them with dots, so a line goes as deep as the file already does. */
function pathOfKey(group: unknown, key: string): Path {
  if (!isRecord(group) || Object.hasOwn(group, key)) return [key];
  const inner = Object.keys(group)
    .filter((name) => key.startsWith(`${name}.`) && isRecord(group[name]) && !Object.hasOwn(group[name], 'other'))
    .map((name) => [name, ...pathOfKey(group[name], key.slice(name.length + 1))]);
  const isThere = (path: Path) => path.reduce((at: unknown, step) => isRecord(at) && at[step], group) !== undefined;
  return inner.find(isThere) ?? inner[0] ?? [key];
}

/** Where a content file has a line. Nothing, if it is a default or comes from a file of another sort. */
function pathOfEntry(change: Change, { place: { file, field } }: Entry): Path | undefined {
  if (!field) return undefined;
  return textsIn(fieldsIn(bytesAfter(change, file), file)).find(
    ({ path, isName }) => !isName && fieldOf(path) === field,
  )?.path;
}

export function gatherWords({ words, language }: Draft, folder: string): Gathered<WordsAbout> {
  const { english, content, texts } = words.sources;
  const own = language.code;
  const ownLines = texts.get(own)?.lines ?? new Map<string, Entry>();
  const given = [
    ...[...content].filter(([, { line }]) => line !== '').map(([key, { line }]) => [`${own} ${key}`, line]),
    ...[...texts].flatMap(([code, { lines = [] }]) => [...lines].map(([key, { line }]) => [`${code} ${key}`, line])),
  ];
  const keys = new Set([
    ...content.keys(),
    ...english.keys(),
    ...[...texts.values()].flatMap(({ lines }) => [...(lines?.keys() ?? [])]),
  ]);
  const lines = [...keys].map((key) => ({ key, stock: content.has(key) ? undefined : english.get(key)?.line }));

  function fileOf(change: Change, code: string): string {
    if (languageCode(code) !== code) throw new Refusal(422, `${quote(code)} is not a language's code.`);
    const file = texts.get(code)?.place.file;
    const fresh = resolve(join(find(folder, 'text') ?? join(folder, 'text'), `${code}.jsonc`));
    if (!file && !change.has(fresh)) change.set(fresh, Buffer.from(NEW_FILE));
    return file ?? fresh;
  }

  return {
    file: 'text/',
    fields: Object.fromEntries([...[own, ...texts.keys()].map((code) => [code, true]), ...given]),
    about: { own, lines },
    write(change, name, line) {
      const [, code, key] = /^(\S*) ?(.*)$/s.exec(name) as string[];
      if (!key) {
        fileOf(change, code);
        return;
      }
      // A line that a content file gives is changed there, so that its form and this table agree.
      const entry = code === own && !ownLines.has(key) ? content.get(key) : undefined;
      const path = entry && pathOfEntry(change, entry);
      if (entry && path) return setField(change, entry.place.file, path, line ?? '');
      const file = fileOf(change, code);
      setField(change, file, pathOfKey(fieldsIn(bytesAfter(change, file), file), key), line);
    },
  };
}
