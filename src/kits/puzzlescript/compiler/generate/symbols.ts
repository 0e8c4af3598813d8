// Gives every plane a name that is safe in code, and decides which properties get a plane of their own.
import * as constants from '../../rules/runtime/constants.ts';
import type { ObjectSet } from '../ir.ts';
import type { Facts } from '../optimise/facts.ts';
import type { Plane } from '../optimise/routine.ts';

export const MOVEMENT_NAMES = ['STILL', 'UP', 'DOWN', 'LEFT', 'RIGHT', 'ACTION', 'MOVING'];

/** Everything else in generated code starts with a small letter. */
const RESERVED = [
  ...Object.keys(constants),
  ...'Board Catalogue Change Group Loop Program Inside Math Infinity NaN Object Promise'.split(' '),
];

export const layerName = (layer: number): string => `Layer${layer + 1}`;

const keyOf = (objects: number[]): string => objects.toSorted((a, b) => a - b).join();

export class Symbols {
  /** By object. */
  readonly objects: string[];
  readonly layers: string[];
  /** Those with planes of their own, in order. */
  readonly properties: { name: string; members: string[] }[] = [];
  /** Properties with the same members as something else, and what that is. */
  readonly aliases: { name: string; meaning: string }[] = [];
  private readonly taken = new Set(RESERVED);
  /** By stem: the last number put after it. Names in another script all have the same stem. */
  private readonly counts = new Map<string, number>();
  private readonly bySet = new Map<ObjectSet, string>();
  private readonly movements: string[] = [];
  private readonly byMembers = new Map<string, string>();

  constructor({ objects, layers }: Facts) {
    for (const [layer, set] of layers.entries()) {
      this.taken.add(layerName(layer));
      this.bySet.set(set, layerName(layer));
      this.byMembers.set(keyOf(set.objects), layerName(layer));
    }
    this.layers = layers.map((_, layer) => layerName(layer));
    this.objects = objects.map(({ name }) => this.coin(name, 'Object'));
  }

  ofSet(set: ObjectSet): string {
    let name = this.bySet.get(set);
    if (name === undefined) {
      name = set.objects.length === 1 ? this.objects[set.objects[0]] : this.declare(set);
      this.bySet.set(set, name);
    }
    return name;
  }

  ofPlane(plane: Plane): string {
    if ('objects' in plane) return this.ofSet(plane);
    const index = plane.layer * MOVEMENT_NAMES.length + plane.movement;
    this.movements[index] ??= `${this.layers[plane.layer]} + ${MOVEMENT_NAMES[plane.movement]}`;
    return this.movements[index];
  }

  private declare(set: ObjectSet): string {
    const name = this.coin(set.name, 'Property');
    const meaning = this.byMembers.get(keyOf(set.objects));
    if (meaning) {
      this.aliases.push({ name, meaning });
    } else {
      this.properties.push({ name, members: set.objects.map((object) => this.objects[object]) });
      this.byMembers.set(keyOf(set.objects), name);
    }
    return name;
  }

  /** Only ASCII letters, digits and `_` survive, after a capital. */
  private coin(spelling: string, fallback: string): string {
    const plain = spelling.normalize('NFD').replace(/\W/g, '').slice(0, 60);
    const stem = /^[a-z]/i.test(plain) ? plain[0].toUpperCase() + plain.slice(1) : fallback + plain;
    let name = stem;
    let count = this.counts.get(stem) ?? 1;
    while (this.taken.has(name)) name = `${stem}_${++count}`;
    this.counts.set(stem, count);
    this.taken.add(name);
    return name;
  }
}
