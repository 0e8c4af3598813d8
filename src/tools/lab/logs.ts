// Files of play logs: those that players export, and those that `baize sim --record` writes.

import { join } from 'node:path';
import { z } from 'zod';
import { Fault, Faults, Report } from '../../content/diagnostics.ts';
import { quote } from '../../content/names.ts';
import { LOG_VERSION } from '../../core/log.ts';
import { LOG_ENTRIES } from '../../core/table.ts';
import { PLAY_LOG_VERSION } from '../../player/saves/play-log.ts';
import { filesIn, isFolder, placeOf, shown } from '../build/disk.ts';
import { refuseMissing } from '../build/target.ts';
import { readStored } from './json-file.ts';
import type { LoggedGame, Replayed } from './replay.ts';
import type { Progress, Subject } from './subject.ts';

const counts = z.record(z.string(), z.number());
const side = z.number().min(1).max(100_000);
const snapshot = z.strictObject({ state: z.unknown(), random: z.array(z.int()).length(13), nextEvent: z.int() });

const playLog = z.looseObject({
  choice: z.looseObject({
    level: z.string(),
    options: z.record(z.string(), z.string()),
    screen: z.looseObject({ width: side, height: side }),
    daily: z.string().optional(),
    ledger: counts.optional(),
  }),
  log: z.strictObject({
    version: z.literal(LOG_VERSION),
    content: z.string(),
    setup: z.unknown().optional(),
    seed: z.string().max(1000),
    from: snapshot.optional(),
    earlier: z.array(z.strictObject({ seat: z.int(), snapshot })).optional(),
    entries: z
      .array(z.strictObject({ seat: z.int(), move: z.unknown().optional(), undo: z.literal(true).optional() }))
      .max(LOG_ENTRIES),
  }),
  times: z.array(z.number().min(0)).default([]),
  ending: z.strictObject({ hash: z.string(), purse: counts.optional() }).optional(),
});

const schema = z.looseObject({ version: z.literal(PLAY_LOG_VERSION), game: z.string(), logs: z.array(playLog) });

/** A log, with where it came from. `number` counts from 1 in its file. */
export type FiledLog = LoggedGame & { file: string; number: number };

function filesAt(path: string): string[] {
  refuseMissing(path);
  if (!isFolder(path)) return [path];
  const files = filesIn(path).filter((file) => /\.json$/i.test(file));
  if (files.length === 0) throw new Fault(placeOf(path), 'There is no .json file in this folder.');
  return files.map((file) => join(path, file));
}

export function checkOwner({ data }: Subject, game: string, path: string): void {
  if (game === data.id || data.renamed.game.includes(game)) return;
  throw new Fault(placeOf(path), `This is from the game ${quote(game)}, and not from ${quote(data.id)}.`);
}

/** Each path is a file of logs, or a folder of such files. */
export function readLogs(subject: Subject, paths: readonly string[]): FiledLog[] {
  const report = new Report();
  const logs = [...new Set(paths.flatMap(filesAt))].flatMap((path) => {
    const read = readStored(path, schema, 'a play log', report);
    if (read) checkOwner(subject, read.game, path);
    if (read?.logs.length === 0)
      report.error(placeOf(path), 'There is no game in this log. Play one, and export it again.');
    return (read?.logs ?? []).map((log, index) => ({ ...(log as LoggedGame), file: shown(path), number: index + 1 }));
  });
  if (report.failed) throw new Faults(report.diagnostics);
  return logs;
}

/** One log to a line. */
export const logsText = (game: string, logs: readonly LoggedGame[]): string =>
  `{"version":${PLAY_LOG_VERSION},"game":${JSON.stringify(game)},"logs":[\n${logs.map((log) => JSON.stringify(log)).join(',\n')}\n]}\n`;

export const replaying = ({ file, number }: Partial<FiledLog>): string => `replays log ${number} of ${file}`;

type Checked = Replayed & Pick<FiledLog, 'file' | 'number'>;

export async function replay(subject: Subject, logs: readonly FiledLog[], progress?: Progress): Promise<Checked[]> {
  const found = new Map<LoggedGame, Replayed>();
  await subject.perform(
    'verify',
    logs,
    (replayed, log) => {
      found.set(log, replayed);
      progress?.(found.size, logs.length);
    },
    replaying,
  );
  return logs.map((log) => ({ file: log.file, number: log.number, ...(found.get(log) as Replayed) }));
}
