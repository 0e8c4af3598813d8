// What the command prints. Results go to stdout; faults and progress go to stderr.
import { EventEmitter } from 'node:events';
import colours from 'picocolors';
import { type Diagnostic, formatDiagnostic } from '../../content/diagnostics.ts';
import { counted } from '../../content/names.ts';

/** The exit code for a fault in a game or its input. */
export const FAULT_IN_GAME = 1;

/** What is shown, as data, for a program that runs the command. */
export const shownAsData = new EventEmitter<{
  diagnostics: [readonly Diagnostic[]];
  progress: [done: number, total: number, stage: string];
}>();

const paint = colours.createColors(colours.isColorSupported && process.stderr.isTTY === true);

/** A maker's text must not be able to steer the terminal. */
const harmless = (text: string) => text.replace(/\p{Cc}/gu, ' ');

export const say = (line: string): void => void process.stdout.write(`${harmless(line)}\n`);
export const complain = (line: string): void => void process.stderr.write(`${harmless(line)}\n`);
export const sayJson = (value: unknown): void => void process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);

/** Errors come last, where a screenful of warnings cannot push them out of sight. */
export function showDiagnostics(diagnostics: readonly Diagnostic[]): void {
  shownAsData.emit('diagnostics', diagnostics);
  const isError = ({ severity }: Diagnostic) => Number(severity === 'error');
  for (const diagnostic of diagnostics.toSorted((a, b) => isError(a) - isError(b))) {
    const { severity } = diagnostic;
    const colour = severity === 'error' ? paint.red : paint.yellow;
    process.stderr.write(
      `${harmless(formatDiagnostic(diagnostic)).replace(`: ${severity}:`, `: ${colour(severity)}:`)}\n`,
    );
  }
  const errors = diagnostics.filter(isError).length;
  if (diagnostics.length > 0)
    complain(`${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}.`);
}

/** Draws a bar on a terminal, and nowhere else. With no figures, it clears the line. */
export function drawProgress(done = 0, total = 0, stage = ''): void {
  shownAsData.emit('progress', done, total, stage);
  const bar = total > 0 ? `[${'#'.repeat((24 * done) / total).padEnd(24, '.')}] ${done} of ${total}  ${stage}` : '';
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${harmless(bar).trimEnd()}`);
}

/** Runs work that reports its progress. */
export async function withProgress<Result>(work: (progress: (done: number, total: number) => void) => Promise<Result>) {
  try {
    return await work(drawProgress);
  } finally {
    drawProgress();
  }
}

/** A path as it would be typed in a command. */
export const typed = (path: string): string => (/^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path}"`);
