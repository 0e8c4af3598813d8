// The board of PuzzleScript Plus, which can hide cells from rules and take orders from them.
import { Board } from '../board.ts';
import { ACTION, CANCEL, GOTO, LEFT, RESTART } from '../constants.ts';
import { Movement } from '../movement.ts';
import { RigidMarks } from '../rigid.ts';
import { cellAt, columnOf, lowestBit, rowOf } from '../snapshot.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Visits the cell `at + n` for each bit n of `cells`. */
export function eachCell(at: number, cells: number, visit: (cell: number) => void): void {
  for (let rest = cells; rest !== 0; rest &= rest - 1) visit(at + lowestBit(rest));
}

class PlusMarks extends RigidMarks {
  /** Set until movement is first resolved on a map. Till then a failed attempt leaves its marks behind. */
  isFresh = false;

  /** A blocked mark fails the attempt even if its group is banned already. */
  override settle(): boolean {
    const failed = this.banBlocked();
    if (!failed) this.isFresh = false;
    if (!this.isFresh) this.clear();
    return failed;
  }
}

class PlusMovement extends Movement {
  /** Anything that leaves a cell sounds for every object there. An action is in the trail, as a step of no length. */
  protected override advance(layer: number, movement: number, at: number, free: number, sweep: number): void {
    const { board, trail } = this;
    for (const { object, movements, seed } of board.plan.program.catalogue.sounds.move) {
      const cells = movements.includes(movement) ? board.word(object, at) & free : 0;
      if (cells !== 0) this.moved.add(seed, this.timeOf(sweep, at + lowestBit(cells), layer));
    }
    if (trail && movement === ACTION) {
      for (const object of board.plan.members[layer]) this.note(trail, object, at, board.word(object, at) & free, 0);
    }
    super.advance(layer, movement, at, free, sweep);
  }
}

/** What rules have come across on a map that `goto` loaded in the middle of their turn. */
interface Sightings {
  /** Keys of a plane and a line of the board. */
  readonly lines: Set<number>;
  /** Cells that rules have changed since `lines` was brought up to date. */
  readonly rewritten: Set<number>;
}

export class PlusBoard extends Board {
  override readonly rigid = new PlusMarks(this);
  readonly movement: Movement = new PlusMovement(this);
  /** The order that the running variant has given, or -1. */
  ordered = -1;
  /** The middle of the window of `local_radius`. With no player there is none. */
  centre: Point | undefined = undefined;
  /** The window, as a plane with a spare word at each end. */
  private readonly window = new Int32Array(this.words + 2);
  private sightings: Sightings | undefined = undefined;
  private isResolving = false;

  /** Which of the 32 cells from `at` are in the window. */
  near(at: number): number {
    const index = (at >> 5) + 1;
    return (this.window[index] >>> at) | ((this.window[index + 1] << 1) << ~at);
  }

  centreOn(centre: Point | undefined, radius: number): void {
    if (centre?.x === this.centre?.x && centre?.y === this.centre?.y) return;
    this.centre = centre;
    this.window.fill(0);
    if (!centre) return;
    const [top, bottom] = [Math.max(0, centre.y - radius), Math.min(this.height - 1, centre.y + radius)];
    for (let x = Math.max(0, centre.x - radius); x <= Math.min(this.width - 1, centre.x + radius); x++) {
      const last = cellAt(x, bottom, this.height);
      for (let cell = cellAt(x, top, this.height); cell <= last; cell = (cell | 31) + 1) {
        this.window[(cell >> 5) + 1] |= (-1 << cell) & (cell >> 5 === last >> 5 ? -1 >>> ~last : -1);
      }
    }
    for (let group = 0; group < this.plan.groups.length; group++) this.agenda.wake(group);
  }

  /** Gives one of the catalogue's orders, unless a cancel or restart stands in its way. */
  order(index: number): void {
    const { commands } = this;
    const isGoto = 'goto' in (this.plan.program.catalogue.plus?.orders[index] ?? {});
    this.hadEffect = true;
    if (commands.queued & (CANCEL | RESTART | (isGoto ? GOTO : 0))) return;
    if (isGoto) commands.append(GOTO);
    this.ordered = index;
  }

  /** From now until `seeAll`, rules find only what they have come across. */
  forgetAll(): void {
    this.sightings = { lines: new Set(), rewritten: new Set() };
  }

  seeAll(): void {
    this.sightings = undefined;
  }

  /** Which of the 32 cells from `at` lie on a line, along `direction`, where all these planes have been seen. */
  seen(direction: number, at: number, planes: number[]): number {
    const { sightings } = this;
    if (!sightings) return -1;
    // What is seen can grow with no change to the planes that a sleeping group watches.
    this.hadEffect = true;
    this.lookOver(sightings);
    let cells = 0;
    eachCell(at, -1, (cell) => {
      if (planes.every((plane) => sightings.lines.has(this.keyOf(plane, cell, direction >= LEFT)))) cells |= 1 << cell;
    });
    return cells;
  }

  /** Moves what can move. Returns false if a rigid body was blocked. */
  resolve(): boolean {
    if (this.sightings) this.lookOver(this.sightings);
    this.isResolving = true;
    const isGood = this.movement.resolve();
    this.isResolving = false;
    return isGood;
  }

  override carry(object: number, word: number, cells: number, step: number): void {
    const { sightings } = this;
    if (sightings) eachCell(word * 32 + step, cells, (cell) => this.see(sightings, object, cell));
    super.carry(object, word, cells, step);
  }

  override enter(object: number, word: number, cells: number): void {
    this.touch(word, cells);
    super.enter(object, word, cells);
  }

  override leave(object: number, word: number, cells: number): void {
    this.touch(word, cells);
    super.leave(object, word, cells);
  }

  override setMovement(layer: number, movement: number, word: number, cells: number): void {
    this.touch(word, cells & ~this.word(layer + movement, word * 32));
    super.setMovement(layer, movement, word, cells);
  }

  override dropMovement(layer: number, movement: number, word: number, cells: number): void {
    this.touch(word, cells);
    super.dropMovement(layer, movement, word, cells);
  }

  private touch(word: number, cells: number): void {
    const { sightings } = this;
    if (sightings && !this.isResolving) eachCell(word * 32, cells, (cell) => sightings.rewritten.add(cell));
  }

  private lookOver(sightings: Sightings): void {
    sightings.rewritten.forEach((cell) => {
      for (let plane = 0; plane < this.plan.planeCount; plane++) {
        if (this.has(plane, cell)) this.see(sightings, plane, cell);
      }
    });
    sightings.rewritten.clear();
  }

  private see({ lines }: Sightings, plane: number, cell: number): void {
    lines.add(this.keyOf(plane, cell, true)).add(this.keyOf(plane, cell, false));
  }

  private keyOf(plane: number, cell: number, isRow: boolean): number {
    const line = isRow ? 2 * rowOf(cell, this.height) + 1 : 2 * columnOf(cell, this.height) + 2;
    return line * this.plan.planeCount + plane;
  }
}
