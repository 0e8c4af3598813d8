// The files that every emitted project has: a copy of the runtime's source, and the scaffolding around it.
import { readdirSync, readFileSync } from 'node:fs';
import type { Files } from './project.ts';

// From the package's root, so that it is found from dist/ too.
const RUNTIME = new URL('../../../../../src/kits/puzzlescript/rules/runtime/', import.meta.url);
const SCAFFOLD = new URL('./scaffold/', import.meta.url);

/** They are kept as `.txt`, so that no tool takes them for part of Baize. */
const SCAFFOLD_PATHS = ['README.md', 'package.json', 'tsconfig.json', 'src/play.ts'];

export function readFixedFiles(): Files {
  const files: Files = new Map();
  for (const path of SCAFFOLD_PATHS) {
    files.set(path, readFileSync(new URL(`${path.replace('src/', '')}.txt`, SCAFFOLD), 'utf8'));
  }
  for (const name of readdirSync(RUNTIME, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .sort()) {
    if (/(?<!\.test)\.ts$/.test(name)) files.set(`src/runtime/${name}`, readFileSync(new URL(name, RUNTIME), 'utf8'));
  }
  return files;
}
