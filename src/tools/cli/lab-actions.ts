// What each of the lab's commands does, and what it prints.

import { join } from 'node:path';
import { Misuse } from '../../content/diagnostics.ts';
import { counted } from '../../content/names.ts';
import { isRecord } from '../../core/data.ts';
import { shown } from '../build/disk.ts';
import { stemOf } from '../build/target.ts';
import { refuseToOverwrite, writeFiles } from '../build/write.ts';
import { experimentsFor, isFor, isOff, targetsOf } from '../lab/aims.ts';
import type { BOTS, Experiment, Result, Seated } from '../lab/experiment.ts';
import { logsText, readLogs, replay as replayLogs } from '../lab/logs.ts';
import { type Fit, fit as fitPlayer, playerText, readPlayer } from '../lab/model/fit.ts';
import { levelsNamed, optionsWanted, plan } from '../lab/plan.ts';
import { csvLines } from '../lab/report/csv.ts';
import { reportOf, summaryOf } from '../lab/report/report.ts';
import { groupsOf, percent, ratesSheet, type Sheet, sheetOf, sheetsOf, starsSheet } from '../lab/report/sheets.ts';
import { compare, type Run, simulate, usualGames } from '../lab/simulate.ts';
import type { Attempt } from '../lab/simulation/solve.ts';
import { keepSolutions, type Solved, solve as solveLevels } from '../lab/solve.ts';
import type { Subject } from '../lab/subject.ts';
import { writeNumbers } from '../lab/tuning/numbers.ts';
import { tune as tuneNumbers } from '../lab/tuning/tune.ts';
import { against, overRange, type Range } from '../lab/versions.ts';
import { type Common, inLab, show } from './lab-session.ts';
import { complain, FAULT_IN_GAME, say, sayJson, typed } from './output.ts';

/** A file of logs must stay small enough to be read again. */
const MOST_RECORDED = 10_000;
const LARGEST_LOG = 32_000_000;

interface Selection extends Common {
  readonly level?: string[];
  readonly option?: Map<string, string[]>;
  readonly screen?: string[];
  readonly seed: string;
}

interface SimOptions extends Selection, Pick<Run, 'mostMoves' | 'items'> {
  readonly games?: number;
  readonly events?: boolean;
  readonly journey?: boolean;
  readonly aims?: boolean;
  readonly bot?: (typeof BOTS)[number][];
  readonly careless?: number;
  readonly overlooks?: number;
  readonly iterations?: number;
  readonly player?: string;
  readonly opponent?: (typeof BOTS)[number] | 'same';
  readonly against?: string;
  readonly vary?: Range;
  readonly csv?: boolean;
  readonly report?: string | true;
  readonly record?: string;
  readonly strict?: boolean;
}

function experimentsOf(subject: Subject, options: SimOptions): Experiment[] {
  const { careless, overlooks, iterations, player, opponent, events, journey, aims } = options;
  const names = options.bot ?? (player ? [] : ['greedy' as const]);
  const plays = (bot: string) => opponent === bot || names.some((name) => name === bot);
  if ((careless || overlooks) && !names.includes('greedy'))
    throw new Misuse('--careless and --overlooks are for the greedy bot.');
  if (iterations && !plays('tree')) throw new Misuse('--iterations is for the tree bot. Add --bot tree.');
  if (aims && subject.aims.length === 0)
    throw new Misuse('This game has no aims. State some in the "lab" section of game.jsonc.');
  const bots: Seated[] = names.map((bot) => ({
    bot,
    ...(bot === 'greedy' ? { careless, overlooks } : bot === 'tree' && { iterations }),
  }));
  if (player) bots.push({ bot: 'player', player: readPlayer(subject, player) });
  const experiments = plan(subject, {
    levels: options.level,
    options: options.option,
    screens: options.screen,
    events,
    journey,
    aims,
    bots,
  });
  return experiments.map((experiment) => ({
    ...experiment,
    opponent: opponent === 'same' ? experiment : opponent && { bot: opponent, iterations },
  }));
}

async function measure(subject: Subject, experiments: readonly Experiment[], run: Run, options: SimOptions) {
  if (options.vary) return { results: compare(await overRange(subject, experiments, run, options.vary)), logs: [] };
  if (options.against) return { results: compare(await against(subject, experiments, run, options.against)), logs: [] };
  return simulate(subject, experiments, run);
}

/** In fewer wins, a rare third star could be missed by luck. */
const isStarless = ({ wins, stars }: Result): boolean => wins >= 20 && stars?.at(-1)?.rate === 0;

function advise(subject: Subject, results: readonly Result[], { items }: SimOptions): void {
  const targets = targetsOf(subject);
  const left = targets.filter((target) => !results.some((result) => isFor(target, result, result))).length;
  const game = typed(subject.game);
  if (summaryOf(results)) say(summaryOf(results));
  if (results.some(isOff)) say(`To find numbers that meet the aims, run: npx baize tune ${game}`);
  const starless = results.filter(isStarless).map(({ id }) => id);
  if (starless.length > 0)
    say(`No win earned three stars in: ${[...new Set(starless)].join(', ')}. Is that star within reach?`);
  if (left > 0) say(`Aims not measured here: ${left}. For all, run: npx baize sim ${game} --aims`);
  if (items && !results.some((result) => result.items))
    say('Nothing here is a card, a boon or a relic that can be weighed.');
}

