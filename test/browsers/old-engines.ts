// The JavaScript engines and browsers that games are tried in, and what it takes to start them. They are installed
// outside the checkout, so that every clone shares them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onPath } from '../../scripts/browser.js';
import { installFromDebian, QUIET, run } from '../../scripts/setup.js';

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'baize');

/** The path of `program` in an environment of conda-forge's packages. */
export function fromConda(name: string, packages: string[], program: string): string {
  const home = join(CACHE, name);
  const path = join(home, program);
  if (existsSync(path)) return path;
  const conda = ['micromamba', 'mamba', 'conda'].find(onPath);
  if (!conda) throw new Error(`${name} comes from conda-forge. Install micromamba, mamba or conda.`);
  run(conda, ['create', '-y', '-q', '-p', home, '--override-channels', '-c', 'conda-forge', ...packages], QUIET);
  if (!existsSync(path)) throw new Error(`${name} was not installed: see above. Remove ${home} to try afresh.`);
  return path;
}

/** The path of `command`, which one of these Debian packages holds. */
export function fromDebian(command: string, packages: string[]): string {
  if (!onPath(command)) installFromDebian(packages);
  const path = onPath(command);
  if (!path) throw new Error(`${command} is missing. Install the packages ${packages.join(', ')}.`);
  return path;
}

/** Node 6, whose V8 5.1 is that of WebView 51. */
export const oldNode = () => fromConda('node-6', ['nodejs=6.13.1'], 'bin/node');

export function geckodriver(): string {
  // Firefox draws with the system's own toolkit, even with no window.
  if (!existsSync('/usr/share/doc/libgtk-3-0')) installFromDebian(['libgtk-3-0', 'libasound2', 'libx11-xcb1']);
  return fromConda('firefox', ['firefox', 'geckodriver'], 'bin/geckodriver');
}

export const webKitDriver = () => fromDebian('WebKitWebDriver', ['webkit2gtk-driver']);

export const javaScriptCore = () => fromDebian('jsc', ['libjavascriptcoregtk-4.0-bin']);

export async function until<Value>(what: string, look: () => Promise<Value>): Promise<Value> {
  for (let tries = 0; tries < 1200; tries++) {
    const found = await look().catch(() => undefined);
    if (found) return found;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** An X display that nobody sees, for a browser that cannot do without one. */
export async function openScreen() {
  const parameters = ['-displayfd', '1', '-screen', '0', '800x900x24', '-nolisten', 'tcp'];
  const server = spawn(fromDebian('Xvfb', ['xvfb']), parameters, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return { display: `:${Number(number)}`, close: () => server.kill() };
}
