// The "match" section of game.jsonc.
import { z } from 'zod';
import { colour, DRAWN, picture, whole } from '../../../content/fields.ts';
import { DIFFICULTIES, MODES } from '../rules/level.ts';
import { SPECIALS } from '../rules/piece.ts';
import { FIXTURES } from '../view/content.ts';

export const MOST_FLOOR_LAYERS = 9;

export const homing = () => z.boolean().optional();
export const starsFrom = () => z.enum(['score', 'moves']).optional();
/** A prism has no kind, so its one picture is a setting of its own. */
export const specialPictures = () =>
  z.partialRecord(z.enum(SPECIALS).exclude(['prism']), picture(DRAWN.piece)).optional();

const moves = (percent: number) => whole(10, 1000).default(percent).describe("A percentage of the level's moves.");

const difficulty = (name: string, percent: number, curses: number) =>
  z
    .strictObject({
      moves: moves(percent),
      curses: whole(0, 400).default(curses).describe('A percentage of the weight of each cursed badge.'),
      badgeChance: whole(0, 1000).optional().describe("A percentage of the level's badge chance. Default: 100."),
      hint: z
        .union([whole(1, 600), z.literal(false)], 'Write a number of seconds from 1 to 600, or false.')
        .optional()
        .describe('The idle seconds before a hint, or false for none. Default: 6.'),
    })
    .prefault({})
    .describe(`The ${name} setting.`);

const points = (amount: number, description: string) => whole(0, 1000).default(amount).describe(description);

export const settings = z.strictObject({
  floor: z
    .array(
      z.strictObject({
        colour: colour().describe('The colour of a square.'),
        picture: picture(DRAWN.piece).optional().describe('It fills the square.'),
      }),
    )
    .min(2)
    .max(MOST_FLOOR_LAYERS + 1)
    .default([{ colour: '#232a52' }, { colour: '#8f9bd8' }, { colour: '#dfe4ff' }, { colour: '#e9c46a' }])
    .describe('How the floor looks: finished, then with one layer, two, and so on.'),
  prism: picture(DRAWN.piece)
    .optional()
    .describe("The special that five in a line makes. Default: a ball of the kinds' colours."),
  specials: specialPictures().describe(
    "For each other special, a picture that is drawn over its piece, in place of the kit's marks.",
  ),
  fixtures: z
    .partialRecord(z.enum(FIXTURES), picture(DRAWN.piece))
    .optional()
    .describe("Pictures in place of the kit's own. Each fills a square, and a conveyor's points right."),
  homing: homing().describe(
    'Whether a block of four, two by two, is a match, and makes a homing special. Default: no.',
  ),
  finale: z
    .array(z.enum(SPECIALS))
    .min(1)
    .optional()
    .describe('At a win, each spare move becomes one of these specials, and all go off. Default: no finale.'),
  starsFrom: starsFrom().describe("What a level's stars count: the score, or the moves to spare. Default: score."),
  offers: z
    .strictObject({
      difficulties: z.array(z.enum(DIFFICULTIES)).min(1).optional().describe('Default: all four.'),
      modes: z
        .array(z.enum(MODES))
        .min(1)
        .optional()
        .describe('With ["classic"], boards are always as drawn. Default: all four.'),
    })
    .optional()
    .describe('What a player may choose from. A choice of one is not shown.'),
  badgeChance: whole(0, 100).default(3).describe('How many new pieces in a hundred have a badge.'),
  inOrder: z.boolean().default(true).describe('Whether each level is locked until the one before is won.'),
  daily: z.boolean().default(false).describe('Whether there is a daily board.'),
  points: z
    .strictObject({
      piece: points(10, 'For each piece cleared.'),
      cascade: points(5, 'More for each piece, for each fall that came before it in the move.'),
      layer: points(20, 'For each layer of floor or cover.'),
      special: points(60, 'For making a special.'),
      spareMove: points(250, 'For each move left at a win.'),
    })
    .prefault({})
    .describe('What is scored.'),
  difficulties: z
    .strictObject({
      relaxed: difficulty('Relaxed', 150, 0),
      normal: difficulty('Normal', 100, 100),
      hard: difficulty('Hard', 82, 150),
      expert: difficulty('Expert', 68, 200),
    })
    .prefault({})
    .describe('The difficulties that a player chooses from.'),
  modes: z
    .strictObject({
      extraKindAt: whole(1, 1000)
        .default(150)
        .describe('A board grown to this many squares has one more kind, if the game has one.'),
      large: z
        .strictObject({
          size: whole(100, 400).default(135).describe("A percentage of the plan's sides."),
          moves: moves(100),
        })
        .prefault({})
        .describe('The plan, stretched.'),
      generated: z
        .strictObject({ holes: whole(0, 50).default(14).describe('The percentage that is holes.'), moves: moves(120) })
        .prefault({})
        .describe("A new shape for each deal, with the level's floors and covers on squares as hard to reach."),
      window: z
        .strictObject({
          square: whole(24, 200).default(48).describe('The least side of a square, in pixels.'),
          moves: moves(100),
        })
        .prefault({})
        .describe('The plan, stretched to fill the window, and never smaller than drawn.'),
    })
    .prefault({})
    .describe('The boards that a player may choose in place of the classic one, which is as drawn.'),
});

export type Settings = z.output<typeof settings>;
