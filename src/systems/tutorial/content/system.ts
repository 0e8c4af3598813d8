// How a tutorial plugs into the toolchain: its section of game.jsonc, and the checks of its boards.
import { z } from 'zod';
import { picture, words } from '../../../content/fields.ts';
import { quote } from '../../../content/names.ts';
import { defineSystem } from '../../../content/system.ts';
import type { Tutorial } from '../view/steps.ts';

const step = z
  .strictObject({
    text: words().describe('What the player is told.'),
    point: z
      .array(z.string())
      .min(1)
      .max(20)
      .optional()
      .describe('The ids of the pieces to point at, which alone can be played. Open the page with #try to see them.'),
    control: z.string().optional().describe('The action of a button or a key to point at, such as "undo".'),
    until: z
      .enum(['move', 'tap', 'next', 'end'])
      .optional()
      .describe('What ends the step. Default: a "move" at pieces, a "tap" on a control, and otherwise "next".'),
  })
  .refine(({ until, point, control }) => until !== 'tap' || point || control, 'Give "point" or "control" to tap.');

const steps = () => z.array(step).min(1).max(100);

const settings = z.strictObject({
  level: z
    .string()
    .optional()
    .describe('The id of the level that the practice board is dealt from. Default: the first.'),
  hidesLevel: z.boolean().optional().describe('Whether that level is left out of the list of levels.'),
  options: z.record(z.string(), z.string()).optional().describe('Choices for the board, such as its difficulty.'),
  seed: z.string().default('tutorial').describe('Any text. The same seed always deals the same board.'),
  comesFirst: z.boolean().default(true).describe("Whether a new player's Play leads here. It always has a button."),
  picture: picture().optional().describe('Who is speaking.'),
  steps: steps().optional().describe('The steps of the practice board, in order. Without them there is none.'),
  levels: z
    .record(z.string(), steps())
    .optional()
    .describe("Steps that are laid over the game's own levels, by id, the first time that each is played."),
});

export const tutorialSystem = defineSystem({
  name: 'tutorial',
  suits: (kit) => !kit.bare,
  isOptional: true,
  settings,
  words: new URL('../view/words.jsonc', import.meta.url),
  styles: [new URL('../view/tutorial.css', import.meta.url)],
  page: 'systems/tutorial/view/page.ts',

  async assemble({ settings: { value, at }, report }, { assembly, survey }) {
    if (!assembly) return undefined;
    const levels = assembly.venue?.levels ?? (await survey<string[]>('systems/tutorial/view/survey.ts'));
    if (!levels) return undefined;
    const { level = levels[0] } = value;
    const some = levels.slice(0, 5).map((id) => quote(id));
    const checkLevel = (id: string, ...path: string[]): void => {
      if (!levels.includes(id))
        report.error(at(path), `There is no level ${quote(id)}. Name one such as ${some.join(', ')}.`);
    };
    checkLevel(level, 'level');
    for (const id of Object.keys(value.levels ?? {})) checkLevel(id, 'levels', id);
    if (!value.steps && !value.levels) report.error(at(), 'A tutorial needs "steps", "levels" or both.');
    if (value.hidesLevel && levels.length === 1)
      report.error(at(['hidesLevel']), 'This is the only level. Add another, or remove "hidesLevel".');
    const rehearsal = { module: 'systems/tutorial/view/rehearsal.ts', at };
    return { data: { ...value, level } satisfies Tutorial, rehearsal };
  },
});
