// Runs the machine on behalf of states that are held by value. It keeps one machine, and brings it to each state by
// changing only what differs, which in ordinary play is nothing.
import type { Turn } from '../../../core/rules.ts';
import { cornerFor, pointOf } from './camera.ts';
import { Narrator } from './narrator.ts';
import type { Levels } from './runtime/levels.ts';
import type { Machine } from './runtime/machine.ts';
import { type Snapshot, sameBoard } from './runtime/snapshot.ts';
import type { Event, State } from './state.ts';

export class Session extends Narrator {
  private open: { entry: number; machine: Machine } | undefined;
  /** What the machine's board holds. */
  private board: Snapshot | undefined;

  constructor(readonly levels: Levels) {
    super();
  }

  protected get height(): number {
    return this.board?.height ?? 0;
  }

  /** Lets `act` loose on a machine in `state`, and writes the result back. Says whether it kept a board for undo. */
  run(state: State, turn: Turn<Event>, act: (machine: Machine) => void): boolean {
    const machine = this.machineAt(state);
    const { board } = machine;
    machine.movement.trail = turn.listening ? [] : undefined;
    this.running = { state, turn };
    act(machine);
    this.running = undefined;

    const snapshot = board.snapshot();
    if (!sameBoard(snapshot, state.board)) state.board = this.levels.toKeep(state.entry, snapshot);
    this.board = state.board;
    // With no player, the view stays where it was.
    const player = machine.player.firstCell();
    const { metadata } = this.levels.program.catalogue;
    state.camera = (player >= 0 && cornerFor(metadata, board, pointOf(player, board.height))) || state.camera;
    state.again = machine.again;
    state.won = machine.won;
    state.draws = board.random.draws;
    state.movements = board.listMovements();
    if (machine.restartPoint !== state.restartPoint.board) {
      state.restartPoint = { board: this.levels.toKeep(state.entry, machine.restartPoint), camera: state.camera };
    }
    return board.journal.marks.splice(0).length > 0;
  }

  machineAt(state: State): Machine {
    if (this.open?.entry !== state.entry) {
      this.open = { entry: state.entry, machine: this.levels.open(state.entry, '', this) };
      this.board = this.open.machine.restartPoint;
    }
    const { machine } = this.open;
    const { board } = machine;
    if (this.board !== state.board) board.restore(state.board);
    this.board = state.board;
    board.restoreMovements(state.movements);
    board.random = board.random.seek(state.seed, state.draws);
    machine.restartPoint = state.restartPoint.board;
    machine.again = state.again;
    machine.won = false;
    machine.isShowingMessage = false;
    return machine;
  }
}
