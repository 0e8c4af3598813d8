// The manual's parts and pages, in order. The README has the only list of them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup.js';

export const PDF = 'baize-manual.pdf';

/** Each `page` is a path in docs/, without its ending. */
export function contents() {
  const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
  const manual = readme.split(/^## /m).find((section) => section.startsWith('Manual'));
  const [, ...parts] = manual.split(/^### /m);
  return parts.map((part) => ({
    title: part.split('\n')[0].trim(),
    pages: [...part.matchAll(/\[([^\]]+)\]\(docs\/([^)#]+)\.md\)/g)].map(([, title, page]) => ({ title, page })),
  }));
}
