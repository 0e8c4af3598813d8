// Resolves movements. Layers cannot get in each other's way, so each is swept by itself, and only where it moves.
import type { Board } from './board.ts';
import type { MovementSound } from './catalogue.ts';
import * as constants from './constants.ts';
import { Heard } from './heard.ts';
import { lowestBit } from './snapshot.ts';

const ACTION = constants.ACTION;
const MOVING = constants.MOVING;
const UP = constants.UP;

export class Movement {
  readonly moved = new Heard();
  readonly blocked = new Heard();
  /** If it is wanted: the object, its old cell and its new cell, for each step that an object took. */
  trail: number[] | undefined = undefined;

  private readonly cantMove: MovementSound[];

  constructor(protected readonly board: Board) {
    this.cantMove = board.plan.program.catalogue.sounds.cantMove;
  }

  /** Moves what can move and stops the rest. Returns false if a rigid body was blocked. */
  resolve(): boolean {
    const { board } = this;
    const { layers } = board.plan;
    let isStuck = false;
    if (this.trail) this.trail = [];
    for (let index = 0; index < layers.length; index++) {
      const layer = layers[index];
      for (let sweep = 0; board.present[layer + MOVING] !== 0; sweep++) {
        if (this.sweep(layer, sweep)) continue;
        isStuck = true;
        break;
      }
    }
    if (isStuck && this.cantMove.length > 0) this.hearBlocked();
    const failed = board.rigid.settle();
    if (isStuck) board.stopAll();
    return !failed;
  }

  /** Takes the movers in column order, a run at a time: neighbours in that order which all go the same way. */
  private sweep(layer: number, sweep: number): boolean {
    const { board } = this;
    let succeeded = false;
    for (let at = board.first(layer + MOVING); at >= 0; at = board.next(layer + MOVING, at)) {
      for (let pending = board.word(layer + MOVING, at); pending !== 0;) {
        const first = pending & -pending;
        let movement = UP;
        while ((board.word(layer + movement, at) & first) === 0) movement++;
        // A movement on an empty slot goes alone, as it matters whether an object gets there before its turn comes.
        const others = pending & ~(board.word(layer + movement, at) & board.word(layer, at));
        const run = first | (pending & ~(others | -others));
        pending ^= run;
        if (this.moveRun(layer, movement, at, run, sweep)) succeeded = true;
      }
    }
    return succeeded;
  }

  /** Going up or left, one that moves may make way for a later one of the run. Going down or right, it cannot. */
  private moveRun(layer: number, movement: number, at: number, run: number, sweep: number): boolean {
    const { board } = this;
    const step = board.steps[movement];
    let rest = run;
    do {
      const free = step === 0 ? rest : rest & board.read(board.plan.inside, at + step) & ~board.read(layer, at + step);
      if (free === 0) break;
      this.advance(layer, movement, at, free, sweep);
      rest ^= free;
    } while (step < 0 && rest !== 0);
    return rest !== run;
  }

  protected advance(layer: number, movement: number, at: number, free: number, sweep: number): void {
    const { board } = this;
    const { members, moveSounds } = board.plan;
    const objects = members[layer];
    board.dropMovement(layer, movement, at >> 5, free);
    for (let index = 0; index < objects.length; index++) {
      const object = objects[index];
      const cells = board.word(object, at) & free;
      if (cells === 0) continue;
      const sounds = moveSounds[object];
      for (let entry = 0; entry < sounds.length; entry++) {
        if (!sounds[entry].movements.includes(movement)) continue;
        this.moved.add(sounds[entry].seed, this.timeOf(sweep, at + lowestBit(cells), layer));
      }
      if (movement === ACTION) continue;
      board.carry(object, at >> 5, cells, board.steps[movement]);
      if (this.trail) this.note(this.trail, object, at, cells, board.steps[movement]);
      if ((board.word(layer, at) & free) === 0) return;
    }
  }

  /** A number that puts successes in the order in which PuzzleScript's own sweeps meet them. */
  protected timeOf(sweep: number, cell: number, layer: number): number {
    return (sweep * this.board.words * 32 + cell) * this.board.plan.planeCount + layer;
  }

  protected note(trail: number[], object: number, at: number, cells: number, step: number): void {
    for (let rest = cells; rest !== 0; rest &= rest - 1)
      trail.push(object, at + lowestBit(rest), at + lowestBit(rest) + step);
  }

  private hearBlocked(): void {
    const { board } = this;
    // Sounds from a failed attempt stay in the list, ahead of this one's.
    const since = board.rigid.banned.length * board.words * 32;
    for (const { object, movements, seed } of this.cantMove) {
      const cell = this.firstBlocked(object, movements);
      if (cell >= 0) this.blocked.add(seed, since + cell);
    }
  }

  private firstBlocked(object: number, movements: number[]): number {
    const { board } = this;
    const layer = board.plan.layerOf[object];
    for (let at = board.first(layer + MOVING); at >= 0; at = board.next(layer + MOVING, at)) {
      let cells = 0;
      for (let index = 0; index < movements.length; index++) cells |= board.word(layer + movements[index], at);
      for (cells &= board.word(object, at); cells !== 0; cells &= cells - 1) {
        if (!board.rigid.silences(layer, at + lowestBit(cells))) return at + lowestBit(cells);
      }
    }
    return -1;
  }
}
