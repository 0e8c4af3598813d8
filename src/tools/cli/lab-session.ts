// What every lab command does around its work: it opens the game, shows progress, and stops cleanly.

import { Report } from '../../content/diagnostics.ts';
import { reportFault } from '../build/disk.ts';
import { linesOf, type Sheet } from '../lab/report/sheets.ts';
import { type Progress, Subject } from '../lab/subject.ts';
import type { Limits } from '../sandbox/sandbox.ts';
import { complain, drawProgress, FAULT_IN_GAME, say, sayJson, showDiagnostics } from './output.ts';

/** What a shell reports of a program that Ctrl-C ended. */
const INTERRUPTED = 130;

export interface Common {
  readonly workers: number;
  readonly json?: boolean;
}

/** Files are written in one go at the end, so there is never half of one to clear up. */
function stop(): void {
  drawProgress();
  complain('Stopped. Nothing was written.');
  process.exit(INTERRUPTED);
}

/** Runs work, and shows any fault that stops it as diagnostics. */
export async function showingFaults({ json }: Pick<Common, 'json'>, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    drawProgress();
    const report = new Report();
    reportFault(report, thrown);
    const { diagnostics } = report;
    if (json) sayJson({ diagnostics });
    else showDiagnostics(diagnostics);
    process.exitCode = FAULT_IN_GAME;
  }
}

export function inLab(
  game: string,
  { json, ...limits }: Common & Limits,
  work: (subject: Subject, progress: Progress) => Promise<void>,
): Promise<void> {
  process.once('SIGINT', stop);
  const progress: Progress = (done, total, stage) => (done < total ? drawProgress(done, total, stage) : drawProgress());
  return showingFaults({ json }, () =>
    Subject.use(game, limits, (subject) => work(subject, progress).finally(() => process.off('SIGINT', stop))),
  );
}

export function show(sheets: readonly Sheet[]): void {
  for (const sheet of sheets.filter(({ rows }) => rows.length > 0))
    for (const line of [...linesOf(sheet), '']) say(line);
}
