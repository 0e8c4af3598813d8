// Finds the variants of a rule that are alike: the same but for which objects, layers, movements and direction they name.
// The optimiser decides the same for all of those, so only the first need be planned and written out.
import { type Cell, type ObjectSet, STILL, type Variant } from '../ir.ts';
import type { Facts } from './facts.ts';
import { commonness } from './routine.ts';
import { SMALL_LAYER } from './steps.ts';

/** What a variant names, in reading order. In variants that are alike, the same places play the same parts. */
export interface Operands {
  /** Each of one object. */
  singles: ObjectSet[];
  movements: number[];
}

export class Likeness {
  /** The rule's properties that are not split. Every variant has the same. */
  private readonly properties: ObjectSet[] = [];
  private readonly traits: number[] = [];
  private readonly kinds = new Map<string, number>();

  constructor(
    first: Variant,
    private readonly facts: Facts,
  ) {
    this.operandsOf(first, this.properties);
  }

  operandsOf({ rows }: Variant, properties?: ObjectSet[]): Operands {
    const operands: Operands = { singles: [], movements: [] };
    for (const row of rows) for (const run of row) for (const cell of run) this.addCell(cell, operands, properties);
    return operands;
  }

  /** The same for two variants only if they are alike. It holds all that the optimiser asks of operands. */
  keyOf({ direction, isReversed, rows }: Variant, { singles, movements }: Operands): string {
    const { layerOf, frequency } = this.facts;
    const hasLength = rows.some((row) => row.length > 1 || row[0].length > 1);
    const codes = [hasLength ? 0 : direction, Number(isReversed), singles.length];
    for (let index = 0; index < singles.length; index++) {
      const object = singles[index].objects[0];
      let [first, lower, rarer] = [index, 0, 0];
      for (let other = singles.length - 1; other >= 0; other--) {
        const that = singles[other].objects[0];
        if (that === object) first = other;
        if (layerOf[that] < layerOf[object]) lower++;
        if (frequency[that] < frequency[object]) rarer++;
      }
      codes.push(this.traitsOf(object), first, lower, rarer);
    }
    for (const movement of movements) codes.push(movement === STILL ? 0 : movements.indexOf(movement) + 1);
    return String.fromCharCode.apply(null, codes);
  }

  private addCell({ test, rewrite }: Cell, operands: Operands, properties: ObjectSet[] | undefined): void {
    addSets(test.has, operands, properties);
    addSets(test.lacks, operands, properties);
    for (const { movement } of test.movements) operands.movements.push(movement);
    if (!rewrite) return;
    addSets(rewrite.remove, operands, properties);
    for (const object of rewrite.add) operands.singles.push(this.facts.objects[object]);
    for (const { movement } of rewrite.set) operands.movements.push(movement);
  }

  /** A number for how an object stands to its layer, and to the rule's properties. */
  private traitsOf(object: number): number {
    if (this.traits[object] !== undefined) return this.traits[object];
    const { facts, kinds } = this;
    const layer = facts.layerOf[object];
    const traits = this.properties.map((set) => [
      set.objects.includes(object),
      set.objects.some((member) => facts.layerOf[member] === layer) ? layer : layer < facts.layerOf[set.objects[0]],
      Math.sign(facts.frequency[object] - commonness(set, facts)),
    ]);
    const kind = `${[facts.movingLayers.has(layer), facts.layers[layer].objects.length > SMALL_LAYER, traits]}`;
    this.traits[object] = kinds.get(kind) ?? kinds.set(kind, kinds.size).size - 1;
    return this.traits[object];
  }
}

function addSets(sets: ObjectSet[], { singles }: Operands, properties: ObjectSet[] | undefined): void {
  for (const set of sets) {
    if (set.objects.length === 1) singles.push(set);
    else properties?.push(set);
  }
}
