// The generated pages, docs/reference/.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup.js';
import { codeMap } from './code-map.js';
import { commandReference } from './command-reference.js';
import { contentReference } from './content-reference.js';

export const REFERENCE = join(ROOT, 'docs/reference');

/** Each page's text by its file's name, and whatever lacks a description. */
export async function makeReference() {
  const made = [await contentReference(), commandReference(), codeMap()];
  return { pages: Object.assign({}, ...made.map(({ pages }) => pages)), faults: made.flatMap(({ faults }) => faults) };
}

/** Gives the faults. */
export async function writeReference() {
  const { pages, faults } = await makeReference();
  mkdirSync(REFERENCE, { recursive: true });
  for (const name of readdirSync(REFERENCE)) if (!pages[name]) rmSync(join(REFERENCE, name));
  for (const [name, text] of Object.entries(pages)) writeFileSync(join(REFERENCE, name), text);
  return faults;
}
