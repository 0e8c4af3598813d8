// Reads a drawn plan and its legend into what the rules use.
import { own } from '../../../core/data.ts';
import { SPECIALS } from '../rules/piece.ts';
import { type Filling, type Mark, NO_FLOOR, type Plan } from '../rules/setup.ts';
import type { Filled, Meaning } from './legend.ts';

export const HOLE = '.';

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

export const meaningOfSign = (sign: string): Meaning => ({ floor: sign === HOLE ? NO_FLOOR : Number(sign) });

export const coverIdOf = ({ cover, blocker, item }: Filled): string | undefined => cover ?? blocker ?? item;

/** By square. */
export const meaningsOf = ({ plan, legend }: Drawing): Meaning[] =>
  plan
    .flatMap((row) => [...row])
    .map((sign) => (isFixedSign(sign) ? meaningOfSign(sign) : (own(legend, sign) ?? { floor: 0 })));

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
