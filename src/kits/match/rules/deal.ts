// Lays a board out from its plan, and deals its pieces.
import type { Draws } from '../../../core/random.ts';
import { HOLE } from './piece.ts';
import { generatePlan } from './plans.ts';
import { NO_FLOOR, type Plan, type Setup } from './setup.ts';
import { dealKinds, isReady } from './shuffle.ts';
import { filled } from './spawning.ts';
import { copy, type State } from './state.ts';
import { countsFor, recount } from './tallies.ts';

/** A shuffle would move the pieces that a plan has placed, so such a board is dealt this often in search of a move. */
const MOST_DEALS = 50;

/** Built by pushing, which gives the packed lists that V8 reads fastest. */
function listOf(length: number, item: (index: number) => number): number[] {
  const list: number[] = [];
  for (let index = 0; index < length; index++) list.push(item(index));
  return list;
}

/** A board with all that its plan says, and every other piece of the first kind. */
export function lay(setup: Setup, plan: Plan): State {
  const { floor, covered, marks = [] } = plan;
  const pieces = listOf(floor.length, (at) =>
    floor[at] === NO_FLOOR ? HOLE : filled(setup, 0, { cover: covered[at] }),
  );
  for (const mark of marks) pieces[mark.square] = filled(setup, 0, { ...mark, cover: covered[mark.square] });
  const state = copy({
    setup,
    width: plan.width,
    height: plan.height,
    pieces,
    serials: listOf(floor.length, (square) => (floor[square] === NO_FLOOR ? -1 : square)),
    floor: listOf(floor.length, (square) => floor[square]),
    coversLeft: 0,
    nextSerial: floor.length,
    moves: setup.moves,
    score: 0,
    floorLeft: floor.reduce((sum, layers) => sum + Math.max(0, layers), 0),
    counts: listOf(countsFor(setup), () => 0),
    purse: setup.currencies.map(() => 0),
    badgeChance: setup.badgeChance,
    boons: setup.boons.map(({ uses }) => uses),
    boonsForbidden: false,
  });
  recount(state);
  return state;
}

export function deal(setup: Setup, random: Draws): State {
  const plan = setup.holes === undefined ? setup.plan : generatePlan(setup.plan, setup.holes, random);
  const state = lay(setup, plan);
  const chosen = (plan.marks ?? []).filter(({ kind }) => kind !== undefined).map(({ square }) => square);
  dealKinds(state, random, chosen);
  for (let deals = 1; plan.marks && deals < MOST_DEALS && !isReady(state); deals++) dealKinds(state, random, chosen);
  return state;
}
