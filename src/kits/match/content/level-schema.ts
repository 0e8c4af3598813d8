// The fields of a level's file.
import { z } from 'zod';
import { reference, whole, words } from '../../../content/fields.ts';
import type { Thing } from '../../../content/kit.ts';
import { MOST_KINDS, SPECIALS } from '../rules/piece.ts';
import { LONGEST_SIDE } from '../rules/setup.ts';
import { meaning } from './legend.ts';
import { homing, starsFrom } from './settings.ts';

export const FEWEST_KINDS = 3;
const score = () => whole(1, 10_000_000);
const count = () => whole(1, 9999);
const countOrAll = () => z.union([count(), z.literal('all')], 'Write a number from 1 to 9999, or "all".');
const ofSpecials = () => z.partialRecord(z.enum([...SPECIALS, 'any']), count()).optional();

export const schema = z.strictObject({
  name: words().describe('What players call it.'),
  note: words().optional().describe('A few words under the name.'),
  plan: z
    .array(z.string())
    .min(1)
    .max(LONGEST_SIDE)
    .describe(
      'The board, a row to a line, up to 30 by 30. A digit is a square with that many layers of floor, and "." is a hole.',
    ),
  legend: z.record(z.string(), meaning).default({}).describe('Letters that the plan uses for any other square.'),
  kinds: z
    .array(reference('kinds'))
    .min(FEWEST_KINDS)
    .max(MOST_KINDS)
    .optional()
    .describe('The pieces that fall. Default: every kind.'),
  moves: whole(1, 999).describe('How many swaps the player has, on the normal setting and the classic board.'),
  goals: z
    .strictObject({
      floor: z.boolean().optional().describe('Whether the floor must be finished. Default: yes, if it has any layers.'),
      collect: z.record(reference('kinds'), count()).default({}).describe('How many of each kind to clear.'),
      score: score().optional().describe('A score to reach.'),
      break: z
        .record(z.string(), countOrAll())
        .optional()
        .describe('How many of each cover or blocker to break. With "all", none may be left on the board.'),
      bring: z
        .record(reference('items'), count())
        .optional()
        .describe('How many of each item to bring down to an exit.'),
      make: ofSpecials().describe('How many of each special to make by matching, or of "any".'),
      fire: ofSpecials().describe('How many of each special to set off, or of "any".'),
    })
    .prefault({})
    .describe('What wins the level. All must be met.'),
  stars: z
    .array(score())
    .length(2)
    .describe('The scores, or the moves to spare, for a second and a third star. A win is the first.'),
  starsFrom: starsFrom().describe("What the level's stars count. Default: the game's."),
  homing: homing().describe("Whether a block of four is a match, and makes a homing special. Default: the game's."),
  badges: z.array(reference('badges')).optional().describe('The badges that can fall. Default: all of them.'),
  badgeChance: whole(0, 100).optional().describe("How many new pieces in a hundred have a badge. Default: the game's."),
  boons: z
    .record(reference('boons'), whole(1, 99))
    .default({})
    .describe('How many of each boon the player is given. A journey brings its satchel instead.'),
  hardships: z.array(reference('hardships')).default([]).describe('The trouble that it carries.'),
  freePlay: z.boolean().default(true).describe('Whether it is in the list of levels. If not, only a journey plays it.'),
});

export type Level = z.output<typeof schema>;

/** Where a square is drawn in the file. */
export function placeOf({ value, at }: Thing<Level>, square: number) {
  const width = [...value.plan[0]].length;
  const y = Math.floor(square / width);
  return at(['plan', y], [...value.plan[y]].slice(0, square % width).join('').length);
}