export function sim(game: string, options: SimOptions): Promise<void> {
  const { seed, mostMoves, items, record, workers } = options;
  return inLab(game, options, async (subject, progress) => {
    const experiments = experimentsOf(subject, options);
    const { games = usualGames(experiments) } = options;
    const report = options.report === true ? join('out', `${stemOf(game)}-balance.html`) : options.report;
    if (report) refuseToOverwrite(report, /<title>.*: balance<\/title>/, 'a balance report');
    if (record) refuseToOverwrite(record, /"ending":/, 'a recording of bots');
    if (record && experiments.length * games > MOST_RECORDED)
      throw new Misuse(`--record takes up to ${MOST_RECORDED} games in all.`);

    const start = performance.now();
    const { results, logs } = await measure(
      subject,
      experiments,
      { games, seed, mostMoves, items, record: !!record, progress },
      options,
    );
    const seconds = Math.round(performance.now() - start) / 1000;
    const played = experiments.length * games * (options.vary?.values.length ?? (options.against ? 2 : 1));

    const files: [string, string][] = [];
    if (report) files.push([report, reportOf(subject.outline.title, { games, seed }, results)]);
    if (record) files.push([record, logsText(subject.data.id, logs)]);
    if (files.some(([, text]) => text.length > LARGEST_LOG))
      throw new Misuse('That is over 32 MB of logs. Record fewer games.');
    writeFiles(files);
    if (options.json) sayJson({ results, timing: { seconds, games: played, workers } });
    else if (options.csv) for (const line of csvLines(results)) say(line);
    else {
      show(sheetsOf(results));
      say(`Played ${counted(played, 'game')} in ${seconds.toFixed(1)} s.`);
      advise(subject, results, options);
    }
    for (const [path] of files) (options.json || options.csv ? complain : say)(`Wrote ${shown(path)}`);
    const judged = results.filter(({ version }) => !options.against || version === subject.game);
    if (options.strict && judged.some(isOff)) process.exitCode = FAULT_IN_GAME;
  });
}

type TuneOptions = Common & Pick<Run, 'seed' | 'mostMoves'> & { games?: number; only?: string[]; write?: boolean };

export function tune(game: string, options: TuneOptions): Promise<void> {
  const { seed, mostMoves, only, write = false } = options;
  return inLab(game, options, async (subject, progress) => {
    const { games = usualGames(experimentsFor(targetsOf(subject))) } = options;
    const { changes, diff, results, values } = await tuneNumbers(subject, { games, seed, mostMoves, progress }, only);
    const files = new Set(changes.map(({ file }) => file)).size;
    if (write) writeNumbers(values);
    if (results.some(isOff)) process.exitCode = FAULT_IN_GAME;
    if (options.json) return sayJson({ changes, diff: diff.join('\n'), results, written: write && files > 0 });
    for (const line of diff.length > 0 ? [...diff, ''] : []) say(line.replaceAll('\t', '  '));
    show(
      groupsOf(results).flatMap(([title, group]) => [ratesSheet(`${title}, on fresh seeds`, group), starsSheet(group)]),
    );
    say(summaryOf(results));
    if (results.some(isOff))
      say('For those that are off, widen "from" and "to", mark another number, or change the aim.');
    if (files === 0) say('No number was changed.');
    else say(write ? `Changed ${counted(files, 'file')}.` : 'Nothing was written. To make these changes, add --write.');
  });
}

const LIMITS = { time: 'out of time', memory: 'out of memory', waiting: 'it never comes to rest', seats: '' };

/** Such as `up right*3`. */
function movesText(moves: readonly unknown[]): string {
  const runs: [string, number][] = [];
  for (const move of moves) {
    const word = isRecord(move)
      ? Object.values(move)
          .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)))
          .join(':')
      : String(move);
    const last = runs.at(-1);
    if (last?.[0] === word) last[1]++;
    else runs.push([word, 1]);
  }
  return runs.map(([word, times]) => (times > 1 ? `${word}*${times}` : word)).join(' ');
}

function solvedSheet(results: readonly Solved[]): Sheet {
  const notesOn = ({ limit, shortest, anySeed }: Solved) => [
    limit && LIMITS[limit],
    shortest && 'shortest',
    anySeed === false && 'on this seed',
  ];
  return sheetOf('Levels', results, {
    Name: ({ name }) => name,
    Verdict: (result) => [result.verdict, ...notesOn(result)].filter(Boolean).join(', '),
    Length: ({ length }) => length,
    Positions: ({ positions }) => positions,
  });
}

type SolveOptions = Selection & Pick<Attempt, 'search' | 'seconds'> & { memory: number; write?: boolean };

