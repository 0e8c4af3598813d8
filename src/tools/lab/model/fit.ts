// Fits a pretend player to play logs, and keeps one in a file.

import { z } from 'zod';
import { Fault, Faults, Report } from '../../../content/diagnostics.ts';
import { refuseMissing } from '../../build/target.ts';
import { readStored } from '../json-file.ts';
import { checkOwner, type FiledLog, replaying } from '../logs.ts';
import type { LoggedGame } from '../replay.ts';
import { Shares } from '../simulation/tally.ts';
import type { Progress, Subject } from '../subject.ts';
import type { Decisions } from './decisions.ts';
import type { Decision } from './features.ts';
import { fitHabits, type Score, scoreHabits } from './habits.ts';
import type { PlayerModel } from './model.ts';

const FEWEST_DECISIONS = 20;
/** More would take long, and change little. Past this, an even sample is used. */
const MOST_DECISIONS = 20_000;
/** One part in so many is held out. */
const PARTS = 4;

export interface Fit {
  player: PlayerModel;
  /** How well habits fitted to the rest foretell the part that was held out. */
  heldOut: { board: Score; journey?: Score };
  decisions: { board: number; journey: number };
  skipped: Array<{ file: string; number: number; fault: string }>;
}

function sampleOf(decisions: readonly Decision[]): Decision[] {
  const every = Math.ceil(decisions.length / MOST_DECISIONS);
  return decisions.filter((_, index) => index % every === 0);
}

/** Whole logs are held out where there are enough, since the decisions of one game are alike. Otherwise its last part is. */
function judge(logs: readonly Decision[][]): Score {
  const games = logs.filter((decisions) => decisions.length > 0);
  const all = games.flat();
  const cut = Math.floor(all.length * (1 - 1 / PARTS));
  const those = (isHeld: boolean) => games.filter((_, index) => (index % PARTS === PARTS - 1) === isHeld).flat();
  const [seen, held] = games.length >= PARTS ? [those(false), those(true)] : [all.slice(0, cut), all.slice(cut)];
  return scoreHabits(fitHabits(sampleOf(seen)), held);
}

function paceOf(read: readonly Decisions[]): PlayerModel['pace'] {
  const totals = new Shares();
  for (const { pace } of read) for (const [kind, [ms, moves]] of pace) totals.add(kind, ms, moves);
  const timed = [...totals].filter(([, [ms, moves]]) => ms > 0 && moves > 0);
  return Object.fromEntries(timed.map(([kind, [ms, moves]]) => [kind, Math.round(ms / moves)]));
}

export async function fit(subject: Subject, logs: readonly FiledLog[], progress?: Progress): Promise<Fit> {
  const found = new Map<LoggedGame, Decisions>();
  const take = (decisions: Decisions, log: LoggedGame) => {
    found.set(log, decisions);
    progress?.(found.size, logs.length);
  };
  await subject.perform('decisions', logs, take, replaying);
  const read = logs.map((log) => found.get(log) as Decisions);
  const skipped = logs.flatMap(({ file, number }, index) => {
    const { fault } = read[index];
    return fault ? { file, number, fault } : [];
  });
  const [board, journey] = [read.map((each) => each.board), read.map((each) => each.journey)];
  const decisions = { board: board.flat().length, journey: journey.flat().length };
  if (decisions.board < FEWEST_DECISIONS) {
    const cure = skipped.length > 0 ? '"baize replay" says why some cannot be used.' : 'Play some more.';
    const lack = `These logs hold ${decisions.board} decisions on a board, and a fit needs ${FEWEST_DECISIONS}.`;
    throw new Fault({ file: logs[0].file }, `${lack} ${cure}`);
  }
  const hasJourney = decisions.journey >= FEWEST_DECISIONS;
  return {
    player: {
      board: fitHabits(sampleOf(board.flat())),
      journey: hasJourney ? fitHabits(sampleOf(journey.flat())) : undefined,
      pace: paceOf(read),
    },
    heldOut: { board: judge(board), journey: hasJourney ? judge(journey) : undefined },
    decisions,
    skipped,
  };
}

const share = z.number().min(0).max(1).default(0);
const habits = z
  .strictObject({ slips: share, lookAhead: share, weights: z.record(z.string(), z.number().min(-1e6).max(1e6)) })
  .refine(({ slips, lookAhead }) => slips + lookAhead <= 1.001, '"slips" and "lookAhead" should add up to at most 1.');

const schema = z.strictObject({
  version: z.literal(1),
  game: z.string(),
  board: habits,
  journey: habits.optional(),
  pace: z.record(z.string(), z.int().min(0).max(3_600_000)).default({}),
});

export const playerText = (game: string, player: PlayerModel): string =>
  `${JSON.stringify({ version: 1, game, ...player }, null, 2)}\n`;

export function readPlayer(subject: Subject, path: string): PlayerModel {
  refuseMissing(path);
  const report = new Report();
  const read = readStored(path, schema, 'a fitted player', report);
  if (!read || report.failed) throw new Faults(report.diagnostics);
  checkOwner(subject, read.game, path);
  return { board: read.board, journey: read.journey, pace: read.pace };
}
