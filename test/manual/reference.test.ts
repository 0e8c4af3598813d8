// The generated pages are fresh and whole, and the README lists every page.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { noteOf } from '../../scripts/manual/code-map.js';
import { contents } from '../../scripts/manual/contents.js';
import { Tables } from '../../scripts/manual/fields.js';
import { makeReference, REFERENCE } from '../../scripts/manual/reference.js';
import { picture, whole } from '../../src/content/fields.ts';
import { ROOT } from '../support/folders.ts';

const { pages, faults } = await makeReference();
const read = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r', '') : undefined);

it('has a fresh reference', () => {
  const names = new Set([...Object.keys(pages), ...readdirSync(REFERENCE)]);
  const stale = [...names].filter((name) => read(join(REFERENCE, name)) !== pages[name]);
  expect(stale, 'To refresh docs/reference/, run: npm run manual -- --reference').toEqual([]);
});

it('describes every field, option and source file', () => expect(faults).toEqual([]));

it('lists every page in the README, once', () => {
  const files = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' });
  const written = files.flatMap((file) => /^(?!index\.)(.*)\.md$/.exec(file.replaceAll('\\', '/'))?.[1] ?? []);
  const listed = contents().flatMap((part) => part.pages.map(({ page }) => page));
  expect(listed.sort()).toEqual(written.sort());
});

it('has no dead link in the README', () => {
  const links = Array.from(read(join(ROOT, 'README.md')).matchAll(/\]\((?!https?:)([^)#]+)/g), ([, path]) => path);
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

it('makes a row of each field, however deep, and notices one with no description', () => {
  const tables = new Tables();
  const leg = z.strictObject({ toes: whole(1, 5).default(3) });
  const [table] = tables.of(
    'pet',
    z.strictObject({ face: picture().describe('A | B'), legs: z.array(leg).describe('All.') }),
  );
  expect(table).toContain('| `face` | a picture | **Needed.** A \\| B |');
  expect(table).toContain('| `legs[].toes` | 1 to 5 | Default: `3`. |');
  expect(tables.bare).toEqual(['pet: legs[].toes']);
});

it.each([
  ['// One\n// note.\n//\n// More.\nimport a;\n', 'One note.'],
  ['/* A\n * note. */\na {}\n', 'A note.'],
  ['extends Node\n## A note.\n', 'A note.'],
  ['import a;\n// Too late.\n', ''],
  ['#include <a.h>\n', ''],
])('reads the opening note of %j', (source, note) => expect(noteOf(source)).toBe(note));
