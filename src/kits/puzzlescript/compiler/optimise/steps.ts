// Reduces the rewrite of a cell to the fewest writes. No write undoes another, so a cell has changed exactly when one of
// them changes something.
import { type Cell, type ObjectSet, type Rewrite, STILL, type Test } from '../ir.ts';
import { crowds, type Facts } from './facts.ts';

export type Write =
  | { kind: 'put'; object: number }
  | { kind: 'remove'; set: ObjectSet }
  /** Several things at once. The drawn object's layer is stopped, if `stops` has it. */
  | { kind: 'change'; remove: ObjectSet[]; add: number[]; pool: number[]; stops: number[] }
  | { kind: 'move'; layer: number; movement: number }
  | { kind: 'cancel'; layer: number; movement: number }
  | { kind: 'scatter'; layer: number }
  | { kind: 'mark'; layers: number[] };

/** A cell of a rule, ready to be turned into code. */
export interface Step {
  test: Test;
  writes: Write[];
}

/** In a layer with more objects than this, naming the one that goes is quicker than letting `put` look for it. */
export const SMALL_LAYER = 8;

export const drawsAtRandom = ({ writes }: Step): boolean =>
  writes.some((write) => write.kind === 'scatter' || (write.kind === 'change' && write.pool.length > 0));

/** Leaves out what always holds. Returns nothing for a test that never does. */
export function simplifyTest(test: Test, { movingLayers }: Facts): Test | undefined {
  if (test.movements.some(({ layer, movement }) => movement !== STILL && !movingLayers.has(layer))) return undefined;
  return {
    has: test.has,
    lacks: test.lacks,
    movements: test.movements.filter(({ layer }) => movingLayers.has(layer)),
  };
}

/** `known` is the part of the cell's test that is sure to hold still when it is rewritten. */
export function writesOf({ rewrite }: Cell, known: Test, isRigid: boolean, facts: Facts): Write[] {
  if (!rewrite) return [];
  const writes = [...objectWrites(rewrite, known, facts), ...movementWrites(rewrite, known, facts)];
  if (isRigid && rewrite.touched.length > 0) writes.push({ kind: 'mark', layers: rewrite.touched });
  return writes;
}

function objectWrites(rewrite: Rewrite, known: Test, facts: Facts): Write[] {
  const { add, pool, clearLayers } = rewrite;
  const { layerOf, layers, isCrowded } = facts;
  const remove = rewrite.remove.filter((set) => !known.lacks.includes(set));
  if (
    pool.length > 0 ||
    crowds(rewrite, layerOf) ||
    remove.some((set) => add.some((object) => set.objects.includes(object)))
  ) {
    const moved = [...rewrite.set.map(({ layer }) => layer), ...rewrite.scatter];
    const poolLayers = [...new Set(pool.map((object) => layerOf[object]))];
    const stops = poolLayers.filter((layer) => facts.movingLayers.has(layer) && !moved.includes(layer));
    return [{ kind: 'change', remove: [...remove, ...clearLayers.map((layer) => layers[layer])], add, pool, stops }];
  }
  const writes = remove.map((set): Write => ({ kind: 'remove', set }));
  for (const layer of clearLayers) {
    const occupant = isCrowded ? undefined : known.has.find((set) => set.layer === layer);
    const object = add.find((added) => layerOf[added] === layer);
    if (object === undefined) {
      writes.push({ kind: 'remove', set: occupant ?? layers[layer] });
    } else if (occupant?.objects.length !== 1 || occupant.objects[0] !== object) {
      const isNamed = occupant && layers[layer].objects.length > SMALL_LAYER && !occupant.objects.includes(object);
      if (isNamed) writes.push({ kind: 'remove', set: occupant });
      writes.push({ kind: 'put', object });
    }
  }
  return writes;
}

function movementWrites({ touched, cancel, set, scatter }: Rewrite, known: Test, facts: Facts): Write[] {
  const writes: Write[] = [];
  const knownOn = (layer: number) => known.movements.find((test) => test.layer === layer)?.movement;
  for (const layer of touched) {
    if (!facts.movingLayers.has(layer) || scatter.includes(layer)) continue;
    const movement = set.findLast((given) => given.layer === layer)?.movement ?? STILL;
    if (knownOn(layer) !== movement) writes.push({ kind: 'move', layer, movement });
  }
  for (const { layer, movement } of cancel) {
    if (touched.includes(layer)) continue;
    writes.push(
      knownOn(layer) === movement ? { kind: 'move', layer, movement: STILL } : { kind: 'cancel', layer, movement },
    );
  }
  for (const layer of scatter) writes.push({ kind: 'scatter', layer });
  return writes;
}
