// Scratch folders, and games in them. All are removed when a test file ends.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** What makes Node run the command from its source, in any folder. */
export const COMMAND = [
  '--import',
  new URL('../../node_modules/tsx/dist/loader.mjs', import.meta.url).href,
  join(ROOT, 'src/tools/cli/main.ts'),
];
export const EXAMPLES = readdirSync(join(ROOT, 'examples'));
/** Whether a slow suite was asked for everything, in place of a sample. */
export const FULL = process.env.BAIZE_FULL === '1';

const made: string[] = [];
afterAll(() => {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
});

export type Files = Record<string, string | Uint8Array | object>;

/** Writes files below a folder. An object is written as JSON. */
export function put(folder: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    const isData = typeof content !== 'string' && !(content instanceof Uint8Array);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isData ? JSON.stringify(content, null, 2) : content);
  }
  return folder;
}

/** A new folder outside the checkout, holding these files. */
export function scratch(files: Files = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'baize-')));
  made.push(folder);
  return put(folder, files);
}

/** A copy of a folder of the project, such as `src/kits/match/template`, with these files written over it. */
export function copyOf(folder: string, files: Files = {}): string {
  const copy = scratch();
  cpSync(join(ROOT, folder), copy, { recursive: true });
  return put(copy, files);
}
