// Writes files whole or not at all, and never over one that Baize did not make.
import { chmodSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Fault } from '../../content/diagnostics.ts';
import { faultOf, isFolder, placeOf, statOf } from './disk.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** On Windows a virus scanner, a search index or a sync program often holds a file for a moment after it changes. */
const RETRY = { times: 20, ms: 100 };

/** Gives the outermost folder that it had to make. Node's own recursive way never returns on some read-only systems. */
function makeFolder(path: string): string | undefined {
  if (isFolder(path) || dirname(path) === path) return undefined;
  const outermost = makeFolder(dirname(path)) ?? path;
  try {
    mkdirSync(path);
  } catch (thrown) {
    // Another build may have made it just now.
    if (!isFolder(path)) throw thrown;
  }
  return outermost;
}

function exitOn(signal: (typeof SIGNALS)[number]): void {
  // A command with a listener of its own stops in its own way.
  if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
}

let lettingGo: NodeJS.Immediate | undefined;

/** While a signal has a listener, Ctrl-C waits for the running code to finish and cannot cut a write short. */
function holdSignals(): void {
  if (!lettingGo) for (const signal of SIGNALS) process.prependListener(signal, exitOn);
  clearImmediate(lettingGo);
  // Two turns of the event loop are sure to deliver a signal that came meanwhile.
  lettingGo = setImmediate(() => {
    lettingGo = setImmediate(() => {
      lettingGo = undefined;
      for (const signal of SIGNALS) process.off(signal, exitOn);
    });
  });
}

/** Tries again while Windows says that another program has the file. */
function patiently<Result>(path: string, work: () => Result): Result {
  for (let retries = RETRY.times; ; retries--) {
    try {
      return work();
    } catch (thrown) {
      const { code = '' } = thrown as NodeJS.ErrnoException;
      if (process.platform !== 'win32' || !['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw thrown;
    }
    if (retries === 0) {
      const cause = 'another program has it open, or it is read-only. Close that program, and try again';
      throw new Fault(placeOf(path), `This cannot be replaced: ${cause}.`);
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY.ms);
  }
}

type File = readonly [path: string, content: string | Uint8Array];

let isDiverted: (file: File) => boolean = () => false;

/** From now on `take` is offered each file first, and one that it takes is not written. */
export function divertWrites(take: (file: File) => boolean): void {
  isDiverted = take;
}

/** Writes every file beside its place and only then moves them in, so a failure leaves nothing half written. */
export function writeFiles(files: Iterable<File>): void {
  const moves: [from: string, to: string][] = [];
  const leftovers: string[] = [];
  let current = '';
  holdSignals();
  try {
    for (const [path, content] of files) {
      current = path;
      const stat = statOf(path);
      if (stat && !stat.isFile()) throw new Fault(placeOf(path), 'This cannot be written: it is a folder or a device.');
      if (isDiverted([path, content])) continue;
      const made = makeFolder(dirname(resolve(path)));
      const real = stat ? realpathSync(path) : path;
      const draft = join(dirname(real), `.baize-${process.pid}-${moves.length}.tmp`);
      leftovers.push(made ?? draft);
      writeFileSync(draft, content);
      if (stat && process.platform !== 'win32') chmodSync(draft, stat.mode);
      moves.push([draft, real]);
    }
    for (const [draft, path] of moves) {
      current = path;
      patiently(path, () => renameSync(draft, path));
    }
  } catch (thrown) {
    for (const path of leftovers) rmSync(path, { force: true, recursive: true });
    throw faultOf(thrown, current, 'written');
  }
}

/** Whether a file holds something, and lacks the `mark` that Baize puts in what it writes there. */
export function isOthers(path: string, mark: RegExp): boolean {
  const stat = statOf(path);
  try {
    return stat?.isFile() === true && stat.size > 0 && !mark.test(patiently(path, () => readFileSync(path, 'latin1')));
  } catch (thrown) {
    throw faultOf(thrown, path, 'read');
  }
}

export function refuseToOverwrite(path: string, mark: RegExp, what: string): void {
  if (!isOthers(path, mark)) return;
  throw new Fault(placeOf(path), `This file is not ${what}, so it is left as it is. Choose another name.`);
}
