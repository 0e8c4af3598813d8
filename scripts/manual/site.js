// Makes the website, the examples in it, and the book.
import { join } from 'node:path';
import { build } from 'vitepress';
import { buildGame } from '../../src/tools/build/build.ts';
import { ROOT } from '../setup.js';
import { printBook } from './book.js';
import { deadLinks } from './links.js';

/** Gives the faults. */
export async function makeManual(folder) {
  await build(join(ROOT, 'docs'), { outDir: folder });
  const { failed } = await buildGame(join(ROOT, 'examples'), { out: join(folder, 'play/') });
  await printBook(folder);
  return [...failed.map((game) => `${game} does not build: see "npm start"`), ...deadLinks(folder)];
}
