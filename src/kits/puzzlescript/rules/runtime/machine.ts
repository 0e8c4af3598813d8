// Plays one level: turns, again probes, checkpoints, undo and restart.
import type { Board } from './board.ts';
import type { Catalogue, SoundEvent } from './catalogue.ts';
import * as constants from './constants.ts';
import { NO_INPUT } from './input.ts';
import { Movement } from './movement.ts';
import { announce, type Listener, performOutputs, playObjectSounds } from './outputs.ts';
import { runPhase } from './phase.ts';
import { Player } from './player.ts';
import { type Snapshot, sameBoard } from './snapshot.ts';

const AGAIN = constants.AGAIN;
const CANCEL = constants.CANCEL;
const CHECKPOINT = constants.CHECKPOINT;
const RESTART = constants.RESTART;
const WIN = constants.WIN;

const MAX_ATTEMPTS = 50;

export class Machine {
  /** An again turn is due. */
  again = false;
  won = false;
  isShowingMessage = false;
  readonly movement: Movement;
  readonly player: Player;
  private readonly catalogue: Catalogue;
  private readonly mustMove: boolean;
  private readonly hasObjectSounds: boolean;
  private isResetting = false;

  constructor(
    readonly board: Board,
    public restartPoint: Snapshot,
    private readonly listener: Listener,
  ) {
    this.movement = new Movement(board);
    this.player = new Player(board);
    this.catalogue = board.plan.program.catalogue;
    this.mustMove = !!this.catalogue.metadata.requirePlayerMovement;
    const { move, cantMove, create, destroy } = this.catalogue.sounds;
    this.hasObjectSounds = move.length + cantMove.length + create.length + destroy.length > 0;
  }

  /** Runs the start turn, in a game that has one. */
  start(): void {
    if (this.catalogue.metadata.runRulesOnLevelStart) this.turn(NO_INPUT, true);
  }

  /** Plays a turn. `input` is a movement or NO_INPUT. */
  turn(input: number, isWinProof: boolean): void {
    const { board } = this;
    const before = this.runRules(input);
    if (this.mustMove && input !== NO_INPUT && this.player.stayed()) {
      this.abandon(before);
      return;
    }
    if (board.commands.queued & (CANCEL | RESTART)) this.performOutputs();
    if (board.commands.queued & CANCEL) {
      this.cancel(before);
      return;
    }
    if (board.commands.queued & RESTART) board.journal.marks.push(before);
    const isReset = (board.commands.queued & RESTART) !== 0 && !this.isResetting;
    const changed = isReset ? this.restartByCommand(before, input) : this.keep(before, input);
    if (this.hasObjectSounds) playObjectSounds(board, this.movement, this.listener);
    this.performOutputs();
    if (!isWinProof && !this.isShowingMessage && (board.commands.queued & WIN || board.plan.program.isWon(board))) {
      this.won = true;
      this.again = false;
      return;
    }
    if (board.commands.queued & CHECKPOINT) this.restartPoint = board.snapshot();
    if (board.commands.queued & AGAIN && changed) this.again = this.probe();
  }

  /** Goes back to the latest kept board that differs from this one. */
  undo(): void {
    const { marks } = this.board.journal;
    for (let mark = marks.pop(); mark !== undefined; mark = marks.pop()) {
      if (!this.board.rollBack(mark)) continue;
      this.settle();
      this.announce('undo');
      return;
    }
  }

  /** The player's restart, which can be undone. */
  restart(): void {
    if (this.again) this.undo();
    this.markPresent();
    this.reset();
  }

  announce(event: SoundEvent): void {
    announce(this.board, event, this.listener);
  }

  /** Runs both phases and the movement between them. Returns the place in the journal from before the turn. */
  private runRules(input: number): number {
    const { board, movement } = this;
    const { early, late, rigidCount } = board.plan;
    const before = board.journal.begin();
    this.again = false;
    if (input !== NO_INPUT) this.player.push(input);
    movement.blocked.count = 0;
    const movements = rigidCount > 0 ? board.listMovements() : undefined;
    for (let attempts = 1; ; attempts++) {
      board.attempt++;
      movement.moved.count = 0;
      board.commands.clear();
      runPhase(board, early);
      if (movement.resolve() || !movements || attempts === MAX_ATTEMPTS) break;
      board.rollBack(before);
      board.restoreMovements(movements);
    }
    if (board.rigid.banned.length > 0) board.rigid.banned.length = 0;
    runPhase(board, late);
    return before;
  }

  /** Tries a turn with no input, and says whether it would do anything. Its draws stay drawn. */
  private probe(): boolean {
    const { board } = this;
    const before = this.runRules(NO_INPUT);
    const { queued } = board.commands;
    if (queued & CANCEL) {
      this.cancel(before);
      return queued !== CANCEL;
    }
    if (queued & RESTART) board.journal.marks.push(before);
    if (board.rollBack(before)) {
      this.settle();
      return true;
    }
    if (queued & (WIN | RESTART)) return true;
    if (queued & CHECKPOINT) this.restartPoint = board.snapshot();
    return false;
  }

  /** Lets a turn stand, and says whether it changed the board. */
  private keep(before: number, input: number): boolean {
    const { journal } = this.board;
    const changed = journal.merge(before);
    if (changed && input !== NO_INPUT) journal.marks.push(before);
    if (this.movement.trail) this.listener.moved?.(this.movement.trail);
    return changed;
  }

  private restartByCommand(before: number, input: number): boolean {
    const { board } = this;
    board.rollBack(before);
    const earlier = board.snapshot();
    this.reset();
    const later = board.snapshot();
    if (sameBoard(earlier, later)) return false;
    if (input !== NO_INPUT) {
      // The turn keeps its earlier board a second time, above anything that the start turn kept.
      board.restore(earlier);
      this.markPresent();
      board.restore(later);
    }
    return true;
  }

  private markPresent(): void {
    const { journal } = this.board;
    const place = journal.begin();
    journal.marks.push(place);
  }

  private reset(): void {
    this.isResetting = true;
    this.board.restore(this.restartPoint);
    this.settle();
    this.listener.restarted?.();
    this.announce('restart');
    this.start();
    this.board.commands.clear();
    this.isResetting = false;
  }

  private cancel(before: number): void {
    this.abandon(before);
    this.announce('cancel');
  }

  private abandon(before: number): void {
    this.board.rollBack(before);
    this.settle();
  }

  /** What follows any return to an earlier board. */
  private settle(): void {
    this.board.stopAll();
    this.board.commands.clear();
    this.again = false;
  }

  private performOutputs(): void {
    if (this.board.commands.outputCount > 0 && performOutputs(this.board, this.listener)) this.isShowingMessage = true;
  }
}
