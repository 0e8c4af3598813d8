// `npm run manual` itself, and its website in Chromium.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { contents, PDF } from '../../scripts/manual/contents.js';
import { deadLinks } from '../../scripts/manual/links.js';
import { serve } from '../../scripts/manual/server.js';
import { browser, DESKTOP } from '../support/browser.ts';
import { EXAMPLES, ROOT, scratch } from '../support/folders.ts';

const out = scratch({ 'secret.txt': 'Outside the website' });
const site = join(out, 'manual');
let server;

beforeAll(async () => {
  // It fails on a dead link.
  await promisify(execFile)(process.execPath, [join(ROOT, 'scripts/manual.js'), '--out', out]);
  server = await serve(site);
}, 900_000);
afterAll(() => server?.close());

/** `faults` gathers errors, and anything asked of another host. */
async function visit(path: string) {
  const page = await (await browser()).newPage(DESKTOP);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.route(
    (url) => !url.href.startsWith(server.address),
    (route) => faults.push(route.request().url()) && route.abort(),
  );
  await page.goto(server.address + path);
  await page.waitForFunction(() => document.querySelector('#app').__vue_app__);
  return { page, faults };
}

it('finds a field by searching, with no other host', async () => {
  const { page, faults } = await visit('');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('#localsearch-input').fill('lifePicture');
  await page.locator('a.result[href*="reference/cards"]').first().click();
  await page.getByRole('cell', { name: 'lifePicture' }).waitFor();
  expect(page.url()).toBe(`${server.address}reference/cards.html#settings`);
  expect(faults).toEqual([]);
});

it('offers every example, and plays one in the page', async () => {
  const { page, faults } = await visit('examples.html');
  expect((await page.locator('.player button').allTextContents()).sort()).toEqual(EXAMPLES.toSorted());
  await page.getByRole('button', { name: 'tictactoe' }).click();
  const game = page.frameLocator('.player iframe');
  await game.getByRole('button', { name: 'Play', exact: true }).click();
  const square = game.getByRole('button', { name: /Row 2, column 2/ });
  const before = await square.getAttribute('aria-label');
  await expect
    .poll(
      async () => {
        await square.click({ force: true });
        return square.getAttribute('aria-label');
      },
      { timeout: 30_000 },
    )
    .not.toBe(before);
  expect(faults).toEqual([]);
});

it('prints a book with bookmarks, whose links stay inside it', () => {
  const pdf = readFileSync(join(site, PDF), 'latin1');
  const chapters = contents().flatMap(({ pages }) => pages);
  expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThan(chapters.length);
  expect(pdf).toContain('/Title (Contents)');
  expect(pdf.match(/\/Title \((.+)\1\)/g)).toBeNull();
  expect(chapters.filter(({ page }) => !pdf.includes(`/Dest /${page.replace('/', '-')}\n`))).toEqual([]);
  expect(pdf).not.toContain('/URI (http://127.0.0.1');
});

it('serves nothing outside the website', async () => {
  for (const path of ['..%2Fsecret.txt', '%', 'nothing.html'])
    expect((await fetch(server.address + path)).status).toBe(404);
});

it('finds a link to a missing page, heading or picture', () => {
  const links = '<a href="b.html#here"></a><a href="/b.html#gone"></a><a href="c.html"></a><img src="d.png">';
  expect(deadLinks(scratch({ 'a.html': links, 'b.html': '<h2 id="here">' }))).toEqual(
    ['/b.html#gone', 'c.html', 'd.png'].map((link) => `docs/a.md: dead link to ${link}`),
  );
});
