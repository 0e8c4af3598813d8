// Writes each variant of a rule as a template with holes. One that is like an earlier one is not planned or written again:
// it takes that one's template, with its own operands in the holes.
import { DOWN, LEFT, UP } from '../../rules/runtime/constants.ts';
import { type ObjectSet, type Rule, STILL, type Variant } from '../ir.ts';
import type { Facts } from '../optimise/facts.ts';
import { Likeness, type Operands } from '../optimise/likeness.ts';
import { type Plane, planRoutine } from '../optimise/routine.ts';
import type { Watches } from '../optimise/watches.ts';
import { commandCode, type Hoist } from './effects.ts';
import { MOVEMENT_NAMES, type Symbols } from './symbols.ts';
import { type Filling, Holes } from './template.ts';
import { VariantWriter } from './variant.ts';

export interface WrittenVariant extends Filling, Watches {
  template: string;
}

type Reading<Value> = (operands: Operands, variant: Variant) => Value;

const drawsAtRandom = ({ rows }: Variant): boolean =>
  rows.some((row) =>
    row.some((run) => run.some(({ rewrite }) => rewrite && rewrite.pool.length + rewrite.scatter.length > 0)),
  );

/** Every variant of a rule draws, or none does. */
export const hasDraws = ({ variants }: Rule): boolean => variants.length > 0 && drawsAtRandom(variants[0]);

/** Leaves out the variants that can have no effect. */
export function writeVariants(
  rule: Rule,
  isRandom: boolean,
  facts: Facts,
  symbols: Symbols,
  hoist: Hoist,
): WrittenVariant[] {
  const commands = commandCode(rule);
  const write = (variant: Variant): WrittenVariant | undefined => {
    const routine = planRoutine(variant, rule, isRandom, facts);
    if (!routine) return undefined;
    const holes = new Holes(symbols);
    const template = new VariantWriter(routine, commands, holes, hoist).write().join('\n');
    const { needs, gains, losses } = routine;
    return { template, kinds: holes.kinds, values: holes.values, needs, gains, losses };
  };
  // The order of draws depends on more than a likeness shows.
  if (rule.variants.length < 2 || hasDraws(rule))
    return rule.variants.map(write).filter((written) => written !== undefined);

  const likeness = new Likeness(rule.variants[0], facts);
  const models = new Map<string, { written?: WrittenVariant; operands: Operands; copy?: Reading<WrittenVariant> }>();
  const all: WrittenVariant[] = [];
  for (const variant of rule.variants) {
    const operands = likeness.operandsOf(variant);
    const key = likeness.keyOf(variant, operands);
    const model = models.get(key);
    // A hoisted change holds objects that are in no hole.
    if (!model || model.written?.kinds.includes('change')) {
      const written = write(variant);
      models.set(key, { written, operands });
      if (written) all.push(written);
    } else if (model.written) {
      model.copy ??= copier(model.written, model.operands, facts, symbols);
      all.push(model.copy(operands, variant));
    }
  }
  return all;
}

/** Finds the operand that each hole and plane of a model came from, so that another variant's can take its place. */
function copier(
  model: WrittenVariant,
  { singles, movements }: Operands,
  facts: Facts,
  symbols: Symbols,
): Reading<WrittenVariant> {
  const objectAt = (operands: Operands, index: number) => operands.singles[index].objects[0];
  const layerFrom = (layer: number): Reading<number> => {
    const index = singles.findIndex((set) => set.layer === layer);
    return index < 0 ? () => layer : (operands) => facts.layerOf[objectAt(operands, index)];
  };
  const movementFrom = (movement: number): Reading<number> => {
    const index = movement === STILL ? -1 : movements.indexOf(movement);
    return index < 0 ? () => movement : (operands) => operands.movements[index];
  };
  const setFrom = (set: ObjectSet): Reading<ObjectSet> => {
    if (set.layer !== undefined && set === facts.layers[set.layer]) {
      const layer = layerFrom(set.layer);
      return (operands, variant) => facts.layers[layer(operands, variant)];
    }
    const index = singles.indexOf(set);
    return index < 0 ? () => set : (operands) => operands.singles[index];
  };
  const planeFrom = (plane: Plane): Reading<Plane> => {
    if ('objects' in plane) return setFrom(plane);
    const [layer, movement] = [layerFrom(plane.layer), movementFrom(plane.movement)];
    return (operands, variant) => facts.movements[layer(operands, variant)][movement(operands, variant)];
  };
  const valueFrom = (value: string, hole: number): Reading<string> => {
    if (model.kinds[hole] === 'direction') return (_, variant) => MOVEMENT_NAMES[directionOf(variant)];
    if (model.kinds[hole] === 'movement') {
      const movement = movementFrom(MOVEMENT_NAMES.indexOf(value));
      return (operands, variant) => MOVEMENT_NAMES[movement(operands, variant)];
    }
    const object = singles.findIndex((set) => symbols.objects[set.objects[0]] === value);
    if (object >= 0) return (operands) => symbols.objects[objectAt(operands, object)];
    const layer = singles.findIndex((set) => symbols.layers[facts.layerOf[set.objects[0]]] === value);
    return layer < 0 ? () => value : (operands) => symbols.layers[facts.layerOf[objectAt(operands, layer)]];
  };
  const { template, kinds } = model;
  const values = model.values.map(valueFrom);
  const [needs, gains, losses] = [model.needs, model.gains, model.losses].map((planes) => planes.map(planeFrom));
  return (operands, variant) => {
    const read = <Value>(reading: Reading<Value>) => reading(operands, variant);
    return {
      template,
      kinds,
      values: values.map(read),
      needs: needs.map(read),
      gains: gains.map(read),
      losses: losses.map(read),
    };
  };
}

/** A variant that draws nothing is always turned back to the way it was written. */
const directionOf = ({ direction, isReversed }: Variant): number =>
  isReversed ? (direction === DOWN ? UP : LEFT) : direction;
