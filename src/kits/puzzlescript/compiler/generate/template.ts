// The code of a variant, with holes for its constants. Variants whose code differs only in the holes share a function.
import type { ObjectSet } from '../ir.ts';
import type { Plane } from '../optimise/routine.ts';
import { layerName, MOVEMENT_NAMES, type Symbols } from './symbols.ts';
import { typed } from './text.ts';

/** A hole that becomes a parameter is named after its kind. */
type Kind = 'direction' | 'movement' | 'layer' | 'object' | 'change';

export class Holes {
  readonly kinds: Kind[] = [];
  readonly values: string[] = [];

  constructor(readonly symbols: Symbols) {}

  add(kind: Kind, value: string): string {
    this.kinds.push(kind);
    return `§${this.values.push(value) - 1}§`;
  }

  object(object: number): string {
    return this.add('object', this.symbols.objects[object]);
  }

  set(set: ObjectSet): string {
    return this.add('object', this.symbols.ofSet(set));
  }

  layer(layer: number): string {
    return this.add('layer', layerName(layer));
  }

  movement(movement: number): string {
    return this.add('movement', MOVEMENT_NAMES[movement]);
  }

  plane(plane: Plane): string {
    return 'objects' in plane ? this.set(plane) : `${this.layer(plane.layer)} + ${this.movement(plane.movement)}`;
  }
}

interface Shared {
  parameters: string[];
  body: string[];
  argumentsOf(holes: Holes): string[];
}

/** A hole that all the uses fill alike is written in. Holes that vary together make one parameter. */
export function share(template: string, uses: Holes[]): Shared {
  const [{ kinds, values }] = uses;
  const names = new Map<string, string>();
  const varying: number[] = [];
  const parameters: string[] = [];
  const fillings = values.map((value, hole) => {
    if (uses.every((use) => use.values[hole] === value)) return value;
    const column = uses.map((use) => use.values[hole]).join();
    let name = names.get(column);
    if (name === undefined) {
      const kind = kinds[hole];
      const earlier = varying.filter((other) => kinds[other] === kind).length;
      name = earlier === 0 ? kind : `${kind}${earlier + 1}`;
      names.set(column, name);
      varying.push(hole);
      parameters.push(name + typed(kind === 'change' ? 'Change' : 'number'));
    }
    return name;
  });
  return {
    parameters,
    body: template.replace(/§(\d+)§/g, (_, hole) => fillings[hole]).split('\n'),
    argumentsOf: (holes) => varying.map((hole) => holes.values[hole]),
  };
}
