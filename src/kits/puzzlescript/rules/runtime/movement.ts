// Resolves movements. Layers cannot get in each other's way, so each is swept by itself, and only where it moves.
import type { Board } from './board.ts';
import { ACTION, MOVING, UP } from './constants.ts';
import { Heard } from './heard.ts';
import { lowestBit } from './snapshot.ts';

export class Movement {
  readonly moved = new Heard();
  readonly blocked = new Heard();
  /** If it is wanted: the object, its old cell and its new cell, for each step that an object took. */
  trail: number[] | undefined = undefined;

  constructor(private readonly board: Board) {}

  /** Moves what can move and stops the rest. Returns false if a rigid body was blocked. */
  resolve(): boolean {
    const { board } = this;
    const { layers } = board.plan;
    let isStuck = false;
    this.moved.count = 0;
    if (this.trail) this.trail = [];
    for (let index = 0; index < layers.length; index++) {
      const layer = layers[index];
      for (let sweep = 0; board.present[layer + MOVING] !== 0; sweep++) {
        if (this.sweep(layer, sweep)) continue;
        isStuck = true;
        break;
      }
    }
    if (isStuck) this.hearBlocked();
    const failed = board.rigid.settle();
    if (isStuck) board.stopAll();
    return !failed;
  }

  private sweep(layer: number, sweep: number): boolean {
    const { board } = this;
    let succeeded = false;
    for (let at = board.first(layer + MOVING); at >= 0; at = board.next(layer + MOVING, at)) {
      // Each success may free or block a later cell of the same word, so look again.
      for (let free = this.freeIn(layer, at); free !== 0; ) {
        const place = lowestBit(free);
        this.advance(layer, at + place, sweep);
        succeeded = true;
        const later = board.word(layer + MOVING, at) & (-2 << place);
        free = later === 0 ? 0 : later & this.freeIn(layer, at);
      }
    }
    return succeeded;
  }

  /** The cells of a word whose movement would succeed now. */
  private freeIn(layer: number, at: number): number {
    const { board } = this;
    let free = board.word(layer + ACTION, at);
    for (let direction = UP; direction < ACTION; direction++) {
      const movers = board.word(layer + direction, at);
      if (movers === 0) continue;
      const ahead = at + board.steps[direction];
      free |= movers & board.read(board.plan.inside, ahead) & ~board.read(layer, ahead);
    }
    return free;
  }

  private advance(layer: number, cell: number, sweep: number): void {
    const { board } = this;
    const { members, moveSounds, planeCount } = board.plan;
    let movement = UP;
    while (!board.has(layer + movement, cell)) movement++;
    board.setMovement(layer, 0, cell >> 5, 1 << cell);
    const target = cell + board.steps[movement];
    const objects = members[layer];
    for (let index = 0; index < objects.length && board.has(layer, cell); index++) {
      const object = objects[index];
      if (!board.has(object, cell)) continue;
      const sounds = moveSounds[object];
      for (let entry = 0; entry < sounds.length; entry++) {
        if (!sounds[entry].movements.includes(movement)) continue;
        this.moved.add(sounds[entry].seed, (sweep * board.words * 32 + cell) * planeCount + layer);
      }
      if (movement === ACTION) continue;
      board.leave(object, cell >> 5, 1 << cell);
      board.enter(object, target >> 5, 1 << target);
      if (this.trail) this.trail.push(object, cell, target);
    }
  }

  private hearBlocked(): void {
    const { board } = this;
    // Sounds from a failed attempt stay in the list, ahead of this one's.
    const since = board.rigid.banned.length * board.words * 32;
    for (const { object, movements, seed } of board.plan.program.catalogue.sounds.cantMove) {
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
