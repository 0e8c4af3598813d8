// `baize analyse`: it plays games or reads a trace, and prints what it finds, short enough for a bug report.

import { closeSync, openSync, readSync } from 'node:fs';
import { Misuse } from '../../content/diagnostics.ts';
import { counted } from '../../content/names.ts';
import { decodeText } from '../../content/text.ts';
import { statOf } from '../build/disk.ts';
import { refuseToOverwrite, writeFiles } from '../build/write.ts';
import { type Analysed, analyseFile, analyseGames, recordGame } from '../lab/analysis/analyse.ts';
import { type Finding, KINDS } from '../lab/analysis/findings.ts';
import { type Common, inLab, showingFaults } from './lab-session.ts';
import { FAULT_IN_GAME, say, sayJson, typed } from './output.ts';

interface Options extends Common {
  readonly games: number;
  readonly seed: string;
  readonly filmstrip?: string;
  readonly record?: string;
}

const MOST_SHOWN = 10;
const HEADING = /^\s*\{\s*"type"\s*:\s*"trace"/;

/** A phone may save a file under any name, so its first line counts too. */
function beginsAsTrace(path: string): boolean {
  try {
    if (!statOf(path)?.isFile()) return false;
    const [file, bytes] = [openSync(path, 'r'), new Uint8Array(256)];
    const length = readSync(file, bytes);
    closeSync(file);
    return HEADING.test(decodeText(bytes.subarray(0, length)));
  } catch {
    return false;
  }
}

function describe({ kind, count, message, time, beat, motion, event, level, seat, window }: Finding): string[] {
  const during = [
    beat !== undefined && `beat "${beat}"`,
    motion !== undefined && `motion "${motion}"`,
    event && `event ${event.id}${event.type === undefined ? '' : ` (${event.type})`}`,
  ];
  const where = [
    `At ${(time / 1000).toFixed(3)} s`,
    ...during,
    `level ${level}`,
    `seat ${seat}`,
    `${window.width}x${window.height}`,
  ];
  return [
    `${kind}${count > 1 ? ` (${count} times)` : ''}: ${message}`,
    `  ${where.filter(Boolean).join(', ')}.`,
    `  ${KINDS[kind]}`,
  ];
}

function report(
  { film: _, findings, ...counts }: Analysed,
  commandFor: (finding: Finding) => string,
  { json }: Options,
  games?: number,
) {
  if (findings.length > 0) process.exitCode = FAULT_IN_GAME;
  if (json)
    return sayJson({
      games,
      ...counts,
      findings: findings.map((finding) => ({ ...finding, command: commandFor(finding) })),
    });
  for (const finding of findings.slice(0, MOST_SHOWN)) {
    for (const line of [...describe(finding), `  ${commandFor(finding)}`, '']) say(line);
  }
  if (findings.length > MOST_SHOWN)
    say(`${findings.length - MOST_SHOWN} more are left out. Add --json to see them all.`);
  const found = findings.length > 0 ? counted(findings.length, 'finding') : 'No findings';
  const played = games === undefined ? '' : ` of ${counted(games, 'game')}`;
  say(`${found} in ${counted(counts.beats, 'beat')} and ${counted(counts.frames, 'frame')}${played}.`);
}

/** `forGames` names the options that were given and mean nothing for a trace. */
export async function analyse(given: string, options: Options, forGames: readonly string[]): Promise<void> {
  const { filmstrip, record, games, seed } = options;
  const guard = (): void => {
    if (filmstrip) refuseToOverwrite(filmstrip, /class="baize-filmstrip"/, 'a filmstrip');
    if (record && !beginsAsTrace(record)) refuseToOverwrite(record, HEADING, 'a trace');
  };
  const filmOf = async ({ findings, film }: Analysed): Promise<Array<[string, string]>> =>
    filmstrip && findings.length > 0 ? [[filmstrip, await film()]] : [];
  if (filmstrip && !/\.svg$/i.test(filmstrip))
    throw new Misuse('A filmstrip is an SVG picture, so end its name with .svg.');

  if (/\.(jsonl|ndjson)$/i.test(given) || beginsAsTrace(given)) {
    if (forGames.length > 0) throw new Misuse(`--${forGames[0]} is for a game, and this is a trace.`);
    return showingFaults(options, async () => {
      guard();
      const analysed = analyseFile(given);
      writeFiles(await filmOf(analysed));
      report(analysed, ({ move }) => `baize dev GAME --trace ${typed(given)} --move ${move}`, options);
    });
  }
  return inLab(given, options, async (subject, progress) => {
    guard();
    const analysed = await analyseGames(subject, seed, games, progress);
    const files = await filmOf(analysed);
    if (record) files.push([record, await recordGame(subject, analysed.findings[0]?.seed ?? `${seed}/1`)]);
    writeFiles(files);
    report(
      analysed,
      ({ seed, move }) => `baize dev ${typed(given)} --seed ${typed(seed)} --move ${move}`,
      options,
      games,
    );
  });
}
