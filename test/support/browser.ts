// One Chromium for each test file, closed when the file ends.
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll } from 'vitest';
import { ensureBrowser } from '../../scripts/browser.js';

export const PHONE = { viewport: { width: 360, height: 780 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

export function browser(): Promise<Browser> {
  launched ??= ensureBrowser().then((executablePath) =>
    chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] }),
  );
  return launched;
}

/** Opens a built page from `file://`, with storage of its own. `faults` gathers errors, and anything that it loads. */
export async function openPage(path: string, options: BrowserContextOptions = DESKTOP) {
  const context = await (await browser()).newContext(options);
  const page = await context.newPage();
  const address = pathToFileURL(path).href;
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) faults.push(`loaded ${request.url()}`);
  });
  await page.goto(address);
  return { page, context, faults };
}
