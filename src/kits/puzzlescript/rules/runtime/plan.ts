// The tables that the runtime works out from a program, once, and shares between all its boards.
import type { MovementSound, Seed } from './catalogue.ts';
import { MOVING, PLANES_PER_LAYER, UP } from './constants.ts';
import type { GroupOn, LoopOn, ProgramOn } from './program-shape.ts';

// A plan only passes boards along, and never looks into one.
type Group = GroupOn<object>;
type Loop = LoopOn<object>;
type Program = ProgramOn<object>;

/** The groups from `start` up to but not including `end`. */
export interface Stretch {
  start: number;
  end: number;
  isLoop: boolean;
}

export interface PlannedGroup {
  run: Group['run'];
  variants: Group['variants'];
  isRandom: boolean;
  /** Counted from 1 among the rigid groups, and 0 for the rest. */
  rigidNumber: number;
  needs: number[];
  sleeps: boolean;
}

function listOf<T>(length: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index < length; index++) list.push(make(index));
  return list;
}

export class Plan {
  readonly objectCount: number;
  readonly planeCount: number;
  /** The plane of every cell in the level. */
  readonly inside: number;
  /** The plane of each layer, bottom first. */
  readonly layers: number[];
  /** By plane: the objects that it stands for. */
  readonly members: number[][];
  /** By plane: the layer of its first member. */
  readonly layerOf: number[];
  /** By plane: whether no cell can hold two of its members. */
  readonly isExclusive: boolean[];
  /** By object: its own plane, and those of its layer and its properties. */
  readonly planesOf: number[][];
  /** By object: whether all those planes are exclusive. */
  readonly isSolitary: boolean[];
  /** By object. */
  readonly moveSounds: MovementSound[][];
  /** A zero for each object. */
  readonly noAttempts: number[];
  readonly effectSounds: (Seed | undefined)[];

  readonly groups: PlannedGroup[] = [];
  readonly early: Stretch[];
  readonly late: Stretch[];
  rigidCount = 0;
  /** How many words a set of groups takes, at one bit each. */
  readonly groupWords: number;
  /** By the plane of an object or of one movement: the set of groups that a gain wakes, and the set that a loss does. */
  readonly gainWatchers: Int32Array;
  readonly lossWatchers: Int32Array;
  /** By plane: the set of groups that need it. */
  readonly dependants: Int32Array;

  constructor(readonly program: Program) {
    const { objects, sounds } = program.catalogue;
    this.objectCount = this.inside = objects.length;
    this.layers = listOf(program.layerCount, (layer) => this.inside + 1 + layer * PLANES_PER_LAYER);
    const firstProperty = this.inside + 1 + program.layerCount * PLANES_PER_LAYER;
    this.planeCount = firstProperty + program.properties.length;

    this.members = listOf(firstProperty, (plane) => (plane < this.inside ? [plane] : [])).concat(program.properties);
    objects.forEach(({ layer }, object) => {
      this.members[this.layers[layer]].push(object);
    });
    this.layerOf = this.members.map((members) => (members.length > 0 ? this.layers[objects[members[0]].layer] : 0));
    this.isExclusive = this.members.map(
      (members, plane) =>
        members.length < 2 ||
        (!program.crowded && members.every((object) => this.layerOf[object] === this.layerOf[plane])),
    );
    this.planesOf = listOf(objects.length, () => []);
    for (let plane = 0; plane < this.planeCount; plane++) {
      for (const object of this.members[plane]) this.planesOf[object].push(plane);
    }
    this.isSolitary = this.planesOf.map((planes) => planes.every((plane) => this.isExclusive[plane]));
    this.moveSounds = listOf(objects.length, () => []);
    for (const sound of sounds.move) this.moveSounds[sound.object].push(sound);
    this.noAttempts = listOf(objects.length, () => 0);
    this.effectSounds = listOf(11, (index) => sounds.events[`sfx${index}`]);

    const groups: Group[] = [];
    this.early = this.lay(program.early, groups);
    this.late = this.lay(program.late, groups);
    this.groupWords = (groups.length >> 5) + 1;
    this.gainWatchers = new Int32Array(this.planeCount * this.groupWords);
    this.lossWatchers = this.gainWatchers.slice();
    this.dependants = this.gainWatchers.slice();
    groups.forEach((group, index) => {
      this.add(group, index);
    });
  }

  /** Appends a phase's groups to one list, and says which parts of the list are its loops. */
  private lay(phase: (Group | Loop)[], groups: Group[]): Stretch[] {
    const stretches: Stretch[] = [];
    for (const part of phase) {
      const isLoop = 'loop' in part;
      const last: Stretch | undefined = stretches[stretches.length - 1];
      if (isLoop || !last || last.isLoop) stretches.push({ start: groups.length, end: 0, isLoop });
      for (const group of isLoop ? part.loop : [part]) groups.push(group);
      stretches[stretches.length - 1].end = groups.length;
    }
    return stretches;
  }

  private add({ run, variants, random, rigid, needs, gains, losses }: Group, index: number): void {
    const rigidNumber = rigid ? ++this.rigidCount : 0;
    this.groups.push({
      run,
      variants,
      isRandom: !!random,
      rigidNumber,
      needs: needs ?? [],
      sleeps: !!(needs || gains || losses),
    });
    const enrol = (sets: Int32Array, planes: number[]): void => {
      for (const plane of planes) sets[plane * this.groupWords + (index >> 5)] |= 1 << index;
    };
    enrol(this.dependants, needs ?? []);
    for (const plane of (needs ?? []).concat(gains ?? [])) enrol(this.gainWatchers, this.partsOf(plane));
    for (const plane of losses ?? []) enrol(this.lossWatchers, this.partsOf(plane));
  }

  /** The objects, or single movements, that a plane is made of. */
  private partsOf(plane: number): number[] {
    if (this.members[plane].length > 0) return this.members[plane];
    return this.layers.includes(plane - MOVING) ? listOf(MOVING - UP, (part) => plane - MOVING + UP + part) : [plane];
  }
}
