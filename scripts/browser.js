// Finds a Chromium for the tests, and installs one if there is none.
import { findBrowser } from '../src/tools/playtest/installed.js';
import { installFromDebian, node, QUIET } from './setup.js';

export { onPath } from '../src/tools/playtest/installed.js';

/** The path of the browser. */
export async function ensureBrowser() {
  if (!(await findBrowser())) {
    console.error('Installing a browser for the tests...');
    installFromDebian(['chromium', 'fonts-liberation']);
  }
  if (!(await findBrowser())) node('node_modules/playwright-core/cli.js', ['install', '--no-shell', 'chromium'], QUIET);
  const path = await findBrowser();
  if (!path) throw new Error('No browser could be installed. Install Chrome, Chromium or Edge, or set CHROME_PATH.');
  return path;
}
