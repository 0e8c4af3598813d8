// The debug surface: a pose for each element of the state, and readings. Objects go by name, and cells by x and y from
// the top left of the level. A pose runs no rules.
import { indexIn, whole } from '../../../core/checks.ts';
import { Levels } from './runtime/levels.ts';
import { Plan } from './runtime/plan.ts';
import type { Program } from './runtime/program.ts';
import { cellAt, eachObject, namesOn, type Snapshot } from './runtime/snapshot.ts';
import type { State } from './state.ts';

/** By the number that the runtime gives each. */
const MOVEMENTS = ['none', 'up', 'down', 'left', 'right', 'action'];
const LARGEST = 2 ** 31 - 1;

const named = (what: string, names: readonly string[], name: string): number =>
  indexIn(what, names, names.includes(name) ? name : String(name).toLowerCase());

const cellOf = ({ width, height }: Snapshot, x: number, y: number): number =>
  cellAt(whole('x', x, width - 1), whole('y', y, height - 1), height);

export function createPoses(program: Program) {
  const { objects, entries } = program.catalogue;
  const names = objects.map(({ name }) => name);

  /** A board of an entry that can be edited. */
  const workbench = (entry: number) => new Levels(program).open(entry, '', { sound() {} }).board;

  function withObject(from: Snapshot, name: string, x: number, y: number, isThere: boolean): Snapshot {
    const posed = named('object', names, name);
    const cell = cellOf(from, x, y);
    const masks = objects.map((): number[] => []);
    for (let at = 0; at < from.words.length; at += 3) masks[from.words[at]][from.words[at + 1]] = from.words[at + 2];
    const words: number[] = [];
    masks.forEach((mask, object) => {
      if (isThere && object === posed) mask[cell >> 5] |= 1 << cell;
      else if (isThere ? objects[object].layer === objects[posed].layer : object === posed)
        mask[cell >> 5] &= ~(1 << cell);
      mask.forEach((bits, word) => {
        if (bits !== 0) words.push(object, word, bits);
      });
    });
    return { ...from, words: new Int32Array(words) };
  }

  return {
    /** Goes to an entry of LEVELS. Its board is as drawn, with no start turn, and is also the restart point. */
    setEntry(state: State, entry: number): void {
      const content = entries[whole('entry', entry, entries.length - 1)];
      const scene = { board: workbench(entry).snapshot(), camera: { x: 0, y: 0 } };
      const message = 'message' in content ? content.message : undefined;
      Object.assign(state, scene, { entry, message, restartPoint: scene, movements: [] });
      if (state.plus) state.plus = { ...state.plus, twiddles: {}, history: undefined, left: undefined };
    },
    /** An object that is put in a cell takes the place of whatever is on its layer. */
    setObject(state: State, name: string, x: number, y: number, isThere = true): void {
      state.board = withObject(state.board, name, x, y, isThere);
    },
    setCamera(state: State, x: number, y: number): void {
      state.camera = { x: whole('x', x, LARGEST), y: whole('y', y, LARGEST) };
    },
    setRestartObject(state: State, name: string, x: number, y: number, isThere = true): void {
      const { board, camera } = state.restartPoint;
      state.restartPoint = { board: withObject(board, name, x, y, isThere), camera };
    },
    setRestartCamera(state: State, x: number, y: number): void {
      state.restartPoint = { ...state.restartPoint, camera: { x: whole('x', x, LARGEST), y: whole('y', y, LARGEST) } };
    },
    /** The movement that the next turn finds on an object's layer: a direction, `action` or `none`. */
    setMovement(state: State, name: string, x: number, y: number, movement: string): void {
      const layer = new Plan(program).layers[objects[named('object', names, name)].layer];
      const cell = cellOf(state.board, x, y);
      const kept = state.movements.slice();
      for (let at = 0; at < kept.length; at += 4) {
        if (kept[at] === layer && kept[at + 2] === cell >> 5) kept[at + 3] &= ~(1 << cell);
      }
      const code = named('movement', MOVEMENTS, movement);
      // A board puts the list in its proper order.
      const board = workbench(state.entry);
      board.restoreMovements(code > 0 ? kept.concat(layer, code, cell >> 5, 1 << cell) : kept);
      state.movements = board.listMovements();
    },
    setMessage(state: State, text: string | null): void {
      state.message = text ?? undefined;
    },
    setAgain(state: State, isDue: boolean): void {
      state.again = isDue;
    },
    setWon(state: State, isWon: boolean): void {
      state.won = isWon;
    },
    /** The seed of the generator that `random` rules draw from. */
    setSeed(state: State, seed: string): void {
      state.seed = String(seed);
    },
    setDraws(state: State, count: number): void {
      state.draws = whole('count', count, LARGEST);
    },
    setSteps(state: State, count: number): void {
      state.steps = whole('count', count, LARGEST);
    },
    setTicks(state: State, count: number): void {
      state.ticks = whole('count', count, LARGEST);
    },
  };
}

export function createReadings({ catalogue }: Program) {
  const names = catalogue.objects.map(({ name }) => name);
  return {
    board: (state: State) => namesOn(state.board, catalogue),
    restartBoard: (state: State) => namesOn(state.restartPoint.board, catalogue),
    /** The cells that hold an object, in column order. */
    cellsOf(state: State, name: string) {
      const wanted = named('object', names, name);
      const cells: Array<{ x: number; y: number }> = [];
      eachObject(state.board, (object, x, y) => object === wanted && cells.push({ x, y }));
      return cells;
    },
    entry: (state: State) => state.entry,
    camera: (state: State) => state.camera,
    message: (state: State) => state.message ?? null,
    isAgainDue: (state: State) => state.again,
  };
}
