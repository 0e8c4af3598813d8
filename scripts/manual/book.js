// Prints the website's pages as one PDF, with a cover, contents and bookmarks.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../../src/tools/playtest/browser.ts';
import { ensureBrowser } from '../browser.js';
import { ROOT } from '../setup.js';
import { contents, PDF } from './contents.js';
import { serve } from './server.js';

const { version, description } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const anchorOf = (page) => page.replaceAll('/', '-');

function bookOf(parts, folder) {
  const [stylesheet] = /\/assets\/style\.[\w-]+\.css/.exec(readFileSync(join(folder, 'index.html'), 'utf8'));
  const entry = ({ title, page }) => `<a href="#${anchorOf(page)}"><span>${title}</span><i></i><b></b></a>`;
  const listed = parts.map(
    ({ title, pages }) => `<section><strong>${title}</strong>${pages.map(entry).join('')}</section>`,
  );
  const chapters = parts.flatMap(({ title, pages }) =>
    pages.map(
      ({ page }) =>
        `<article class="vp-doc" id="${anchorOf(page)}" data-page="${page}" data-part="${title}"></article>`,
    ),
  );
  const cover = readFileSync(join(ROOT, 'docs/examples.jpg')).toString('base64');
  return `<!doctype html><html lang="en-GB"><meta charset="utf-8"><title>The Baize manual</title>
    <link rel="stylesheet" href="${stylesheet}"><style>${readFileSync(new URL('book.css', import.meta.url))}</style>
    <header><strong>Baize</strong><p>${description}</p><img alt="" src="data:image/jpeg;base64,${cover}">
    <p>The manual, for version ${version}</p></header>
    <nav><h1>Contents</h1><div>${listed.join('')}</div></nav>${chapters.join('')}`;
}

/** Runs in the browser. Fills each chapter from its page, and turns links between pages into links within the book. */
async function gather() {
  for (const chapter of document.querySelectorAll('article')) {
    const address = new URL(`/${chapter.dataset.page}.html`, location);
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), 'text/html');
    // A page that is missing is reported as a dead link.
    chapter.append(...(page.querySelector('.vp-doc > div')?.childNodes ?? []));
    for (const control of chapter.querySelectorAll('.header-anchor, button, .lang, .player')) control.remove();
    for (const named of chapter.querySelectorAll('[id]')) named.id = `${chapter.id}--${named.id}`;
    for (const link of chapter.querySelectorAll('a[href]')) {
      const { origin, pathname, hash } = new URL(link.getAttribute('href'), address);
      if (origin !== location.origin) continue;
      const target = document.querySelector(`article[data-page="${pathname.slice(1, -'.html'.length)}"]`);
      if (target) link.href = `#${target.id}${hash.replace('#', '--')}`;
      else link.replaceWith(...link.childNodes);
    }
  }
  await Promise.all([...document.images].map((image) => image.decode()));
  await document.fonts.ready;
}

/** The page on which each anchor fell. CSS cannot tell, so they are read from a first printing. */
function pageNumbers(pdf) {
  const text = pdf.toString('latin1');
  const pages = Array.from(text.matchAll(/(\d+) 0 obj\s*<<\/Type \/Page\b/g), ([, object]) => object);
  const places = text.matchAll(/\/([\w-]+) \[(\d+) 0 R \/XYZ/g);
  return Object.fromEntries(Array.from(places, ([, anchor, object]) => [anchor, pages.indexOf(object) + 1]));
}

/** Runs in the browser. */
function number(pages) {
  for (const entry of document.querySelectorAll('nav a')) {
    const page = pages[entry.hash.slice(1)];
    if (!page) throw new Error(`The book has no page for ${entry.hash}`);
    entry.lastChild.textContent = page;
  }
}

export async function printBook(folder) {
  const browser = await launch(await ensureBrowser());
  const server = await serve(folder);
  try {
    const page = await browser.newPage();
    await page.route('**/book', (route) =>
      route.fulfill({ contentType: 'text/html', body: bookOf(contents(), folder) }),
    );
    await page.goto(`${server.address}book`);
    await page.evaluate(gather);
    const print = (options) => page.pdf({ preferCSSPageSize: true, printBackground: true, ...options });
    await page.evaluate(number, pageNumbers(await print()));
    writeFileSync(join(folder, PDF), await print({ outline: true, tagged: true }));
  } finally {
    server.close();
    await browser.close();
  }
}
