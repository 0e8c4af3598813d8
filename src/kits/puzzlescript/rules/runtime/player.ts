// Finds the player, and passes it the input.
import type { Board } from './board.ts';
import { lowestBit } from './snapshot.ts';

export class Player {
  /** Where the player was when the input came: the start of each word, then its cells. */
  private readonly places: number[] = [];
  private length = 0;
  private readonly planes: number[];
  private readonly isAggregate: boolean;

  constructor(private readonly board: Board) {
    const { planes, aggregate } = board.plan.program.player;
    this.planes = planes;
    this.isAggregate = !!aggregate;
  }

  push(movement: number): void {
    const { board, planes, places } = this;
    this.length = 0;
    for (let index = 0; index < planes.length; index++) {
      const plane = planes[index];
      for (let at = board.first(plane); at >= 0; at = board.next(plane, at)) {
        const cells = this.cellsOf(plane, at);
        if (cells === 0) continue;
        board.setMovement(board.plan.layerOf[plane], movement, at >> 5, cells);
        places[this.length++] = at;
        places[this.length++] = cells;
      }
    }
  }

  /** Whether the input found a player, and every cell that had one still holds some part of a player. */
  stayed(): boolean {
    const { board, planes, places } = this;
    for (let place = 0; place < this.length; place += 2) {
      let deserted = places[place + 1];
      for (let index = 0; index < planes.length; index++) deserted &= ~board.word(planes[index], places[place]);
      if (deserted !== 0) return false;
    }
    return this.length > 0;
  }

  /** The first cell with a player in column order, or -1. */
  firstCell(): number {
    const { board } = this;
    let first = -1;
    for (const plane of this.planes) {
      let at = board.first(plane);
      while (at >= 0 && this.cellsOf(plane, at) === 0) at = board.next(plane, at);
      const cell = at < 0 ? -1 : at + lowestBit(this.cellsOf(plane, at));
      if (cell >= 0 && (first < 0 || cell < first)) first = cell;
    }
    return first;
  }

  private cellsOf(plane: number, at: number): number {
    let cells = this.board.word(plane, at);
    if (this.isAggregate) for (const part of this.planes) cells &= this.board.word(part, at);
    return cells;
  }
}
