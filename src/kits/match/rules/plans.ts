// The shapes of boards: what makes one playable, and how one is stretched to another size or made anew.
import type { Draws } from '../../../core/random.ts';
import { NO_FLOOR, type Plan } from './setup.ts';

type Shape = Pick<Plan, 'width' | 'height' | 'floor'>;

/** Across and down, as steps of x and y. */
const WAYS = [
  [1, 0],
  [0, 1],
];

const has = ({ width, height, floor }: Shape, x: number, y: number): boolean =>
  x >= 0 && x < width && y >= 0 && y < height && floor[y * width + x] !== NO_FLOOR;

export function squaresOf({ floor }: Shape): number[] {
  const squares: number[] = [];
  for (let square = 0; square < floor.length; square++) if (floor[square] !== NO_FLOOR) squares.push(square);
  return squares;
}

/** Above, left, right and below, as far as they are on the board. */
export function neighboursOf(shape: Shape, square: number): number[] {
  const { width } = shape;
  const x = square % width;
  const y = (square - x) / width;
  const found: number[] = [];
  if (has(shape, x, y - 1)) found.push(square - width);
  if (has(shape, x - 1, y)) found.push(square - 1);
  if (has(shape, x + 1, y)) found.push(square + 1);
  if (has(shape, x, y + 1)) found.push(square + width);
  return found;
}

function linesOf(shape: Shape): number[][] {
  const lines: number[][] = [];
  for (const square of squaresOf(shape)) {
    const x = square % shape.width;
    const y = (square - x) / shape.width;
    for (const [across, down] of WAYS) {
      if (!has(shape, x + across, y + down) || !has(shape, x + 2 * across, y + 2 * down)) continue;
      const step = across + down * shape.width;
      lines.push([square, square + step, square + 2 * step]);
    }
  }
  return lines;
}

/** The squares that lie on no line of three, so that no match could ever work their floor. */
export function straySquares(shape: Shape): number[] {
  const onLine = shape.floor.map(() => false);
  for (const line of linesOf(shape)) for (const square of line) onLine[square] = true;
  return squaresOf(shape).filter((square) => !onLine[square]);
}

/** Where a move could be: three `alike` squares, of which the last is swapped into the `gap` to make a line. */
interface Opening {
  alike: number[];
  gap: number;
}

export function openingsOf(shape: Shape): Opening[] {
  const openings: Opening[] = [];
  for (const line of linesOf(shape)) {
    for (const gap of line) {
      for (const beside of neighboursOf(shape, gap)) {
        if (!line.includes(beside))
          openings.push({ alike: line.filter((square) => square !== gap).concat(beside), gap });
      }
    }
  }
  return openings;
}

export function isInOnePiece(shape: Shape): boolean {
  const squares = squaresOf(shape);
  const reached = new Set(squares.slice(0, 1));
  reached.forEach((square) => {
    for (const next of neighboursOf(shape, square)) reached.add(next);
  });
  return reached.size === squares.length;
}

/** The plan at a size no smaller, with rows and columns repeated. Lines only grow, so it stays playable. */
export function stretchPlan(plan: Plan, width: number, height: number): Plan {
  // Counted in from the nearer edge, so that a plan which is the same on both sides stays so.
  const source = (at: number, size: number, was: number): number =>
    2 * at < size ? Math.floor(((2 * at + 1) * was) / (2 * size)) : was - 1 - source(size - 1 - at, size, was);
  const squares: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      squares.push(source(y, height, plan.height) * plan.width + source(x, width, plan.width));
    }
  }
  return { width, height, floor: squares.map((at) => plan.floor[at]), covered: squares.map((at) => plan.covered[at]) };
}

const mirrorOf = (square: number, width: number): number => square + width - 1 - 2 * (square % width);

/** The squares from the hardest to reach to the easiest, which lie on the most lines. Chance orders those much alike. */
function byReach(shape: Shape, squares: readonly number[], random: Draws): number[] {
  const reach = shape.floor.map(() => random.below(12));
  for (const line of linesOf(shape)) for (const square of line) reach[square] += 8;
  return squares.slice().sort((one, other) => reach[one] - reach[other] || one - other);
}

/** A shape that is the same on both sides, with about `holes` holes in a hundred squares. Its floor is finished. */
function carve(width: number, height: number, holes: number, random: Draws): Shape {
  const shape = { width, height, floor: Array.from({ length: width * height }, () => 0) };
  const half = squaresOf(shape).filter((square) => square <= mirrorOf(square, width));
  let wanted = Math.floor((half.length * holes) / 100);
  // Holes are mostly cut beside the rim or each other, which gives bays and not freckles.
  for (let tries = 4 * half.length; wanted > 0 && tries > 0; tries--) {
    const square = random.pick(half);
    const beside = neighboursOf(shape, square).length;
    if (shape.floor[square] === NO_FLOOR || !random.chance(1, [1, 1, 1, 4, 24][beside])) continue;
    shape.floor[square] = shape.floor[mirrorOf(square, width)] = NO_FLOOR;
    if (straySquares(shape).length === 0 && isInOnePiece(shape) && squaresOf(shape).length > 3) wanted--;
    else shape.floor[square] = shape.floor[mirrorOf(square, width)] = 0;
  }
  return shape;
}

/**
 * A new shape of the plan's size, with the plan's floors and covers dealt over it. Each goes to a square about as hard to
 * reach as its own, since a layer in a corner costs many more moves than one in the middle.
 */
export function generatePlan(plan: Plan, holes: number, random: Draws): Plan {
  const { width, height } = plan;
  const shape = carve(width, height, holes, random);
  const floor = shape.floor.slice();
  const covered = floor.map(() => 0);
  const samples = byReach(plan, squaresOf(plan), random);
  const half = byReach(
    shape,
    squaresOf(shape).filter((square) => square <= mirrorOf(square, width)),
    random,
  );
  half.forEach((square, index) => {
    const sample = samples[Math.floor(((index + 0.5) * samples.length) / half.length)];
    floor[square] = floor[mirrorOf(square, width)] = plan.floor[sample];
    covered[square] = covered[mirrorOf(square, width)] = plan.covered[sample];
  });
  // A deal with no floor left to work would be won before it began.
  const easiest = half[half.length - 1];
  if (!floor.some((layers) => layers > 0)) floor[easiest] = floor[mirrorOf(easiest, width)] = Math.max(...plan.floor);
  return { width, height, floor, covered };
}
