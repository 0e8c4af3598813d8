// Holds the board in play of a game in Plus, which `goto` and undo can swap for one of another size.
import type { Levels } from '../levels.ts';
import { Rc4 } from '../rc4.ts';
import { cellAt, type Snapshot } from '../snapshot.ts';
import { PlusBoard } from './board.ts';

export const NO_BOARD: Snapshot = { width: 0, height: 0, words: new Int32Array(0) };

export class BoardInPlay {
  entry = 0;
  board: PlusBoard;
  /** What the board held when its journal began. */
  private known = NO_BOARD;

  constructor(
    protected readonly levels: Levels,
    seed: string,
  ) {
    this.board = new PlusBoard(levels.plan, 0, 0, new Rc4(seed));
  }

  /** The very same value, for as long as the board does not change. */
  snapshot(): Snapshot {
    if (this.board.journal.merge(0)) this.known = this.levels.toKeep(this.entry, this.board.snapshot());
    this.board.journal.begin();
    return this.known;
  }

  /** Makes the objects those of a snapshot, with no movements. */
  show(snapshot: Snapshot): void {
    const isSized = snapshot.width === this.board.width && snapshot.height === this.board.height;
    if (!isSized) this.resize(snapshot);
    if (snapshot !== this.known || this.board.journal.length > 0 || !isSized) this.board.restore(snapshot);
    this.board.stopAll();
    this.board.journal.begin();
    this.known = snapshot;
  }

  /** The new board takes over what belongs to the turn. */
  private resize({ width, height }: Snapshot): void {
    const { plan, random, rigid, movement, attempt } = this.board;
    const board = new PlusBoard(plan, width, height, random);
    for (let x = 0; x < width; x++) for (let y = 0; y < height; y++) board.include(cellAt(x, y, height));
    board.rigid.banned.push(...rigid.banned);
    board.rigid.group = rigid.group;
    board.movement.trail = movement.trail && [];
    board.attempt = attempt;
    this.board = board;
  }
}
