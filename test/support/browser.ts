// One Chromium for each test file, closed when the file ends.
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll } from 'vitest';
import { ensureBrowser } from '../../scripts/browser.js';
import { DEVICES, faultsOf, launch } from '../../src/tools/playtest/browser.ts';

export const PHONE = DEVICES.phone;
export const DESKTOP = DEVICES.desktop;

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

export function browser(): Promise<Browser> {
  launched ??= ensureBrowser().then((path) => launch(path));
  return launched;
}

/**
 * Opens a built page from `file://`, with storage of its own and the same deals every time. `faults` gathers errors, and
 * anything that it loads.
 */
export async function openPage(path: string, options: BrowserContextOptions = DESKTOP) {
  const context = await (await browser()).newContext(options);
  context.setDefaultNavigationTimeout(120_000);
  await context.addInitScript(() => Object.assign(crypto, { getRandomValues: (words) => words.fill(7) }));
  const page = await context.newPage();
  const faults = faultsOf(page);
  await page.goto(pathToFileURL(path).href);
  return { page, context, faults };
}
