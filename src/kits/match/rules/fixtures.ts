// What is built into a board's squares: spawners, portals, exits and conveyors, arranged for looking up by square.
import { type Mark, NO_FLOOR, type Plan, type Setup, type Spawner } from './setup.ts';

export const NOWHERE = -1;

export interface Fixtures {
  readonly spawners: ReadonlyArray<Spawner | undefined>;
  /** By square, the other end of the portal that leads from it, and of the one that leads to it. Or `NOWHERE`. */
  readonly portalTo: readonly number[];
  readonly portalFrom: readonly number[];
  readonly exits: readonly number[];
  /** Each conveyor's squares, in the order of travel. From the last, a piece goes back to the first. */
  readonly conveyors: ReadonlyArray<readonly number[]>;
}

export const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

/** The square that a conveyor points at, if it is within the plan. */
export function aheadOf({ width, height }: Plan, { square, conveyor }: Mark): number {
  if (!conveyor) return NOWHERE;
  const x = (square % width) + WAYS[conveyor][0];
  const y = Math.floor(square / width) + WAYS[conveyor][1];
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : NOWHERE;
}

function conveyorsOf(plan: Plan, marks: readonly Mark[]): number[][] {
  const ahead = new Map<number, number>();
  for (const mark of marks) if (mark.conveyor) ahead.set(mark.square, aheadOf(plan, mark));
  const squares = Array.from(ahead.keys());
  const led = Array.from(ahead.values());
  const conveyors: number[][] = [];
  // Those with a beginning come first, so that all that remain are rings.
  for (const first of squares.filter((square) => !led.includes(square)).concat(squares)) {
    const conveyor: number[] = [];
    for (let square = first; ahead.has(square);) {
      const next = ahead.get(square) as number;
      conveyor.push(square);
      ahead.delete(square);
      square = next;
    }
    if (conveyor.length > 0) conveyors.push(conveyor);
  }
  return conveyors;
}

function arrange(plan: Plan): Fixtures {
  const { marks = [], floor } = plan;
  const spawners = floor.map((): Spawner | undefined => undefined);
  const portalTo = floor.map(() => NOWHERE);
  const portalFrom = portalTo.slice();
  for (const mark of marks) {
    spawners[mark.square] = mark.spawns;
    if (mark.portalTo === undefined) continue;
    portalTo[mark.square] = mark.portalTo;
    portalFrom[mark.portalTo] = mark.square;
  }
  const exits = marks.filter(({ exit }) => exit).map(({ square }) => square);
  return { spawners, portalTo, portalFrom, exits, conveyors: conveyorsOf(plan, marks) };
}

const arranged = new WeakMap<Plan, Fixtures>();

export function fixturesOf(plan: Plan): Fixtures {
  if (!arranged.has(plan)) arranged.set(plan, arrange(plan));
  return arranged.get(plan) as Fixtures;
}

/** The square that a piece falls to from this one: through its portal, or past any holes. Or `NOWHERE`. */
export function downstreamOf(plan: Plan, square: number): number {
  const { portalTo, portalFrom, spawners } = fixturesOf(plan);
  if (portalTo[square] !== NOWHERE) return portalTo[square];
  let below = square + plan.width;
  while (plan.floor[below] === NO_FLOOR) below += plan.width;
  return below < plan.floor.length && portalFrom[below] === NOWHERE && !spawners[below] ? below : NOWHERE;
}

export const isItem = ({ covers }: Setup, cover: number): boolean => cover > 0 && covers[cover - 1].sort === 'item';
