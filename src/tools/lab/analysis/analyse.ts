// Analyses a run of games, or a trace file, and films what it finds.
import type { Progress, Subject } from '../subject.ts';
import { Analysis, type Summary } from './analysis.ts';
import { Film, type Still } from './film.ts';
import { filmstripOf } from './filmstrip.ts';
import { type Finding, gather } from './findings.ts';
import { readTrace } from './trace-file.ts';

/** Findings that are filmed, from the first. */
const MOST_FILMED = 10;

export interface Analysed extends Summary {
  /** Draws the findings, as SVG. */
  film(): Promise<string>;
}

const doing = ({ seed }: { seed: string }): string => `plays the game ${seed}`;

export async function analyseGames(
  subject: Subject,
  seed: string,
  games: number,
  progress?: Progress,
): Promise<Analysed> {
  const summaries: Summary[] = [];
  const inputs = Array.from({ length: games }, (_, index) => ({ seed: `${seed}/${index + 1}`, index }));
  let done = 0;
  const take = (summary: Summary, input: object) => {
    summaries[(input as (typeof inputs)[number]).index] = summary;
    progress?.(++done, games);
  };
  await subject.perform('analyse', inputs, take, doing);
  // In the games' order, so that the same one stands for each sort of finding however many workers there are.
  const sorts = new Map<string, Finding>();
  for (const summary of summaries) for (const finding of summary.findings) gather(sorts, finding);
  const total = (name: 'beats' | 'frames' | 'moves'): number =>
    summaries.reduce((sum, summary) => sum + summary[name], 0);
  const findings = Array.from(sorts.values());
  return {
    beats: total('beats'),
    frames: total('frames'),
    moves: total('moves'),
    findings,
    async film() {
      const filmed = findings.slice(0, MOST_FILMED);
      const stills = new Map<object, Still[]>();
      await subject.perform('film', filmed, (output, finding) => stills.set(finding, output), doing);
      return filmstripOf(filmed.map((finding) => [finding, stills.get(finding) ?? []]));
    },
  };
}

export async function recordGame(subject: Subject, seed: string): Promise<string> {
  const texts: string[] = [];
  await subject.perform('record', [{ seed }], (text) => texts.push(text), doing);
  return texts[0];
}

export function analyseFile(path: string): Analysed {
  const analysis = new Analysis();
  readTrace(path, analysis.take);
  return {
    ...analysis.summary(),
    async film() {
      const films = analysis.findings
        .slice(0, MOST_FILMED)
        .map((finding) => [finding, new Film(finding.time)] as const);
      readTrace(path, (line) => {
        for (const [, film] of films) film.take(line);
      });
      return filmstripOf(films.map(([finding, { stills }]) => [finding, stills]));
    },
  };
}
