// A Chromium on a small network of its own. It gathers no WebRTC address unless it has an interface and a default route,
// which a test machine may lack. The network is a veth pair, with one end in a namespace and the other in this process's.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll } from 'vitest';
import { ensureBrowser } from '../../scripts/browser.js';
import { installFromDebian } from '../../scripts/setup.js';
import { FLAGS } from '../../src/tools/playtest/browser.ts';
import { scratch } from './folders.ts';

const endings: (() => Promise<void>)[] = [];
afterAll(() => Promise.all(endings.map((end) => end())));

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
const works = (program: string, ...words: string[]) => spawnSync(program, words, { env }).status === 0;

/** For `skipIf`. With CI set, a lack is a failure. */
export function canMakeNamespace(): boolean {
  if (works('unshare', '--net', 'true') && (works('ip', '-V') || installFromDebian(['iproute2']))) return true;
  if (process.env.CI) throw new Error('A network namespace cannot be made. These tests need Linux, and root.');
  console.warn('Skipping the tests that need a network namespace. They need Linux, and root.');
  return false;
}

/** `address` is this process's, as the browser sees it. `inside` runs a command in the namespace. */
export async function namespace(browserFlags: string[] = []) {
  if (!canMakeNamespace()) throw new Error('A network namespace cannot be made.');
  // The namespace and its veth pair last as long as this process, which ends with ours however ours ends.
  const keeper = spawn('unshare', ['--net', 'sh', '-c', 'echo; exec cat']);
  await once(keeper.stdout, 'data');
  const enter = ['nsenter', `--net=/proc/${keeper.pid}/ns/net`];
  const run = (words: string[]) => execFileSync(words[0], words.slice(1), { env, encoding: 'utf8' });
  const outside = (command: string) => run(command.split(' '));
  const inside = (command: string) => run([...enter, ...command.split(' ')]);

  // 198.18.0.0/15 is set aside for tests.
  const [subnet, first] = [`198.18.${randomInt(256)}`, 4 * randomInt(64)];
  const [address, innerAddress] = [`${subnet}.${first + 1}`, `${subnet}.${first + 2}`];
  const outer = `baize${keeper.pid}`;
  outside(`ip link add ${outer} type veth peer name inner netns ${keeper.pid}`);
  outside(`ip address add ${address}/30 dev ${outer}`);
  outside(`ip link set ${outer} up`);
  inside(`ip address add ${innerAddress}/30 dev inner`);
  for (const device of ['lo', 'inner']) inside(`ip link set ${device} up`);
  // The route names no gateway, so nothing goes further than the other end of the pair.
  inside('ip route add default dev inner');

  const start = `#!/bin/sh\necho $$ > "$0.pid"\nexec ${enter.join(' ')} "$BROWSER_INSIDE" "$@"\n`;
  const executablePath = join(scratch({ browser: start }), 'browser');
  chmodSync(executablePath, 0o755);
  const browsers: Browser[] = [];

  /** One more Chromium in the namespace. `signal` reaches all its processes. */
  async function launch() {
    const browser = await chromium.launch({
      executablePath,
      env: { ...env, BROWSER_INSIDE: await ensureBrowser() },
      args: [...FLAGS, '--no-proxy-server', ...browserFlags],
    });
    browsers.push(browser);
    const group = Number(readFileSync(`${executablePath}.pid`, 'utf8'));
    return { browser, signal: (name: NodeJS.Signals) => process.kill(-group, name) };
  }

  endings.push(async () => {
    await Promise.all(browsers.map((browser) => browser.close()));
    keeper.stdin.end();
  });
  return { ...(await launch()), launch, address, innerAddress, inside, enter };
}
