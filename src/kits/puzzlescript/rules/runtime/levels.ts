// Makes a machine for any entry of LEVELS. Each map is read once, and copied after that.
import { Board } from './board.ts';
import { type Listener, Machine } from './machine.ts';
import { Plan } from './plan.ts';
import type { Program } from './program.ts';
import { Rc4 } from './rc4.ts';
import { cellAt, type Snapshot } from './snapshot.ts';

export class Levels {
  readonly plan: Plan;
  private readonly read: { board: Board; snapshot: Snapshot }[] = [];

  constructor(readonly program: Program) {
    this.plan = new Plan(program);
  }

  /** The level as it is drawn in the source, before any start turn. A message has a board with no cells. */
  open(entry: number, seed: string, listener: Listener): Machine {
    const { board: original, snapshot } = this.read[entry] ?? this.readEntry(entry);
    const board = new Board(this.plan, original.width, original.height, new Rc4(seed));
    board.bits.set(original.bits);
    board.present.set(original.present);
    return new Machine(board, snapshot, listener);
  }

  private readEntry(index: number): { board: Board; snapshot: Snapshot } {
    const { entries, glyphs, background } = this.program.catalogue;
    const entry = entries[index];
    if (!entry) throw new RangeError(`There is no entry ${index}: they run from 0 to ${entries.length - 1}.`);
    const rows = 'rows' in entry ? entry.rows : [];
    const board = new Board(this.plan, rows.length > 0 ? rows[0].length : 0, rows.length, new Rc4(''));
    const { layerOf } = this.plan;
    const cells: number[] = [];
    let filler: number | undefined;
    for (let x = 0; x < board.width; x++) {
      for (let y = 0; y < board.height; y++) {
        const cell = cellAt(x, y, board.height);
        cells.push(cell);
        board.include(cell);
        for (const object of glyphs[rows[y][x]] ?? []) {
          board.put(object, cell);
          if (filler === undefined && layerOf[object] === layerOf[background]) filler = object;
        }
      }
    }
    for (const cell of cells) if (!board.has(layerOf[background], cell)) board.put(filler ?? background, cell);
    this.read[index] = { board, snapshot: board.snapshot() };
    return this.read[index];
  }
}
