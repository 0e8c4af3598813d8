// Whether rewriting one cell of a rule can affect how the rule treats another.
import type { Test } from '../ir.ts';
import type { Facts } from './facts.ts';
import { bitOf, bitsOf, maskOf, meets } from './masks.ts';
import type { Step, Write } from './steps.ts';

/** What some writes may change: objects, and the movements of layers. */
interface Footprint {
  objects: bigint;
  layers: bigint;
}

export function footprintOf(writes: Write[], facts: Facts): Footprint {
  const wholeLayer = (object: number) => maskOf(facts.layers[facts.layerOf[object]]);
  let objects = 0n;
  let layers = 0n;
  for (const write of writes) {
    if (write.kind === 'put') {
      objects |= wholeLayer(write.object);
    } else if (write.kind === 'remove') {
      objects |= maskOf(write.set);
    } else if (write.kind === 'change') {
      for (const set of write.remove) objects |= maskOf(set);
      for (const object of [...write.add, ...write.pool]) objects |= wholeLayer(object);
      layers |= bitsOf(write.stops);
    } else if (write.kind !== 'mark') {
      layers |= bitOf(write.layer);
    }
  }
  return { objects, layers };
}

const partOf = ({ has, lacks, movements }: Test, { objects, layers }: Footprint, isAffected: boolean): Test => ({
  has: has.filter((set) => meets(maskOf(set), objects) === isAffected),
  lacks: lacks.filter((set) => meets(maskOf(set), objects) === isAffected),
  movements: movements.filter(({ layer }) => meets(bitOf(layer), layers) === isAffected),
});

/** The part of a test that writes with this footprint may spoil, and the part that they leave as it was. */
export const affected = (test: Test, footprint: Footprint): Test => partOf(test, footprint, true);
export const unaffected = (test: Test, footprint: Footprint): Test => partOf(test, footprint, false);

export const isEmpty = ({ has, lacks, movements }: Test): boolean => has.length + lacks.length + movements.length === 0;

/** What is sure to be true of a cell that a step has just rewritten. */
function outcomeOf({ test, writes }: Step, facts: Facts): Test {
  const outcome = unaffected(test, footprintOf(writes, facts));
  for (const write of writes) {
    if (write.kind === 'put') outcome.has.push(facts.objects[write.object]);
    if (write.kind === 'remove') outcome.lacks.push(write.set);
    if (write.kind === 'move') outcome.movements.push(write);
  }
  return outcome;
}

const forbids = ({ lacks }: Test, { has }: Test): boolean =>
  has.some((wanted) => lacks.some((set) => (maskOf(wanted) & ~maskOf(set)) === 0n));

const differInMovement = (a: Test, b: Test): boolean =>
  a.movements.some((one) => b.movements.some((other) => one.layer === other.layer && one.movement !== other.movement));

const differInOccupant = (a: Test, b: Test): boolean =>
  a.has.some((one) => b.has.some((other) => one.layer === other.layer && !meets(maskOf(one), maskOf(other))));

/** Whether no cell can pass both tests. */
const areExclusive = (a: Test, b: Test, { isCrowded }: Facts): boolean =>
  forbids(a, b) || forbids(b, a) || differInMovement(a, b) || (!isCrowded && differInOccupant(a, b));

/** Whether a cell no longer passes its test once it is rewritten. */
export const spendsItself = (step: Step, facts: Facts): boolean =>
  step.writes.length > 0 && areExclusive(outcomeOf(step, facts), step.test, facts);

/**
 * Whether the matches of a row can be rewritten in any order, each as soon as it is found. Two matches can share a cell,
 * which plays one step in the first and another in the second. That is harmless if the first step writes nothing that
 * the second reads or writes. Failing that, it must be impossible, both before the first step's rewrite and after.
 */
export function areIndependent(steps: Step[], facts: Facts): boolean {
  const footprints = steps.map(({ writes }) => footprintOf(writes, facts));
  return steps.every((writer, first) => {
    if (writer.writes.length === 0) return true;
    const footprint = footprints[first];
    return steps.every(({ test }, second) => {
      if (first === second) return true;
      const { objects, layers } = footprints[second];
      const isApart =
        !meets(footprint.objects, objects) && !meets(footprint.layers, layers) && isEmpty(affected(test, footprint));
      return isApart || (areExclusive(writer.test, test, facts) && areExclusive(outcomeOf(writer, facts), test, facts));
    });
  });
}
