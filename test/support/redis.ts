// A real Redis on loopback, installed if it is missing, and stopped when the test file ends.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll } from 'vitest';
import { onPath } from '../../scripts/browser.js';
import { installFromDebian } from '../../scripts/setup.js';
import { scratch } from './folders.ts';
import { freePort } from './ports.ts';

const running = new Set<ChildProcess>();
afterAll(() => {
  for (const child of running) child.kill('SIGKILL');
});

/** For `skipIf`. With CI set, a lack is a failure. */
export function hasRedis(): boolean {
  if (onPath('redis-server') || installFromDebian(['redis-server'])) return true;
  if (process.env.CI) throw new Error('redis-server is missing, and could not be installed.');
  console.warn('Skipping the tests that need Redis. Install redis-server to run them.');
  return false;
}

/** It keeps nothing on disk, so after `stop` and `start` it is empty. */
export async function startRedis(password?: string) {
  if (!hasRedis()) throw new Error('redis-server is missing.');
  const port = await freePort();
  const settings = { bind: '127.0.0.1', port, save: '', dir: scratch(), ...(password && { requirepass: password }) };
  let child: ChildProcess;

  function start(): Promise<void> {
    child = spawn(
      'redis-server',
      Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
    );
    running.add(child);
    let output = '';
    return new Promise((resolve, reject) => {
      child.stdout.on('data', (data) => {
        output += data;
        if (/ready to accept/i.test(output)) resolve();
      });
      child.once('exit', () => reject(new Error(`Redis did not start:\n${output}`)));
    });
  }

  async function stop(): Promise<void> {
    if (running.delete(child) && child.kill('SIGKILL')) await once(child, 'exit');
  }

  await start();
  const url = `redis://${password ? `:${password}@` : ''}127.0.0.1:${port}`;
  return { url, port, start, stop, signal: (signal: NodeJS.Signals) => child.kill(signal) };
}
