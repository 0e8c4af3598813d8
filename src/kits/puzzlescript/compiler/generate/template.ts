// The code of a variant, with holes for its constants. Variants whose code differs only in the holes share a function.
import type { ObjectSet } from '../ir.ts';
import type { Plane } from '../optimise/routine.ts';
import { MOVEMENT_NAMES, type Symbols } from './symbols.ts';
import { typed } from './text.ts';

/** A hole that becomes a parameter is named after its kind. */
type Kind = 'direction' | 'movement' | 'layer' | 'object' | 'change';

/** The kind of each hole of a template, and what one variant puts in it. */
export interface Filling {
  readonly kinds: Kind[];
  readonly values: string[];
}

export class Holes implements Filling {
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
    return this.add('layer', this.symbols.layers[layer]);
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
  argumentsOf(holes: Filling): string[];
}

/** A hole that all the uses fill alike is written in. Holes that vary together make one parameter. */
export function share(template: string, uses: Filling[]): Shared {
  const [{ kinds, values }] = uses;
  const names: string[] = [];
  const varying: number[] = [];
  const parameters: string[] = [];
  const fillings = values.map((value, hole) => {
    if (uses.every((use) => use.values[hole] === value)) return value;
    const twin = varying.findIndex((other) => uses.every((use) => use.values[other] === use.values[hole]));
    if (twin >= 0) return names[twin];
    const kind = kinds[hole];
    const earlier = varying.filter((other) => kinds[other] === kind).length;
    const name = earlier === 0 ? kind : `${kind}${earlier + 1}`;
    names.push(name);
    varying.push(hole);
    parameters.push(name + typed(kind === 'change' ? 'Change' : 'number'));
    return name;
  });
  return {
    parameters,
    body: template.replace(/§(\d+)§/g, (_, hole) => fillings[hole]).split('\n'),
    argumentsOf: (holes) => varying.map((hole) => holes.values[hole]),
  };
}
