// Serves packaged games on loopback, as a web host would, and installs, updates and plays them offline in Chromium.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ensureBrowser } from '../../scripts/browser.js';
import { put, scratch } from '../support/folders.ts';
import { gameWith, packaged, playAMove, TITLE } from './support.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };
const PATIENTLY = { timeout: 40_000 };

const site = scratch();
let isUp = true;
const server = createServer(({ url }, response) => {
  if (!isUp) return response.destroy();
  const path = join(site, new URL(url, 'http://localhost').pathname.replace(/\/$/, '/index.html'));
  try {
    const body = readFileSync(path);
    response.writeHead(200, {
      'Content-Type': TYPES[extname(path)] ?? 'application/json',
      'Cache-Control': 'no-store',
    });
    response.end(body);
  } catch {
    response.writeHead(404).end();
  }
});
let context;

beforeAll(async () => {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  // Nothing can be installed from a private window, which is what a plain context is.
  context = await chromium.launchPersistentContext(scratch(), {
    executablePath: await ensureBrowser(),
    args: ['--disable-gpu', '--disable-quic'],
    viewport: { width: 360, height: 780 },
  });
});
afterAll(async () => {
  await context?.close();
  server.close();
});

const publish = (path, fields) => packaged(gameWith(fields), { for: 'pwa', out: join(site, path) });
const cachesOf = (page, path) =>
  page.evaluate(async (path) => (await caches.keys()).filter((name) => name.includes(`/${path}/ `)), path);

async function visit(path, rest = '') {
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}/${rest}`);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL), PATIENTLY)
    .toContain(`/${path}/sw.js`);
  return { page, faults };
}

async function offline(work) {
  isUp = false;
  await work().finally(() => {
    isUp = true;
  });
}

it('can be installed, under its own name', async () => {
  await publish('named', { id: 'named' });
  const { page, faults } = await visit('named');
  const tools = await context.newCDPSession(page);
  const { data, errors } = await tools.send('Page.getAppManifest');
  expect(await tools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect([JSON.parse(data).name, await page.title(), errors, faults]).toEqual([TITLE, TITLE, [], []]);
  expect(await page.getAttribute('[name=apple-mobile-web-app-title]', 'content')).toBe(TITLE);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = readFileSync(join(site, 'named', src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(await page.getAttribute('[http-equiv]', 'content')).toContain("connect-src 'none'");
  await page.close();
});

it("plays offline, and an update keeps its saves and another game's cache", async () => {
  await publish('one', { title: 'First' });
  await publish('one/inner', { id: 'inner', title: 'Inner' });
  const inner = await visit('one/inner');
  await inner.page.close();
  const first = await visit('one');
  await playAMove(first.page);
  const [before] = await cachesOf(first.page, 'one');
  await first.page.close();

  await publish('one', { title: 'Second', version: '1.1.0' });
  const { page } = await visit('one');
  await expect.poll(() => cachesOf(page, 'one'), PATIENTLY).toEqual([expect.not.stringContaining(before)]);
  await page.close();

  await offline(async () => {
    const second = await visit('one', 'index.html?from=home');
    await second.page.getByRole('button', { name: 'Continue' }).waitFor();
    const other = await visit('one/inner');
    expect([await second.page.title(), await other.page.title()]).toEqual(['Second', 'Inner']);
    await Promise.all([second.page.close(), other.page.close()]);
  });
}, 120_000);

it('does not take a half-uploaded update for the whole', async () => {
  await publish('half', { id: 'half', title: 'Old' });
  const { page } = await visit('half');
  const old = readFileSync(join(site, 'half/index.html'));
  await publish('half', { id: 'half', title: 'New' });
  const fresh = readFileSync(join(site, 'half/index.html'));
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!['activated', 'redundant'].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      }
    });
  const titles = [];
  for (const uploaded of [old, fresh]) {
    put(site, { 'half/index.html': uploaded });
    await update();
    await page.reload();
    titles.push(await page.title());
  }
  expect(titles).toEqual(['Old', 'New']);
});
