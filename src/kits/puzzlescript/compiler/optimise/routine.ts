// Decides how one variant will be carried out: what to look for first, what to check again, and what wakes it.
import { DOWN, LEFT, MOVING, UP } from '../../rules/runtime/constants.ts';
import { type LayerMovement, type ObjectSet, type Rule, STILL, type Test, type Variant } from '../ir.ts';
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
  /** The planes that must hold something for it to match, the likeliest to be empty first. */
  needs: Plane[];
  gains: Plane[];
  losses: Plane[];
}

/** Returns nothing for a variant that can have no effect. */
export function planRoutine(variant: Variant, rule: Rule, isRandom: boolean, facts: Facts): Routine | undefined {
  const planned = planSteps(variant, rule.isRigid, facts);
  if (!planned) return undefined;
  const steps = planned.flat(2);
  const writes = steps.flatMap((step) => step.writes);
  if (writes.length === 0 && rule.commands.length === 0 && !isRandom) return undefined;

  const isSweep = !isRandom && planned.flat().length === 1 && writes.every(isWordWide) && areIndependent(steps, facts);
  const footprint = footprintOf(writes, facts);
  const rows = planned.map((row) =>
    row.map((run) => run.map((step) => ({ ...step, recheck: affected(step.test, footprint) }))),
  );
  // Turned back to the way it was written, a variant has the same code in all four directions. Only draws could tell.
  const isTurned = variant.isReversed && rows.every(([run]) => run.filter(drawsAtRandom).length < 2);
  if (isTurned) for (const [run] of rows) run.reverse();
  const needs = rows.flat(2).flatMap(({ test }) => requiredBy(test));
  return {
    style: isRandom ? 'offer' : isSweep ? 'sweep' : 'list',
    direction: isTurned ? (variant.direction === DOWN ? UP : LEFT) : variant.direction,
    rows,
    needs: needs.sort((a, b) => commonness(a, facts) - commonness(b, facts)),
    ...watchesOf(steps, facts),
  };
}

const isWordWide = ({ kind }: Write): boolean => kind === 'put' || kind === 'remove' || kind === 'move';

function planSteps(variant: Variant, isRigid: boolean, facts: Facts): Step[][][] | undefined {
  const rows: Step[][][] = [];
  for (const row of variant.rows) {
    // Rows may overlap, so an earlier one may have rewritten this row's cells since they were checked.
    const earlier = footprintOf(
      rows.flat(2).flatMap(({ writes }) => writes),
      facts,
    );
    const runs: Step[][] = row.map(() => []);
    for (const [index, run] of row.entries()) {
      for (const cell of run) {
        const test = simplifyTest(cell.test, facts);
        if (!test) return undefined;
        runs[index].push({ test, writes: writesOf(cell, unaffected(test, earlier), isRigid, facts) });
      }
    }
    rows.push(runs);
  }
  return rows;
}

/** The planes that a cell must be in. */
export const requiredBy = ({ has, movements }: Test): Plane[] => [
  ...movements.filter(({ movement }) => movement !== STILL),
  ...has,
];

/** The planes that a cell must not be in. */
export const forbiddenBy = ({ lacks, movements }: Test): Plane[] => [
  ...movements.filter(({ movement }) => movement === STILL).map(({ layer }) => ({ layer, movement: MOVING })),
  ...lacks,
];

/** A guess at how many cells a plane holds. Movements are the rarest, and are gone by the end of each turn. */
const commonness = (plane: Plane, { frequency }: Facts): number =>
  'objects' in plane ? plane.objects.reduce((sum, object) => sum + frequency[object], 0) : -1;

/** The changes to the board after which a variant that had nothing left to do may have something again. */
function watchesOf(steps: Step[], facts: Facts): Pick<Routine, 'gains' | 'losses'> {
  const gains = steps.flatMap(({ test }) => requiredBy(test));
  const losses = steps.flatMap(({ test }) => forbiddenBy(test));
  if (steps.some((step) => spendsItself(step, facts))) return { gains, losses };

  // It can match and change nothing, because its work is already done. So it also watches for that work being undone.
  for (const write of steps.flatMap(({ writes }) => writes)) {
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
