// `baize relay` as a process of its own, which is killed when the test file ends.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll } from 'vitest';
import { COMMAND, ROOT } from './folders.ts';

const started: ChildProcess[] = [];
afterAll(() => {
  for (const child of started) child.kill('SIGKILL');
});

/** Starts the command. `ended` gives its exit code and all that it printed. */
export function runRelay(words: string[]) {
  const child = spawn(process.execPath, [...COMMAND, 'relay', ...words], { cwd: ROOT });
  started.push(child);
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].on('data', (data) => {
      printed[stream] += data;
    });
  return { child, printed, ended: once(child, 'close').then(([code]) => ({ code, ...printed })) };
}

/** Waits until it is listening. */
export async function spawnRelay(words: string[] = [], port = 0) {
  const { child, printed, ended } = runRelay([...words, '--port', String(port), '--json']);
  const listening = await new Promise<{ url: string; relay: string; port: number }>((resolve, reject) => {
    child.stdout.on('data', () => /"port"[^}]*}/.test(printed.stdout) && resolve(JSON.parse(printed.stdout)));
    ended.then(({ stderr }) => reject(new Error(`The relay did not start:\n${stderr}`)));
  });
  function kill(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    return ended;
  }
  return { http: listening.url, ws: listening.relay, port: listening.port, printed, kill };
}
