// Rigid bodies: which group marked each layer of each cell, and which groups are banned for the rest of the turn.
import { MOVING, PLANES_PER_LAYER } from './constants.ts';
import type { Plan } from './plan.ts';

/** What the marks need of the board that holds them. */
interface Board {
  readonly plan: Plan;
  readonly words: number;
  hadEffect: boolean;
  changed: boolean;
  has(plane: number, cell: number): boolean;
}

const NO_MARKS = new Int32Array(0);

export class RigidMarks {
  /** The number of the group that is running. */
  group = 0;
  /** The numbers of the banned groups. 0 stands for every mark that names no group. */
  readonly banned: number[] = [];
  /** By slot: a cell's layers lie together, bottom first. */
  private marks = NO_MARKS;
  private readonly slots: number[] = [];

  constructor(private readonly board: Board) {}

  isMarked(layer: number, cell: number): boolean {
    // While the mark stands, the rule that asked might mark nothing. It must still look again once marks are cleared.
    this.board.hadEffect = true;
    return this.slots.length > 0 && this.marks[this.slotOf(layer, cell)] !== 0;
  }

  mark(layer: number, cell: number): void {
    const { board } = this;
    if (this.marks === NO_MARKS) this.marks = new Int32Array(board.words * 32 * board.plan.layers.length);
    const slot = this.slotOf(layer, cell);
    if (this.marks[slot] === 0) this.slots.push(slot);
    this.marks[slot] |= this.group;
    board.changed = true;
  }

  /** In a cell with any mark, only marked layers are heard to be blocked. */
  silences(layer: number, cell: number): boolean {
    if (this.slots.length === 0 || this.isMarked(layer, cell)) return false;
    return this.board.plan.layers.some((other) => this.isMarked(other, cell));
  }

  /** Bans the groups whose marks were blocked, and clears the marks. Says whether the attempt has failed. */
  settle(): boolean {
    if (this.slots.length === 0) return false;
    const before = this.banned.length;
    this.banBlocked();
    this.clear();
    return this.banned.length > before;
  }

  clear(): void {
    for (const slot of this.slots) this.marks[slot] = 0;
    this.slots.length = 0;
  }

  /** Says whether any mark was blocked. */
  protected banBlocked(): boolean {
    const { board, banned } = this;
    const { layers, rigidCount } = board.plan;
    let isBlocked = false;
    for (const slot of this.slots) {
      const cell = Math.floor(slot / layers.length);
      const lowest = layers.find((layer) => board.has(layer + MOVING, cell) && this.isMarked(layer, cell));
      if (lowest === undefined) continue;
      const mark = this.marks[this.slotOf(lowest, cell)];
      const group = mark <= rigidCount ? mark : 0;
      if (!banned.includes(group)) banned.push(group);
      isBlocked = true;
    }
    return isBlocked;
  }

  private slotOf(layer: number, cell: number): number {
    const { layers } = this.board.plan;
    return cell * layers.length + (((layer - layers[0]) / PLANES_PER_LAYER) | 0);
  }
}
