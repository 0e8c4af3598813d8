// Finds a Chromium for the tests, and installs one if there is none.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installFromDebian, node, QUIET } from './setup.js';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const ON_MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) =>
  ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((path) =>
    join(process.env[variable] ?? '/', path),
  ),
);

export const onPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);

async function findBrowser() {
  const installed = [...COMMANDS.map(onPath), ...ON_MAC, ...ON_WINDOWS].find((path) => path && existsSync(path));
  if (installed) return installed;
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(existsSync);
}

/** The path of the browser. */
export async function ensureBrowser() {
  const named = process.env.CHROME_PATH;
  if (named) {
    const path = existsSync(named) ? named : onPath(named);
    if (!path) throw new Error(`CHROME_PATH names ${named}, which does not exist. Correct it, or unset it.`);
    return path;
  }
  if (!(await findBrowser())) {
    console.error('Installing a browser for the tests...');
    installFromDebian(['chromium', 'fonts-liberation']);
  }
  if (!(await findBrowser())) node('node_modules/playwright-core/cli.js', ['install', '--no-shell', 'chromium'], QUIET);
  const path = await findBrowser();
  if (!path) throw new Error('No browser could be installed. Install Chrome, Chromium or Edge, or set CHROME_PATH.');
  return path;
}
