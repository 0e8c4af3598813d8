// Whether rewriting one cell of a rule can affect how the rule treats another.
import type { Test } from '../ir.ts';
import type { Facts } from './facts.ts';
import { isSubset, overlaps, type Step, type Write } from './steps.ts';

/** What a step may change. */
export interface Footprint {
  objects: number[];
  /** The layers whose movements it may change. */
  layers: number[];
}

export function footprintOf(writes: Write[], { layers, layerOf }: Facts): Footprint {
  const wholeLayer = (object: number) => layers[layerOf[object]].objects;
  const objectsOf = (write: Write): number[] => {
    if (write.kind === 'put') return wholeLayer(write.object);
    if (write.kind === 'remove') return write.set.objects;
    if (write.kind !== 'change') return [];
    return [...write.remove.flatMap(({ objects }) => objects), ...write.add, ...write.pool.flatMap(wholeLayer)];
  };
  const layersOf = (write: Write): number[] =>
    write.kind === 'change' ? write.stops : 'layer' in write ? [write.layer] : [];
  return { objects: writes.flatMap(objectsOf), layers: writes.flatMap(layersOf) };
}

/** The part of a test that writes with this footprint leave as it was. */
export const unaffected = ({ has, lacks, movements }: Test, { objects, layers }: Footprint): Test => ({
  has: has.filter((set) => !overlaps(set.objects, objects)),
  lacks: lacks.filter((set) => !overlaps(set.objects, objects)),
  movements: movements.filter(({ layer }) => !layers.includes(layer)),
});

/** The rest of the test. */
export const affected = ({ has, lacks, movements }: Test, { objects, layers }: Footprint): Test => ({
  has: has.filter((set) => overlaps(set.objects, objects)),
  lacks: lacks.filter((set) => overlaps(set.objects, objects)),
  movements: movements.filter(({ layer }) => layers.includes(layer)),
});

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

/** Whether no cell can pass both tests. */
function areExclusive(a: Test, b: Test, { isCrowded }: Facts): boolean {
  const forbids = ({ lacks }: Test, { has }: Test) =>
    has.some(({ objects }) => lacks.some((set) => isSubset(objects, set.objects)));
  return (
    forbids(a, b) ||
    forbids(b, a) ||
    a.movements.some((one) =>
      b.movements.some((other) => one.layer === other.layer && one.movement !== other.movement),
    ) ||
    (!isCrowded &&
      a.has.some((one) => b.has.some((other) => one.layer === other.layer && !overlaps(one.objects, other.objects))))
  );
}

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
      const meets =
        !isEmpty(affected(test, footprint)) ||
        overlaps(footprint.objects, objects) ||
        overlaps(footprint.layers, layers);
      return !meets || (areExclusive(writer.test, test, facts) && areExclusive(outcomeOf(writer, facts), test, facts));
    });
  });
}
