// Builds the page that holds the links of online play and nothing else.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT, scratch } from './folders.ts';

export function linksPage() {
  const entryPoints = [join(ROOT, 'test/net/links-page.ts')];
  const [{ text }] = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    target: 'chrome51',
    write: false,
  }).outputFiles;
  const folder = scratch({ 'links.js': text, 'page.html': '<!doctype html><script src="links.js"></script>' });
  return { script: text, file: join(folder, 'page.html') };
}
