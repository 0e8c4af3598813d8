// Finds the links of a website that lead nowhere, down to the heading.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SITE = 'http://site';

export function deadLinks(folder) {
  const names = readdirSync(folder, { recursive: true }).map((name) => `/${name.replaceAll('\\', '/')}`);
  const isPage = (name) => name.endsWith('.html') && !name.startsWith('/play/');
  const pages = new Map(names.filter(isPage).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  function leadsSomewhere(link, from) {
    const { origin, pathname, hash } = new URL(link, SITE + from);
    if (origin !== SITE) return true;
    const name = decodeURIComponent(pathname).replace(/\/$/, '/index.html');
    return hash
      ? pages.get(name)?.includes(` id="${decodeURIComponent(hash.slice(1))}"`)
      : existsSync(join(folder, name));
  }
  return [...pages].flatMap(([name, html]) => {
    const links = new Set(Array.from(html.matchAll(/<\w[^<>]* (?:href|src)="([^"]*)"/g), ([, link]) => link));
    const source = `docs${name.replace(/html$/, 'md')}`;
    return [...links].filter((link) => !leadsSomewhere(link, name)).map((link) => `${source}: dead link to ${link}`);
  });
}
