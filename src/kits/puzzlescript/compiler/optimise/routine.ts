// Decides how one variant will be carried out: what to look for first, what to check again, and what wakes it.
import { DOWN, LEFT, MOVING, UP } from '../../rules/runtime/constants.ts';
import { type LayerMovement, type ObjectSet, type Rule, STILL, type Test, type Variant } from '../ir.ts';
import { flatten, gather } from '../lists.ts';
import type { Facts } from './facts.ts';
import { affected, areIndependent, footprintOf, spendsItself, unaffected } from './interference.ts';
import { drawsAtRandom, type Step, simplifyTest, type Write, writesOf } from './steps.ts';

/** A set of objects, or a layer's cells with one movement or with `MOVING`. */
export type Plane = ObjectSet | LayerMovement;

export interface RoutineStep extends Step {
  /** The part of the test that rewriting an earlier candidate could have spoilt. */
  recheck: Test;
}

export interface Routine {
  /**
   * `sweep` rewrites 32 cells at a time as it finds them. `list` finds every match first, and rewrites them one by one
   * in order. `offer` is a list from which a random group draws one candidate.
   */
  style: 'sweep' | 'list' | 'offer';
  direction: number;
  /** As in the IR: each row is runs of cells, with ellipses between them. */
  rows: RoutineStep[][][];
  hasWrites: boolean;
  /** Its rows without ellipses match only in the window of `local_radius`. */
  isConfined: boolean;
  /** Its rows match only on lines where what they need has been seen. */
  mayBeUnseen: boolean;
  /**
   * Matches are found in column order, and a horizontal rule takes them in row order. With one row and no draws that
   * comes to the same, since matches in different rows of the level cannot meet.
   */
  isOrdered: boolean;
  /** The planes that must hold something for it to match, the likeliest to be empty first. */
  needs: Plane[];
  gains: Plane[];
  losses: Plane[];
}

/** Returns nothing for a variant that can have no effect. */
export function planRoutine(variant: Variant, rule: Rule, isRandom: boolean, facts: Facts): Routine | undefined {
  const rows = planSteps(variant, rule.isRigid, facts);
  if (!rows) return undefined;
  const runs = flatten(rows);
  const steps = flatten(runs);
  const writes = gather(steps, (step) => step.writes);
  const hasWrites = writes.length > 0;
  if (!hasWrites && rule.commands.length === 0 && rule.order === undefined && !isRandom) return undefined;

  const isSweep = !isRandom && runs.length === 1 && writes.every(isWordWide) && areIndependent(steps, facts);
  const footprint = footprintOf(writes, facts);
  if (!isSweep) for (const step of steps) step.recheck = affected(step.test, footprint);
  // Turned back to the way it was written, a variant has the same code in all four directions. Only draws could tell.
  const isTurned = variant.isReversed && runs.every((run) => run.filter(drawsAtRandom).length < 2);
  if (isTurned) for (const run of runs) run.reverse();
  const needs = gather(flatten(runs), ({ test }) => requiredBy(test));
  const { gains, losses } = watchesOf(steps, facts);
  return {
    style: isRandom ? 'offer' : isSweep ? 'sweep' : 'list',
    direction: isTurned ? (variant.direction === DOWN ? UP : LEFT) : variant.direction,
    rows,
    hasWrites,
    isConfined: facts.hasWindow && !rule.isGlobal,
    mayBeUnseen: facts.mayBeUnseen,
    isOrdered: isRandom || (hasWrites && (rows.length > 1 || steps.some(drawsAtRandom))),
    needs: needs.sort((a, b) => commonness(a, facts) - commonness(b, facts)),
    gains,
    losses,
  };
}

const isWordWide = ({ kind }: Write): boolean => kind === 'put' || kind === 'remove' || kind === 'move';

function planSteps(variant: Variant, isRigid: boolean, facts: Facts): RoutineStep[][][] | undefined {
  const rows: RoutineStep[][][] = [];
  const written: Write[] = [];
  for (const row of variant.rows) {
    // Rows may overlap, so an earlier one may have rewritten this row's cells since they were checked.
    const earlier = written.length > 0 ? footprintOf(written, facts) : undefined;
    const runs: RoutineStep[][] = [];
    for (const run of row) {
      const steps: RoutineStep[] = [];
      for (const cell of run) {
        const test = simplifyTest(cell.test, facts);
        if (!test) return undefined;
        const writes = writesOf(cell, earlier ? unaffected(test, earlier) : test, isRigid, facts);
        steps.push({ test, writes, recheck: test });
        written.push(...writes);
      }
      runs.push(steps);
    }
    rows.push(runs);
  }
  return rows;
}

/** The planes that a cell must be in. */
export const requiredBy = ({ has, movements }: Test): Plane[] =>
  movements.length === 0 ? has : [...movements.filter(({ movement }) => movement !== STILL), ...has];

/** The planes that a cell must not be in. */
export function forbiddenBy({ lacks, movements }: Test): Plane[] {
  const still = movements.filter(({ movement }) => movement === STILL);
  return still.length === 0 ? lacks : [...still.map(({ layer }) => ({ layer, movement: MOVING })), ...lacks];
}

/** A guess at how many cells a plane holds. Movements are the rarest, and are gone by the end of each turn. */
export const commonness = (plane: Plane, { frequency }: Facts): number =>
  'objects' in plane ? plane.objects.reduce((sum, object) => sum + frequency[object], 0) : -1;

/** The changes to the board after which a variant that had nothing left to do may have something again. */
function watchesOf(steps: Step[], facts: Facts): Pick<Routine, 'gains' | 'losses'> {
  const gains = gather(steps, ({ test }) => requiredBy(test));
  const losses = gather(steps, ({ test }) => forbiddenBy(test));
  if (steps.some((step) => spendsItself(step, facts))) return { gains, losses };

  // It can match and change nothing, because its work is already done. So it also watches for that work being undone.
  for (const write of gather(steps, ({ writes }) => writes)) {
    if (write.kind === 'put') {
      losses.push(facts.objects[write.object]);
      if (facts.isCrowded) gains.push(facts.layers[facts.layerOf[write.object]]);
    } else if (write.kind === 'remove') {
      gains.push(write.set);
    } else if (write.kind === 'change') {
      gains.push(...write.remove);
      losses.push(...write.add.map((object) => facts.objects[object]));
    } else if (write.kind === 'move' && write.movement !== STILL) {
      losses.push(write);
    } else if (write.kind === 'move' || write.kind === 'cancel') {
      gains.push({ layer: write.layer, movement: write.movement || MOVING });
    }
  }
  return { gains, losses };
}
