// The manual as a website. `npm run manual` builds it.
import { cpSync, existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { contents, PDF } from '../../scripts/manual/contents.js';
import { ROOT } from '../../scripts/setup.js';

const CAPTIONS = { file: '', into: 'Add to ', output: 'It prints' };

/** Files of the project that pages link to. The website carries them as text. */
const sources = new Set();

/** A link to an example's folder plays it, and one to any other file outside docs/ shows it. */
function leaveDocs(markdown) {
  const render = markdown.renderer.rules.link_open;
  markdown.renderer.rules.link_open = (tokens, index, options, page, self) => {
    const link = tokens[index];
    const href = link.attrGet('href');
    const path = relative(ROOT, resolve(dirname(page.path ?? ROOT), href)).replaceAll('\\', '/');
    if (!href.startsWith('../') || path.startsWith('docs/')) return render(tokens, index, options, page, self);
    const example = /^examples\/([^/]+)$/.exec(path)?.[1];
    if (!example) sources.add(path);
    link.attrSet('href', example ? `/play/${example}.html` : `/source/${path}.txt`);
    link.attrSet('target', '_blank');
    return self.renderToken(tokens, index, options);
  };
}

/** Shows what a block's mark says: the file that it belongs in, or that it is output. */
function captions(markdown) {
  const render = markdown.renderer.rules.fence;
  markdown.renderer.rules.fence = (tokens, index, ...rest) => {
    const [, mark, file = ''] = / (file|into|output)(?:=(.+))?/.exec(tokens[index].info) ?? [];
    const caption = mark ? `<div class="caption">${markdown.utils.escapeHtml(CAPTIONS[mark] + file)}</div>` : '';
    return caption + render(tokens, index, ...rest);
  };
}

export default {
  title: 'Baize',
  description: 'The manual of Baize, an engine for turn-based table and puzzle games.',
  lang: 'en-GB',
  head: [['link', { rel: 'icon', href: '/icon.svg' }]],
  cacheDir: join(ROOT, '.cache/manual'),
  // scripts/manual/links.js checks them, with their headings.
  ignoreDeadLinks: true,
  vite: { build: { chunkSizeWarningLimit: 2000 } },
  markdown: {
    // As on GitHub, so that one link serves both.
    anchor: {
      slugify: (heading) =>
        heading
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, '')
          .replaceAll(' ', '-'),
    },
    attrs: { disable: true },
    config: (markdown) => markdown.use(leaveDocs).use(captions),
  },
  themeConfig: {
    logo: '/icon.svg',
    search: { provider: 'local', options: { detailedView: true } },
    nav: [
      { text: 'Start', link: '/start' },
      { text: 'Play', link: '/examples' },
      { text: 'Reference', link: '/reference/game' },
      { text: 'PDF', link: `/${PDF}`, target: '_blank' },
    ],
    sidebar: contents().map(({ title, pages }) => ({
      text: title,
      collapsed: false,
      items: pages.map(({ title: text, page }) => ({ text, link: `/${page}` })),
    })),
  },
  buildEnd({ outDir }) {
    for (const path of sources) {
      const from = join(ROOT, path);
      if (existsSync(from) && statSync(from).isFile()) cpSync(from, join(outDir, 'source', `${path}.txt`));
    }
  },
};
