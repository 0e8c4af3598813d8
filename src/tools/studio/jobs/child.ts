// Runs the `baize` command in a process of its own, which can be stopped whatever it is at, and writes nothing itself.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import type { Diagnostic } from '../../../content/diagnostics.ts';
import { ownFile } from '../../build/home.ts';
import { Refusal, type Stream } from '../http.ts';
import type { Progress } from '../protocol.ts';

const ENTRY = ownFile('tools/cli/studio-job.ts');
const WRONG_USAGE = 2;
const LONGEST_COMPLAINT = 2000;

interface Handed {
  /** What it would have written, by whole paths. */
  readonly files: Map<string, Uint8Array>;
  readonly diagnostics: Diagnostic[];
}

export type Told = Progress | Handed;

/** In a checkout the command is TypeScript. */
const loader = (): string[] =>
  ENTRY.endsWith('.ts') ? ['--import', pathToFileURL(createRequire(ENTRY).resolve('tsx')).href] : [];

/** It runs in `folder`, and keeps its temporary files in `scratch`. Rejects once it has ended, if it was stopped. */
export async function runCommand(words: string[], folder: string, scratch: string, stream: Stream<Progress>) {
  const { signal } = stream;
  signal.throwIfAborted();
  const child = fork(ENTRY, [scratch, ...words], {
    cwd: folder,
    execArgv: loader(),
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  signal.addEventListener('abort', () => child.kill());
  let handed: Handed | undefined;
  child.on('message', (told: Told) => {
    if ('files' in told) handed = told;
    else stream.send(told);
  });
  const [printed, complaint, [code]] = await Promise.all([
    text(child.stdout as Readable),
    text(child.stderr as Readable),
    once(child, 'close'),
  ]);
  signal.throwIfAborted();
  if (code === WRONG_USAGE) throw new Refusal(422, complaint.replace(/^error: /, '').trim());
  if (!handed)
    throw new Error(`The command broke off, and nothing was written. ${complaint.slice(0, LONGEST_COMPLAINT)}`);
  return { ...(handed as Handed), printed };
}
