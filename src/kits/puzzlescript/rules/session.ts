// Runs the machine on behalf of states that are held by value. It keeps one machine, and brings it to each state by
// changing only what differs, which in ordinary play is nothing.
import type { Turn } from '../../../core/rules.ts';
import { followPlayer, pointOf } from './camera.ts';
import type { Seed } from './runtime/catalogue.ts';
import { Levels } from './runtime/levels.ts';
import type { Listener, Machine } from './runtime/machine.ts';
import type { Program } from './runtime/program.ts';
import { Rc4 } from './runtime/rc4.ts';
import { type Snapshot, sameBoard } from './runtime/snapshot.ts';
import type { Event, State } from './state.ts';

export class Session implements Listener {
  readonly levels: Levels;
  private open: { entry: number; machine: Machine; drawn: Snapshot } | undefined;
  /** What the machine's board holds. */
  private board: Snapshot | undefined;
  private running: { state: State; turn: Turn<Event> } | undefined;

  constructor(readonly program: Program) {
    this.levels = new Levels(program);
  }

  /** An entry's map as it is drawn in the source. */
  drawn(entry: number): Snapshot {
    return this.enter(entry).drawn;
  }

  /** Whether a snapshot's words could be those of an entry's board. They may not be, once a game has been changed. */
  fits(entry: number, words: readonly number[]): boolean {
    const { board } = this.enter(entry).machine;
    for (let index = 0; index < words.length; index += 3) {
      const [object, word, cells] = words.slice(index, index + 3);
      if (object < 0 || object >= board.plan.objectCount || word < 0 || word >= board.words) return false;
      if ((cells & ~board.word(board.plan.inside, word * 32)) !== 0) return false;
    }
    return words.length % 3 === 0;
  }

  /** Lets `act` loose on a machine in `state`, and writes the result back. Says whether it kept a board for undo. */
  run(state: State, turn: Turn<Event>, act: (machine: Machine) => void): boolean {
    const machine = this.prepare(state, turn);
    const { board } = machine;
    this.running = { state, turn };
    act(machine);
    this.running = undefined;

    const snapshot = board.snapshot();
    if (!sameBoard(snapshot, state.board)) state.board = snapshot;
    this.board = state.board;
    state.camera = followPlayer(machine, state.camera);
    state.again = machine.again;
    state.won = machine.won;
    state.draws = board.random.draws;
    state.movements = board.listMovements();
    if (machine.restartPoint !== state.restartPoint.board) {
      state.restartPoint = { board: machine.restartPoint, camera: state.camera };
    }
    return board.journal.marks.splice(0).length > 0;
  }

  sound(seed: Seed): void {
    this.running?.turn.emit({ type: 'sound', seed });
  }

  message(text: string): void {
    if (!this.running) return;
    this.running.state.message = text;
    this.running.turn.emit({ type: 'message', text });
  }

  moved(trail: number[]): void {
    if (!this.running) return;
    const { state, turn } = this.running;
    for (let index = 0; index < trail.length; index += 3) {
      const from = pointOf(trail[index + 1], state.board.height);
      const to = pointOf(trail[index + 2], state.board.height);
      turn.emit({ type: 'moved', object: trail[index], from, to });
    }
  }

  restarted(): void {
    if (!this.running) return;
    const { state, turn } = this.running;
    state.camera = state.restartPoint.camera;
    turn.emit({ type: 'restarted' });
  }

  private enter(entry: number): { machine: Machine; drawn: Snapshot } {
    if (this.open?.entry !== entry) {
      const machine = this.levels.open(entry, '', this);
      this.open = { entry, machine, drawn: machine.restartPoint };
      this.board = machine.restartPoint;
    }
    return this.open;
  }

  private prepare(state: State, turn: Turn<Event>): Machine {
    const { machine } = this.enter(state.entry);
    const { board } = machine;
    if (this.board !== state.board) board.restore(state.board);
    board.restoreMovements(state.movements);
    if (board.random.seed !== state.seed || board.random.draws > state.draws) board.random = new Rc4(state.seed);
    while (board.random.draws < state.draws) board.random.draw();
    machine.restartPoint = state.restartPoint.board;
    machine.again = state.again;
    machine.won = false;
    machine.isShowingMessage = false;
    machine.movement.trail = turn.listening ? [] : undefined;
    return machine;
  }
}
