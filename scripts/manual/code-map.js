// The map of the code, from the note that each source file opens with.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from '../setup.js';
import { code, pageOf, plain, table } from './markdown.js';

const SOURCE = /(?<!\.test)\.(tsx?|c?js|css|c|gd|smali|mk)$/;

/** The first paragraph of the comment that a file opens with. */
export function noteOf(source) {
  // GDScript says first what a file extends.
  const text = source.replace(/^(?:(?:extends|class_name|@tool).*\n+)+/, '');
  const block = /^\/\*+([\s\S]*?)\*\//.exec(text)?.[1].replace(/^\s*\*/gm, '');
  const lines = /^(?:(?:\/\/|#+(?=\s)).*\n)+/.exec(text)?.[0].replace(/^(\/\/|#+)/gm, '');
  const [paragraph] = (block ?? lines ?? '').trim().split(/\n\s*\n/);
  return paragraph.replace(/\s+/g, ' ');
}

export function codeMap() {
  const files = ['src', 'ports']
    .flatMap((top) =>
      readdirSync(join(ROOT, top), { recursive: true }).map((file) => `${top}/${file.replaceAll('\\', '/')}`),
    )
    .filter((file) => SOURCE.test(file) && !file.includes('/template/'))
    .sort()
    .map((file) => ({ file, note: noteOf(readFileSync(join(ROOT, file), 'utf8').replaceAll('\r', '')) }));
  const folders = [...new Set(files.map(({ file }) => posix.dirname(file)))].sort();
  const page = pageOf('A map of the code', "the files' opening notes", [
    'Every source file, with the note that it opens with. [Architecture](../architecture.md) says how they fit together.',
    ...folders.flatMap((folder) => [
      `## ${folder}`,
      table(
        ['File', 'Job'],
        files
          .filter(({ file }) => posix.dirname(file) === folder)
          .map(({ file, note }) => [code(posix.basename(file)), plain(note)]),
      ),
    ]),
  ]);
  const faults = files.filter(({ note }) => !note).map(({ file }) => `${file} has no opening note`);
  return { pages: { 'code.md': page }, faults };
}
