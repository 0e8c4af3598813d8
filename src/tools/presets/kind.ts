// Presets as content: situations for the studio's stand, which are tests if they say what they expect. No page holds them.
import { z } from 'zod';
import { whole } from '../../content/fields.ts';
import { defineKind } from '../../content/kit.ts';
import type { Situation } from '../../content/situation.ts';
import type { System } from '../../content/system.ts';
import { SCREEN } from '../lab/experiment.ts';

const MOST_STEPS = 10_000;

const seat = () => whole(-1, 999).optional();
const call = z
  .array(z.union([z.string(), z.number(), z.boolean(), z.null()]))
  .refine(([name]) => typeof name === 'string', 'Write a name and then its values, such as ["setTurn", 1].');

const direction = z.union([
  z.strictObject({
    seat: seat().describe('Counted from 0. Default: the first seat that may play it. -1 is a deadline.'),
    move: z.unknown().describe('A move of the rules, as the stand lists them.'),
  }),
  z.strictObject({
    seat: seat().describe('Whose step is undone. Default: 0.'),
    undo: z.literal(true).describe('Undoes a step.'),
  }),
  z.strictObject({ bots: whole(1, MOST_STEPS).describe('Bots play this many moves, or until the game is over.') }),
]);

const reading = z
  .strictObject({
    read: call.describe('A reading of the debug surface and its values, such as ["outcome"].'),
    field: z.string().optional().describe('A part of what is read, such as "winners.0" or "length".'),
    is: z.unknown().optional().describe('What it must be. Nothing is null.'),
    has: z.unknown().optional().describe('An item that the list must hold.'),
    atLeast: z.number().optional().describe('The least that the number may be.'),
    atMost: z.number().optional().describe('The most that the number may be.'),
  })
  .refine(
    (expected) => ['is', 'has', 'atLeast', 'atMost'].some((test) => test in expected),
    'Say what is expected of it, with "is", "has", "atLeast" or "atMost".',
  );

const expectation = z.union([
  reading,
  z.strictObject({
    events: z
      .array(z.union([z.string(), z.record(z.string(), z.unknown())]))
      .min(1)
      .describe('Events of the moves, in order, with any others between. Each is a type, or some of its fields.'),
  }),
  z.strictObject({
    refused: z.unknown().describe('A move that may not be played at the end.'),
    seat: seat().describe('Who tries it. Default: whoever may move.'),
    because: z.string().optional().describe('The key of the reason.'),
  }),
]);

const schema = z.strictObject({
  note: z.string().optional().describe('What it shows. Players never see this.'),
  level: z.string().optional().describe("A level's id, or its number counted from 1. Default: the first."),
  journey: z.boolean().optional().describe('Start a journey, in place of a level.'),
  options: z.record(z.string(), z.string()).optional().describe('Such as { "difficulty": "hard" }.'),
  screen: z
    .string()
    .regex(SCREEN, 'Write "tall", "wide" or a size such as "800x600".')
    .optional()
    .describe('The window that the board is set up for. Default: "tall".'),
  seed: z.string().optional().describe('The same seed gives the same deal.'),
  seat: whole(0, 999).optional().describe('Whose view the stand shows, counted from 0.'),
  position: z
    .strictObject({
      state: z.unknown().describe("The rules' state, as it is saved."),
      random: z.array(z.int()).length(13).describe("The generator's state."),
      nextEvent: z.int().describe('The id of the next event.'),
    })
    .optional()
    .describe('A position that the studio captured. It takes the place of the opening one.'),
  poses: z.array(call).max(MOST_STEPS).optional().describe('Poses of the debug surface, each a name and its values.'),
  moves: z.array(direction).max(MOST_STEPS).optional().describe('Its scene: what is played after the poses.'),
  expect: z.array(expectation).optional().describe('What must hold after the moves. "baize check" tests it.'),
});

export type Expectation = z.infer<typeof expectation>;

export interface Preset extends Situation {
  readonly note?: string;
  readonly expect?: readonly Expectation[];
}

export const presets = defineKind({
  name: 'presets',
  one: 'preset',
  schema: schema as z.ZodType<unknown> as z.ZodType<Preset>,
  check({ value, at }, report) {
    if (value.journey && value.level !== undefined) report.error(at(['level']), 'Keep either "level" or "journey".');
  },
  template: (title) => `// A situation for the stand in "baize dev", which can also capture one for you.
{
  "note": ${JSON.stringify(title)},
  // The first level, unless you add a "level". The same seed gives the same deal.
  "seed": "1",
  // Each pose changes one thing, such as ["setTurn", 1]. The stand lists this game's.
  "poses": [],
  // Its scene: each is { "move": ... }, or a number of moves for bots to play.
  "moves": [{ "bots": 1 }],
  // What must hold afterwards, such as { "read": ["outcome"], "is": null }. "baize check" tests it.
  "expect": []
}
`,
});

export const presetsSystem: System = {
  name: 'presets',
  suits: (kit) => !kit.bare,
  settings: z.strictObject({}),
  kinds: [presets],
};
