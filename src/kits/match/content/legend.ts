// What a letter in a plan can stand for.
import { z } from 'zod';
import { reference, whole } from '../../../content/fields.ts';
import { MOST_COVER_LAYERS, SPECIALS } from '../rules/piece.ts';
import { MOST_FLOOR_LAYERS } from './settings.ts';

const filling = {
  kind: reference('kinds').optional().describe('The kind of the piece. Default: any, by chance.'),
  special: z.enum(SPECIALS).optional().describe('The special that the piece is.'),
  cover: reference('covers').optional().describe('What lies over the piece.'),
  blocker: reference('blockers').optional().describe('A blocker, in place of a piece.'),
  item: reference('items').optional().describe('An item, in place of a piece.'),
  layers: whole(1, MOST_COVER_LAYERS).optional().describe("The cover's or blocker's layers. Default: all that it has."),
};

const portal = () => whole(1, 99).optional();

export const meaning = z.strictObject({
  floor: whole(0, MOST_FLOOR_LAYERS).default(0).describe('The layers of floor there.'),
  ...filling,
  exit: z
    .boolean()
    .optional()
    .describe('Whether items leave here. Default: at the foot of every column, if none says so.'),
  spawns: z
    .strictObject({
      ...filling,
      chance: whole(1, 100).optional().describe('How many new pieces in a hundred it is. Default: all.'),
      most: whole(1, 99).optional().describe('It gives no cover, blocker or item while the board has this many of it.'),
    })
    .optional()
    .describe('Makes the square a spawner: new pieces enter here, and this is what some are. {} gives plain ones.'),
  portalIn: portal().describe('A piece that falls from here comes out at the "portalOut" with the same number.'),
  portalOut: portal().describe('Where a number is on several squares, ins and outs are paired in reading order.'),
  conveyor: z
    .enum(['up', 'right', 'down', 'left'])
    .optional()
    .describe('The way that the piece is carried after each swap.'),
});

export type Meaning = z.output<typeof meaning>;
export type Filled = Pick<Meaning, keyof typeof filling>;
