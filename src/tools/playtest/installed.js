// Finds the Chrome, Chromium or Edge on this computer. It is plain JavaScript, because the project's set-up scripts
// use it before anything has been installed or compiled.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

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

export async function findBrowser() {
  const named = process.env.CHROME_PATH;
  if (named) {
    const path = existsSync(named) ? named : onPath(named);
    if (!path) throw new Error(`CHROME_PATH names ${named}, which does not exist. Correct it, or unset it.`);
    return path;
  }
  const installed = [...COMMANDS.map(onPath), ...ON_MAC, ...ON_WINDOWS].find((path) => path && existsSync(path));
  if (installed) return installed;
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(existsSync);
}
