// The intermediate representation: a game with every name looked up and every rule expanded. It says what happens, and
// nothing of how to do it quickly.
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import { DOWN, LEFT, RIGHT, UP } from '../rules/runtime/constants.ts';

/** The movement of a layer that has none. The others are the runtime's `UP` to `ACTION`. */
export const STILL = 0;

export const DIRECTION_WORDS: ReadonlyMap<string, number[]> = new Map([
  ['up', [UP]],
  ['down', [DOWN]],
  ['left', [LEFT]],
  ['right', [RIGHT]],
  ['horizontal', [LEFT, RIGHT]],
  ['vertical', [UP, DOWN]],
  ['orthogonal', [UP, DOWN, LEFT, RIGHT]],
]);

/** One object, or any member of a property. */
export interface ObjectSet {
  name: string;
  objects: number[];
  /** Absent if the members are in several. */
  layer: number | undefined;
}

export interface LayerMovement {
  layer: number;
  movement: number;
}

export interface Test {
  /** Each of these is on one layer, and no two on the same. */
  has: ObjectSet[];
  lacks: ObjectSet[];
  movements: LayerMovement[];
}

/** Objects are removed and then added. Movements are wiped, then cancelled, then set. */
export interface Rewrite {
  remove: ObjectSet[];
  clearLayers: number[];
  add: number[];
  /** One is drawn and added. The rest of its layer is removed, and the layer's movement wiped. */
  pool: number[];
  /** The layers whose movement is wiped, and that a rigid rule marks. */
  touched: number[];
  /** Each is cleared only if it is still there. */
  cancel: LayerMovement[];
  set: LayerMovement[];
  /** Layers that are given a random direction, lowest first. */
  scatter: number[];
}

export interface Cell {
  test: Test;
  /** Absent in a rule that only has commands. */
  rewrite: Rewrite | undefined;
}

/** Runs of adjacent cells, with an ellipsis between one and the next. */
export type Row = Cell[][];

export interface Variant {
  direction: number;
  /** It was written for the opposite direction, and its rows have been turned round. */
  isReversed: boolean;
  rows: Row[];
}

export interface Rule {
  line: number;
  source: string;
  isRigid: boolean;
  /** It is not confined by `local_radius`. */
  isGlobal: boolean;
  /** In written order, without repeats. */
  commands: string[];
  /** An index into the catalogue's messages. */
  message: number | undefined;
  /** An index into the catalogue's orders. */
  order: number | undefined;
  /** In the order of application. Those that can never match are left out. */
  variants: Variant[];
}

export interface Group {
  isRandom: boolean;
  rules: Rule[];
  /** The line of the `startloop` that it is inside. */
  loop: number | undefined;
}

export interface WinCondition {
  line: number;
  source: string;
  quantifier: 'all' | 'some' | 'no';
  /** A cell must meet every set of a list. */
  subjects: ObjectSet[];
  places: ObjectSet[];
}

export interface GameIr {
  catalogue: Catalogue;
  /** The objects' names as they were written. */
  spellings: string[];
  layerCount: number;
  /** A player's cell meets every set. There are none in a game with no player. */
  player: ObjectSet[];
  early: Group[];
  late: Group[];
  winConditions: WinCondition[];
}
