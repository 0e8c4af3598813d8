// The "lab" section of game.jsonc: what a maker aims for, and which numbers may be tuned to get there.
import { z } from 'zod';
import type { Place, Report } from '../../content/diagnostics.ts';
import { whole } from '../../content/fields.ts';
import type { Document } from '../../content/jsonc.ts';
import type { Path } from '../../content/kit.ts';
import type { System } from '../../content/system.ts';
import { validate } from '../../content/validate.ts';
import { BOTS, type Kind, SCREEN } from './experiment.ts';

/** What an aim is `for`, and the kind of result that it is held against. */
export const AIMED_AT = {
  levels: 'level',
  events: 'event',
  journey: 'journey',
  boards: 'boards',
  looks: 'looks',
  stops: 'stop',
  chambers: 'chamber',
  seasons: 'season',
} as const satisfies Record<string, Kind>;

const band = () =>
  z
    .array(z.number().min(0).max(100))
    .length(2)
    .refine(([least, most]) => !(least >= most), 'Write the least and then the most, such as [65, 75].');

const mark = z
  .strictObject({
    file: z
      .string()
      .min(1)
      .describe(
        'A path in the game, such as "content/levels/{level}.jsonc". {id} is what the aim is for, {level} is its level, and * is any name.',
      ),
    field: z
      .string()
      .min(1)
      .describe(
        'A field that is written there, such as "moves" or "wares.*.price". A list of names is tuned by shortening it.',
      ),
    from: whole(-1e6, 1e6).describe('The least that it may be.'),
    to: whole(-1e6, 1e6).describe('The most that it may be.'),
    step: whole(1, 1e6).default(1).describe('It is changed only to multiples of this.'),
  })
  .refine(({ from, to }) => from < to, '"from" should be less than "to".')
  .refine(({ from, to, step }) => Math.ceil(from / step) * step <= to, 'No multiple of "step" is in this range.');

const aim = z.strictObject({
  for: z.enum(Object.keys(AIMED_AT) as (keyof typeof AIMED_AT)[]).describe('What is measured.'),
  only: z
    .array(z.string())
    .min(1)
    .optional()
    .describe('The ids that it is for, or the numbers of levels. Default: all.'),
  percent: band().describe('The least and the most, such as [65, 75].'),
  last: band().optional().describe('The aim for the last one. Those between slide evenly from "percent" to this.'),
  swing: z
    .array(z.number().min(-100).max(100))
    .min(1)
    .max(1000)
    .optional()
    .describe(
      'Points added to the aim of each in turn, over and over, such as [0, 0, -10, 20] for a test and then a rest.',
    ),
  stars: z
    .literal([2, 3])
    .optional()
    .describe(
      'Makes it an aim for the percentage of wins with at least so many stars. "baize tune" sets the threshold.',
    ),
  options: z
    .record(z.string(), z.string())
    .default({})
    .describe('Such as { "difficulty": "hard" }. Default: the initial options.'),
  screen: z
    .string()
    .regex(SCREEN, 'Write "tall", "wide" or a size such as "800x600".')
    .default('tall')
    .describe('The window that it is played in: "tall", "wide" or a size such as "800x600".'),
  bot: z.enum(BOTS).default('greedy').describe('Who plays it.'),
  careless: whole(0, 100).optional().describe('The percentage of its moves that the greedy bot makes at random.'),
  overlooks: whole(0, 100).optional().describe('The percentage of legal moves that the greedy bot fails to notice.'),
  tune: z
    .array(mark)
    .default([])
    .describe('What "baize tune" may change. It tries each only if those before fall short.'),
});

const checkedAim = aim.refine(({ stars, for: what }) => !stars || what === 'levels' || what === 'events', {
  path: ['stars'],
  message: 'Stars are measured on boards played alone. Make this aim "for": "levels".',
});

const settings = z.strictObject({
  aims: z
    .array(checkedAim)
    .max(1000)
    .default([])
    .describe('Where two aims are for the same thing, the later one counts.'),
});

/** An aim as it is written in the file. */
export type WrittenAim = z.input<typeof aim>;
export type Mark = z.infer<typeof mark>;
export type Aim = z.infer<typeof aim> & { at(path?: Path): Place };

export const labSystem: System = { name: 'lab', settings };

export function readAims(document: Document, report: Report): Aim[] {
  const section = validate(settings, document, { report, resolve: (_, text) => text, section: labSystem.name });
  return (section?.aims ?? []).map((value, index) => ({
    ...value,
    at: (path = []) => document.at([labSystem.name, 'aims', index, ...path]),
  }));
}
