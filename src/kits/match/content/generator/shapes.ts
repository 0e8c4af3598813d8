// The outlines of proposed boards, and the patterns in which things are laid on them. All are the same on both sides.
import type { Draws } from '../../../../core/random.ts';
import { isInOnePiece, squaresOf, straySquares } from '../../rules/plans.ts';
import { NO_FLOOR } from '../../rules/setup.ts';

export interface Outline {
  readonly width: number;
  readonly height: number;
  readonly floor: readonly number[];
}

/** How many squares lie between a square and each rim, and between it and the middle column or row. */
interface Spot {
  readonly side: number;
  readonly top: number;
  readonly foot: number;
  /** The nearer of `top` and `foot`. */
  readonly end: number;
  readonly across: number;
  readonly down: number;
}

export function spotOf({ width, height }: Pick<Outline, 'width' | 'height'>, square: number): Spot {
  const [x, top] = [square % width, Math.floor(square / width)];
  const [side, foot] = [Math.min(x, width - 1 - x), height - 1 - top];
  const end = Math.min(top, foot);
  return { side, top, foot, end, across: ((width - 1) >> 1) - side, down: ((height - 1) >> 1) - end };
}

type Cut = (spot: Spot) => boolean;

/** A board is a rectangle less one cut from each of some of these lists: at its corners, its sides, its ends and its heart. */
const CUTS: readonly Cut[][] = [
  [
    ({ side, end }) => side + end < 1,
    ({ side, end }) => side + end < 2,
    ({ side, end }) => side + end < 3,
    ({ side, end }) => side < 2 && end < 2,
    ({ side, top, foot }) => side + top < 1 || side + foot < 3,
    ({ side, top, foot }) => side + top < 3 || side + foot < 1,
    ({ side, foot }) => side + foot < 2,
    ({ side, top }) => side + top < 2,
    ({ side, foot }) => side < 1 && foot < 3,
  ],
  [({ side, down }) => side + down < 1, ({ side, down }) => side + down < 2, ({ side, down }) => side < 1 && down < 2],
  [
    ({ top, across }) => top + across < 1,
    ({ top, across }) => top + across < 2,
    ({ foot, across }) => foot + across < 2,
    ({ end, across }) => end + across < 1,
    ({ foot, across }) => foot < 2 && across < 1,
  ],
  [({ across, down }) => across + down < 1, ({ across, down }) => across === 2 && down === 0],
];
/** How often in ten each list is cut from. */
const CUT_CHANCES = [8, 3, 3, 2];

/** The least share of its rectangle that a board keeps. Narrow ways make a level luck, and not skill. */
const FULLEST_CUT = 0.7;

export function drawOutline(random: Draws, along: number): Outline {
  for (;;) {
    const width = random.pick(along < 0.15 ? [7, 7, 8] : [7, 8, 8, 9, 9]);
    const height = random.pick(along < 0.15 ? [7, 8] : [8, 9, 9]);
    const cuts = CUTS.flatMap((list, index) => (random.chance(CUT_CHANCES[index], 10) ? [random.pick(list)] : []));
    const floor = Array.from({ length: width * height }, (_, square) =>
      cuts.some((cut) => cut(spotOf({ width, height }, square))) ? NO_FLOOR : 0,
    );
    const outline = { width, height, floor };
    const isFull = squaresOf(outline).length >= FULLEST_CUT * floor.length;
    if (isFull && straySquares(outline).length === 0 && isInOnePiece(outline)) return outline;
  }
}

/** A pattern ranks squares, and is laid a whole rank at a time, from the lowest. */
export type Pattern = (spot: Spot) => number;

/** Solid areas, which suit floors. */
export const AREAS: readonly Pattern[] = [
  ({ across, down }) => across + down,
  ({ across, down }) => Math.max(across, down),
  ({ across, down }) => Math.min(across, down),
  ({ down }) => down,
  ({ across }) => across,
  ({ across, foot }) => across + foot,
  ({ across, top }) => Math.abs(top + across - 5),
  ({ across, down }) => Math.abs(across - down),
  ({ across, down }) => Math.abs(Math.max(across, down) - 2),
];

/** Lines and clumps, which suit covers and blockers. They keep off the top, where they would choke the board. */
export const FIGURES: readonly Pattern[] = [
  ({ foot }) => foot,
  ({ across, foot }) => across + foot,
  ({ side, foot }) => side + foot,
  ({ across, down }) => across + down,
  ({ across, down }) => Math.abs(across + down - 2),
  ({ across, down }) => Math.abs(across - down),
  ({ across, foot }) => Math.abs(foot - across - 1),
  ({ side, foot }) => Math.abs(foot - side - 1),
  ({ side, foot }) => side + Math.max(0, foot - 4),
  ({ across, foot }) => (across % 2) * 3 + (foot >> 1),
  ({ across, foot }) => ((across + foot) % 2) * 4 + foot,
];

/** The whole ranks of a pattern that come nearest to `wanted` squares, and at least one. */
export function laid(outline: Outline, squares: readonly number[], pattern: Pattern, wanted: number): number[] {
  const ranks = [...Map.groupBy(squares, (square) => pattern(spotOf(outline, square)))].sort(
    ([one], [other]) => one - other,
  );
  const taken: number[] = [];
  for (const [, rank] of ranks) {
    if (taken.length > 0 && taken.length + rank.length / 2 > wanted) break;
    taken.push(...rank);
  }
  return taken;
}
