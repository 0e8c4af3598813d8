// The lab's report on the whole game, with the solver's verdicts on a puzzle, and the levels that were left out.

import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { whole } from '../../content/fields.ts';
import { counted } from '../../content/names.ts';
import { levelsOfJourney } from '../journey/outline.ts';
import { BOTS, type Experiment } from '../lab/experiment.ts';
import { levelsNamed, plan } from '../lab/plan.ts';
import { reportOf } from '../lab/report/report.ts';
import { simulate } from '../lab/simulate.ts';
import { type Solved, solve } from '../lab/solve.ts';
import { type Progress, Subject } from '../lab/subject.ts';
import type { Builder } from './builder.ts';
import { Refusal, type Stream } from './http.ts';
import { SEED } from './lab.ts';
import type { Findings, LeftOut, Measured, Measuring } from './protocol.ts';
import { levelFilesOf } from './survey.ts';

/** One core is left for the browser. */
export const WORKERS = Math.max(1, availableParallelism() - 1);
/** Enough for most levels. The Solve button can be given longer. */
const SEARCH = { seed: SEED, search: 'both', seconds: 5, megabytes: 1000 } as const;
const LIMITS = { time: 'out of time', memory: 'out of memory', waiting: 'it never comes to rest', seats: 'no puzzle' };

export const measuring = z.object({
  what: z.enum(['levels', 'events', 'aims', 'journey']),
  games: whole(1, 100_000),
  bot: z.enum(BOTS).optional(),
  careless: whole(0, 100).optional(),
  options: z.record(z.string(), z.string()).optional(),
});

export function verdictText({ verdict, length = 0, limit = 'time', anySeed }: Solved): string {
  if (verdict === 'solved') return `Can be won in ${counted(length, 'step')}${anySeed ? '' : ', on the deal tried'}`;
  return verdict === 'impossible' ? 'Impossible' : `Unknown: ${LIMITS[limit]}`;
}

function experimentsOf(subject: Subject, { what, bot = 'greedy', careless, options = {} }: Measuring): Experiment[] {
  const chosen = new Map(Object.entries(options).map(([id, value]) => [id, [value]]));
  const experiments = plan(subject, {
    [what]: what === 'levels' ? ['all'] : true,
    bots: [{ bot, careless }],
    options: chosen,
  });
  if (experiments.length === 0) throw new Refusal(422, 'This game has no aims yet. Add one, beside this.');
  return experiments;
}

/** The levels, and files of levels, that none of these experiments plays. */
function notPlayed(builder: Builder, { outline, data }: Subject, experiments: Experiment[], what: string): LeftOut[] {
  const listed = levelsNamed(outline);
  const onJourney = levelsOfJourney(data);
  const isPlayed = (id: string) =>
    experiments.some((each) => (each.kind === 'journey' ? onJourney.includes(id) : each.id === id));
  const reasonFor = (id: string): string => {
    if (what === 'aims') return 'No aim is for it.';
    if (what === 'journey') return 'The journey does not play it.';
    if (outline.measurables.some((each) => each.kind === 'event' && each.id === id))
      return 'It is only an event\'s puzzle. Choose "Events" to measure it.';
    if (onJourney.includes(id)) return 'It is played only on the journey. Choose "The journey" to measure it.';
    return "It is not in the player's list of levels, and no journey plays it.";
  };
  const all = new Map([...(levelFilesOf(builder, outline)?.list() ?? []), ...listed].map(({ id, name }) => [id, name]));
  return [...all].flatMap(([id, name]) => (isPlayed(id) || what === 'events' ? [] : { name, why: reasonFor(id) }));
}

/** A bot that never wins cannot tell a hard level from an impossible one, but the solver can. */
function verdictsOn(subject: Subject, experiments: Experiment[], progress: Progress): Promise<Solved[]> {
  const played = subject.outline.isPuzzle ? experiments.filter(({ kind }) => kind === 'level') : [];
  if (played.length === 0) return Promise.resolve([]);
  const [{ options, screen }] = played;
  const levels = levelsNamed(subject.outline).filter(({ id }) => played.some((each) => each.id === id));
  return solve(subject, levels, { ...SEARCH, options, screen }, progress);
}

export function measure(builder: Builder, asked: Measuring, stream: Stream<Measured>): Promise<Findings> {
  const { what, games } = asked;
  const progressOf = (stage: string) => (done: number, total: number) => {
    stream.signal.throwIfAborted();
    stream.send({ done, total, stage });
  };
  return Subject.use(builder.game, { workers: WORKERS, megabytes: SEARCH.megabytes }, async (subject) => {
    const planned = experimentsOf(subject, asked);
    const solved = await verdictsOn(subject, planned, progressOf('The solver is searching.'));
    const impossible = solved.filter(({ verdict }) => verdict === 'impossible');
    const found = {
      verdicts: solved.map((each) => ({ name: each.name, verdict: each.verdict, text: verdictText(each) })),
      leftOut: [
        ...impossible.map(({ name }) => ({ name, why: 'It is impossible, so no bot could win it.' })),
        ...notPlayed(builder, subject, planned, what),
      ],
    };
    stream.send(found);
    const experiments = planned.filter(({ id }) => !impossible.some((level) => level.id === id));
    if (experiments.length === 0) return found;
    const run = { seed: SEED, games, progress: progressOf('Bots are playing.') };
    const { results } = await simulate(subject, experiments, run);
    return { ...found, report: reportOf(subject.outline.title, run, results) };
  });
}
