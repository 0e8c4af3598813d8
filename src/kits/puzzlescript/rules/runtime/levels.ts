// Makes a machine for any entry of LEVELS. Each map is read once, and copied after that.
import { Board } from './board.ts';
import { difference, edited, LARGE } from './large-boards.ts';
import { Machine } from './machine.ts';
import type { Listener } from './outputs.ts';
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

  /** The same, as a value. */
  drawn(entry: number): Snapshot {
    return (this.read[entry] ?? this.readEntry(entry)).snapshot;
  }

  /** A board of an entry, in the form in which it is best kept. */
  toKeep(entry: number, board: Snapshot): Snapshot {
    if (board.edit || board.words.length <= LARGE) return board;
    const drawn = this.drawn(entry);
    return board.height === drawn.height && board.width === drawn.width
      ? edited(drawn, entry, difference(drawn.words, board.words))
      : board;
  }

  private readEntry(index: number): { board: Board; snapshot: Snapshot } {
    const { entries, glyphs, background } = this.program.catalogue;
    const entry = entries[index];
    if (!entry) throw new RangeError(`There is no entry ${index}: they run from 0 to ${entries.length - 1}.`);
    const rows = 'rows' in entry ? entry.rows : [];
    const board = new Board(this.plan, rows.length > 0 ? rows[0].length : 0, rows.length, new Rc4(''));
    const { layerOf } = this.plan;
    let filler: number | undefined;
    for (let x = 0; x < board.width; x++) {
      for (let y = 0; y < board.height; y++) {
        const cell = cellAt(x, y, board.height);
        board.include(cell);
        for (const object of glyphs[rows[y][x]] ?? []) {
          board.put(object, cell);
          if (filler === undefined && layerOf[object] === layerOf[background]) filler = object;
        }
      }
      // Nothing here is to be taken back.
      board.journal.begin();
    }
    for (let at = 0; at < board.words * 32; at += 32) {
      board.put(filler ?? background, at, board.word(this.plan.inside, at) & ~board.word(layerOf[background], at));
    }
    this.read[index] = { board, snapshot: board.snapshot() };
    return this.read[index];
  }
}
