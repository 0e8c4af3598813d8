// Runs the machine of Plus on behalf of states that are held by value.
import type { Turn } from '../../../../core/rules.ts';
import { Narrator } from '../narrator.ts';
import type { Levels } from '../runtime/levels.ts';
import { type PlusListener, PlusMachine } from '../runtime/plus/machine.ts';
import { NO_TWIDDLES } from '../runtime/plus/settings.ts';
import type { Event, PlusState, State } from '../state.ts';
import { follow } from './camera.ts';

export const OUTSET: PlusState = {
  twiddles: NO_TWIDDLES,
  history: undefined,
  solved: [],
  isFresh: false,
  isSeeded: false,
};

export const plusOf = (state: Pick<State, 'plus'>): PlusState => state.plus ?? OUTSET;

export class PlusSession extends Narrator implements PlusListener {
  private readonly machine: PlusMachine;
  /** A load or a restart has put the player somewhere new. */
  private hasJumped = false;

  constructor(readonly levels: Levels) {
    super();
    this.machine = new PlusMachine(levels, '', this);
  }

  protected get height(): number {
    return this.machine.board.height;
  }

  /** Lets `act` loose on a machine in `state`, and writes the result back. */
  run(state: State, turn: Turn<Event>, act: (machine: PlusMachine) => void): void {
    const machine = this.machineAt(state);
    const { restartPoint } = machine;
    machine.board.movement.trail = turn.listening ? [] : undefined;
    this.running = { state, turn };
    this.hasJumped = false;
    act(machine);
    this.running = undefined;

    const { board, twiddles, history, solved, screen } = machine;
    state.entry = machine.entry;
    state.board = machine.snapshot();
    state.camera = follow(machine.settings, board, machine.findPlayer(), machine.camera, this.hasJumped);
    state.again = machine.again;
    state.won = machine.won;
    state.draws = board.random.draws;
    state.movements = board.listMovements();
    if (machine.restartPoint !== restartPoint)
      state.restartPoint = { board: machine.restartPoint.board, camera: state.camera };
    const left = screen === 'menu' || screen === 'end' ? 'quit' : undefined;
    state.plus = { ...plusOf(state), twiddles, history, solved, isFresh: board.rigid.isFresh, left };
  }

  machineAt(state: State): PlusMachine {
    const { machine } = this;
    const { twiddles, history, solved, isFresh } = plusOf(state);
    machine.show(state.board);
    const { board } = machine;
    board.restoreMovements(state.movements);
    board.random = board.random.seek(state.seed, state.draws);
    board.rigid.isFresh = isFresh;
    machine.entry = state.entry;
    machine.screen = 'rows' in (this.levels.program.catalogue.entries[state.entry] ?? {}) ? 'level' : 'message';
    machine.camera = state.camera;
    machine.restartPoint = { ...state.restartPoint, twiddles: NO_TWIDDLES };
    machine.twiddles = twiddles;
    machine.history = history;
    machine.solved = solved;
    machine.again = state.again;
    machine.won = machine.isShowingMessage = false;
    return machine;
  }

  loaded(entry: number): void {
    const content = this.levels.program.catalogue.entries[entry];
    this.hasJumped = true;
    this.running?.turn.emit({ type: 'loaded' });
    if ('message' in content) this.message(content.message);
  }

  override restarted(): void {
    this.hasJumped = true;
    super.restarted();
  }

  /** A deadline with a new count of ticks starts its timer again. */
  twiddled(): void {
    if (this.running) this.running.state.ticks++;
  }
}
