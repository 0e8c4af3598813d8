// What a letter in a plan can stand for, and how a drawn plan is read.
import { z } from 'zod';
import { reference, whole } from '../../../content/fields.ts';
import { own } from '../../../core/data.ts';
import { MOST_COVER_LAYERS, SPECIALS } from '../rules/piece.ts';
import { type Filling, type Mark, NO_FLOOR, type Plan } from '../rules/setup.ts';
import { MOST_FLOOR_LAYERS } from './settings.ts';

export const HOLE = '.';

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

export interface Drawing {
  readonly plan: readonly string[];
  readonly legend: Readonly<Record<string, Meaning>>;
}

/** The ids that a plan's numbers count along: the level's kinds, and the game's covers, blockers and items. */
export interface Lists {
  readonly kinds: readonly string[];
  readonly covers: readonly string[];
}

/** Whether a character means the same in every plan. */
export const isFixedSign = (sign: string): boolean => sign === HOLE || /^\d$/.test(sign);

export const coverIdOf = ({ cover, blocker, item }: Filled): string | undefined => cover ?? blocker ?? item;

/** By square. */
export const meaningsOf = ({ plan, legend }: Drawing): Meaning[] =>
  plan
    .flatMap((row) => [...row])
    .map((sign) =>
      isFixedSign(sign) ? { floor: sign === HOLE ? NO_FLOOR : Number(sign) } : (own(legend, sign) ?? { floor: 0 }),
    );

/** The squares that have one end of the portals with this number. */
export const endsOf = (meanings: readonly Meaning[], end: 'portalIn' | 'portalOut', number: number): number[] =>
  meanings.flatMap((each, square) => (each[end] === number ? [square] : []));

function fillingOf(filled: Filled, { kinds, covers }: Lists): Filling {
  const { kind, special, layers } = filled;
  return {
    kind: kind === undefined ? undefined : kinds.indexOf(kind),
    special: special && SPECIALS.indexOf(special) + 1,
    cover: covers.indexOf(coverIdOf(filled) ?? '') + 1 || undefined,
    layers,
  };
}

/** Whether there is no square anywhere beneath this one. */
export const isAtFoot = (meanings: readonly Meaning[], width: number, square: number): boolean =>
  meanings.every(({ floor }, other) => other <= square || (other - square) % width !== 0 || floor === NO_FLOOR);

function marksOf(meanings: readonly Meaning[], width: number, lists: Lists): Mark[] {
  const needsExits = meanings.some(({ item, spawns }) => item ?? spawns?.item) && !meanings.some(({ exit }) => exit);
  return meanings.flatMap((each, square) => {
    const { floor, exit, spawns, portalIn, conveyor } = each;
    const isExit = exit ?? (needsExits && floor !== NO_FLOOR && !portalIn && isAtFoot(meanings, width, square));
    const mark: Omit<Mark, 'square'> & Filling = {
      ...fillingOf(each, lists),
      cover: undefined,
      exit: isExit || undefined,
      spawns: spawns && { ...fillingOf(spawns, lists), chance: spawns.chance ?? 100, most: spawns.most },
      portalTo:
        portalIn && endsOf(meanings, 'portalOut', portalIn)[endsOf(meanings, 'portalIn', portalIn).indexOf(square)],
      conveyor,
    };
    return Object.values(mark).some((value) => value !== undefined) ? [{ square, ...mark }] : [];
  });
}

export function planOf(drawing: Drawing, lists: Lists = { kinds: [], covers: [] }): Plan {
  const meanings = meaningsOf(drawing);
  const width = [...drawing.plan[0]].length;
  const marks = marksOf(meanings, width, lists);
  return {
    width,
    height: drawing.plan.length,
    floor: meanings.map(({ floor }) => floor),
    covered: meanings.map((each) => fillingOf(each, lists).cover ?? 0),
    ...(marks.length > 0 && { marks }),
  };
}