export function solve(game: string, options: SolveOptions): Promise<void> {
  const { seed, search, seconds, memory: megabytes, write, screen: [screen, ...screens] = ['tall'] } = options;
  return inLab(game, { ...options, megabytes }, async (subject, progress) => {
    const { outline, folder } = subject;
    const [chosen, ...others] = optionsWanted(outline, options.option);
    if (others.length + screens.length > 0) throw new Misuse('Give one value for each option, and one screen.');
    if (write && !folder)
      throw new Misuse('Hints are kept in a game\'s folder. Make one with "baize new" and "baize import".');
    const budget = { options: chosen, screen, seed, search, seconds, megabytes };
    const results = await solveLevels(subject, levelsNamed(outline, options.level), budget, progress);
    const [path, kept] = write && folder ? keepSolutions(subject, folder, results) : [];
    if (results.some(({ verdict }) => verdict === 'impossible')) process.exitCode = FAULT_IN_GAME;
    if (options.json) return sayJson({ results, seed, hints: kept });
    show([solvedSheet(results)]);
    for (const { name, moves } of results) if (moves) say(`${name}: ${movesText(moves)}`);
    if (results.some(({ limit }) => limit === 'time' || limit === 'memory'))
      say('For those unknown, try more --seconds or --memory.');
    if (path)
      say(
        kept
          ? `Wrote hints for ${counted(kept, 'level')} to ${shown(path)}`
          : 'No solution holds on every seed, so there are no hints.',
      );
  });
}

export function replay(game: string, paths: string[], options: Common): Promise<void> {
  return inLab(game, options, async (subject, progress) => {
    const results = await replayLogs(subject, readLogs(subject, paths), progress);
    const failed = results.filter(({ verdict }) => verdict === 'failed');
    if (failed.length > 0) process.exitCode = FAULT_IN_GAME;
    if (options.json) return sayJson({ results });
    for (const file of new Set(results.map((result) => result.file))) {
      const sheet = sheetOf(
        file,
        results.filter((result) => result.file === file),
        {
          Log: ({ number }) => number,
          Level: ({ level }) => level,
          Options: (result) => Object.values(result.options).join(', '),
          Outcome: ({ outcome }) => outcome,
          Score: ({ score }) => score,
          Boards: ({ boards }) => boards,
          Moves: ({ moves }) => moves,
          Undos: ({ undos }) => undos || '',
          Minutes: ({ seconds }) => (seconds > 0 ? (seconds / 60).toFixed(1) : ''),
          Purse: ({ purse = {} }) =>
            Object.entries(purse)
              .map(([id, amount]) => `${id} ${amount}`)
              .join(', '),
          Verdict: ({ verdict, fault }) => (fault ? `FAILED. ${fault}` : verdict),
        },
      );
      show([sheet]);
    }
    const won = results.filter(({ outcome }) => outcome === 'won').length;
    say(`${counted(results.length, 'log')}: ${won} won, ${failed.length} failed to replay.`);
  });
}

function fitSheets({ player, heldOut }: Fit): Sheet[] {
  const parts = (['board', 'journey'] as const).flatMap((part) => {
    const [habits, score] = [player[part], heldOut[part]];
    return habits && score ? { name: part === 'board' ? 'On a board' : 'Between boards', ...habits, ...score } : [];
  });
  const pair = (first: string, second: string) => ({
    [first]: ([name]: [string, number]) => name,
    [second]: ([, value]: [string, number]) => value,
  });
  return [
    sheetOf('Habits', parts, {
      Where: ({ name }) => name,
      Slips: ({ slips }) => percent(slips),
      'Looks ahead': ({ lookAhead }) => (lookAhead > 0 ? percent(lookAhead) : ''),
    }),
    ...parts.map(({ name, weights }) =>
      sheetOf(`Weights: ${name.toLowerCase()}`, Object.entries(weights), pair('Feature', 'Weight')),
    ),
    sheetOf('Pace', Object.entries(player.pace), pair('Step', 'Milliseconds')),
    sheetOf('On decisions held out', parts, {
      Where: ({ name }) => name,
      Decisions: ({ decisions }) => decisions,
      Foretold: ({ agreement }) => percent(agreement),
      'Chance given': ({ chance }) => percent(chance),
      'Blind chance': ({ blind }) => percent(blind),
    }),
  ].filter(({ rows }) => rows.length > 0);
}

export function fit(game: string, paths: string[], options: Common & { out?: string }): Promise<void> {
  return inLab(game, options, async (subject, progress) => {
    const out = options.out ?? join('out', `${stemOf(game)}-player.json`);
    refuseToOverwrite(out, /"lookAhead":/, 'a fitted player');
    const fitted = await fitPlayer(subject, readLogs(subject, paths), progress);
    writeFiles([[out, playerText(subject.data.id, fitted.player)]]);
    if (options.json) return sayJson({ ...fitted, file: shown(out) });
    for (const { file, number, fault } of fitted.skipped) complain(`Left out log ${number} of ${file}. ${fault}`);
    show(fitSheets(fitted));
    say(`Wrote ${shown(out)}. To play as them, run: npx baize sim ${typed(game)} --player ${typed(shown(out))}`);
  });
}
