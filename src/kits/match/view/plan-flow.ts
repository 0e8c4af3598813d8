// Turns a fall by way of blockers, portals and spawners, and a move of the conveyors, into steps.
import type { Step } from '../../../stage/beats.ts';
import { aheadOf, fixturesOf, WAYS } from '../rules/fixtures.ts';
import type { Trip } from '../rules/state.ts';
import { type Grid, pieceId } from './grid.ts';
import { carry, HIDDEN_SCALE, stream, type Waypoint } from './motions.ts';

/** How far past its square's centre a piece goes out of sight, and how long it stays so, both in squares. */
const DEPTH = 0.6;
const UNSEEN = 0.8;

/** The rest of one step's way, with times counted from its start. */
function legOf(grid: Grid, { from, to }: Trip): Waypoint[] {
  const end = grid.at(to);
  const mouth = { ...grid.beside(to, 0, -DEPTH), isHidden: true };
  if (from < 0) return [{ ...end, time: 1 }];
  if (fixturesOf(grid.view.setup.plan).portalTo[from] !== to) return [{ ...end, time: grid.apart(grid.at(from), end) }];
  return [
    { ...grid.beside(from, 0, DEPTH), isHidden: true, time: 1 },
    { ...mouth, time: 1 + UNSEEN },
    { ...end, time: 2 + UNSEEN },
  ];
}

/** Each piece goes as soon as it can, but never reaches a square until the one before has had time to leave it. */
export function flowSteps(grid: Grid, steps: readonly Trip[]): Step[] {
  const ways = new Map<number, { last: Trip; way: Waypoint[] }>();
  const leftAt = new Map<number, number>();
  for (const step of steps) {
    const { serial, from, to } = step;
    const start = from < 0 ? { ...grid.beside(to, 0, -DEPTH), isHidden: true } : grid.at(from);
    const way = ways.get(serial)?.way ?? [{ ...start, time: 0 }];
    const leg = legOf(grid, step);
    const ready = way[way.length - 1].time;
    const leaves = Math.max(ready, (leftAt.get(to) ?? -1) + 1 - leg[leg.length - 1].time);
    if (leaves > ready) way.push({ ...start, time: leaves });
    for (const point of leg) way.push({ ...point, time: leaves + point.time });
    leftAt.set(from, leaves);
    ways.set(serial, { last: step, way });
  }
  return Array.from(ways.values(), ({ last: { serial, piece, to }, way }) => {
    const rest = grid.piece(piece, to);
    const enters = { ...rest, x: way[0].x, y: way[0].y, alpha: 0, scale: HIDDEN_SCALE };
    return { piece: pieceId(serial), motion: stream(rest, way, grid.unit), enters };
  });
}

/** The piece at a conveyor's end goes out of sight, and comes back at its beginning. */
export function conveyorSteps(grid: Grid, journeys: readonly Trip[]): Step[] {
  const { plan } = grid.view.setup;
  const markAt = (square: number) => plan.marks?.find((mark) => mark.square === square) ?? { square };
  const beyond = (square: number, far: number, time: number): Waypoint => {
    const [across, down] = WAYS[markAt(square).conveyor ?? 'right'];
    return { ...grid.beside(square, across * far, down * far), isHidden: true, time };
  };
  return journeys.map(({ serial, piece, from, to }) => {
    const unseen = aheadOf(plan, markAt(from)) === to ? [] : [beyond(from, 0.4, 0.38), beyond(to, -0.4, 0.62)];
    const way = [{ ...grid.at(from), time: 0 }, ...unseen, { ...grid.at(to), time: 1 }];
    return { piece: pieceId(serial), motion: carry(grid.piece(piece, to), way) };
  });
}
