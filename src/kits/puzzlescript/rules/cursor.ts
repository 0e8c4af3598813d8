// A position that the solver plays on in room. It is kept as its edits to the drawn map, so no board is ever copied.
import type { Random } from '../../../core/random.ts';
import { type Cursor, type Outcome, quietTurn, type Seat, type Turn } from '../../../core/rules.ts';
import { Edits } from './edits.ts';
import { movementOf, NO_INPUT } from './runtime/input.ts';
import type { Levels } from './runtime/levels.ts';
import type { Machine } from './runtime/machine.ts';
import { type Snapshot, sameBoard } from './runtime/snapshot.ts';
import { distanceOf } from './solving.ts';
import type { Event, GameRules, Move, State } from './state.ts';

// A position's flags. Its entry is in the bits above them.
const MESSAGE = 1;
const AGAIN = 2;
const WON = 4;
const FLAG_BITS = 3;

const CORNER = { x: 0, y: 0 };
const NO_MOVEMENTS: number[] = [];
const SILENCE = { sound() {}, message() {} };

/** What is the same for every position of one entry. */
interface Room {
  readonly machine: Machine;
  readonly edits: Edits;
  readonly seed: string;
  /** The table's generator as the entry began. It seeds the next. */
  readonly random: Random;
  /** By flags: the legal moves, and the deadline's. */
  readonly choices: Array<{ moves: Move[]; unrestarted: Move[]; waiting: Move | undefined } | undefined>;
}

export class BoardCursor implements Cursor<Move> {
  private readonly rooms: Room[] = [];
  private room!: Room;
  private entry = -1;
  /** The boards that a restart leads to, and which of them is this position's. */
  private readonly restartPoints: Snapshot[] = [];
  private restartPoint = -1;
  /** By restart point: the counts of draws at which a restart has been offered. Another would lead to the same place. */
  private readonly restarts: Set<number>[] = [];

  constructor(
    private readonly rules: GameRules,
    private readonly levels: Levels,
    from: State,
    random: Random,
  ) {
    this.adopt(from, random);
  }

  keep(numbers: { push(value: number): void }): void {
    const { board } = this.room.machine;
    const { pairs, length } = this.room.edits;
    const movements = board.isMoving() ? board.listMovements() : NO_MOVEMENTS;
    numbers.push(this.restartPoint);
    numbers.push((this.entry << FLAG_BITS) | this.flags);
    numbers.push(board.random.draws);
    numbers.push(length);
    for (let at = 0; at < length; at++) numbers.push(pairs[at]);
    for (let at = 0; at < movements.length; at++) numbers.push(movements[at]);
  }

  restore(numbers: Int32Array, start: number, end: number): void {
    const flags = numbers[start + 1];
    this.entry = flags >> FLAG_BITS;
    this.room = this.rooms[this.entry];
    const { machine, edits, seed } = this.room;
    const { board } = machine;
    const first = start + 4;
    const last = first + numbers[start + 3];
    edits.become(numbers, first, last);
    if (last < end) board.restoreMovements(Array.from(numbers.subarray(last, end)));
    else board.stopAll();
    board.random = board.random.seek(seed, numbers[start + 2]);
    this.restartPoint = numbers[start];
    machine.restartPoint = this.restartPoints[this.restartPoint];
    machine.isShowingMessage = (flags & MESSAGE) !== 0;
    machine.again = (flags & AGAIN) !== 0;
    machine.won = (flags & WON) !== 0;
  }

  moves(): readonly Move[] {
    const { moves, unrestarted } = this.choices();
    if (moves.length === unrestarted.length) return moves;
    const offered = this.restarts[this.restartPoint];
    return offered.size < offered.add(this.room.machine.board.random.draws).size ? moves : unrestarted;
  }

  play(move: Move, seat: Seat): void {
    const { machine } = this.room;
    const input = move.type === 'again' ? NO_INPUT : movementOf(move.type);
    if (input >= 0 && !machine.won) {
      this.room.edits.follow(this.turn, input);
      this.noteRestartPoint();
      return;
    }
    // Anything but an ordinary turn is rare, and may lead to another entry, so it is left to the rules.
    const state = this.state();
    const random = this.room.random.copy();
    this.rules.play(state, move, quietTurn(random, seat) as Turn<Event>);
    this.adopt(state, random);
  }

  outcome(): Outcome | undefined {
    return this.room.machine.won ? this.rules.outcome(this.state()) : undefined;
  }

  waiting(): Move | undefined {
    return this.choices().waiting;
  }

  distance(): number {
    const { won, board } = this.room.machine;
    return won ? 0 : distanceOf(board);
  }

  private readonly turn = (input: number): void => this.room.machine.turn(input, false);

  private get flags(): number {
    const { isShowingMessage, again, won } = this.room.machine;
    return (isShowingMessage ? MESSAGE : 0) | (again ? AGAIN : 0) | (won ? WON : 0);
  }

  private choices() {
    const known = this.room.choices[this.flags];
    if (known) return known;
    const state = this.state();
    const moves = this.rules.moves(state, 0);
    const unrestarted = moves.filter(({ type }) => type !== 'restart');
    const found = { moves, unrestarted, waiting: this.rules.deadline?.(state)?.move };
    this.room.choices[this.flags] = found;
    return found;
  }

  private noteRestartPoint(): void {
    const { machine } = this.room;
    const known: Snapshot | undefined = this.restartPoints[this.restartPoint];
    if (known === machine.restartPoint) return;
    if (known && sameBoard(known, machine.restartPoint)) {
      machine.restartPoint = known;
      return;
    }
    this.restartPoint = this.restartPoints.push(machine.restartPoint) - 1;
    this.restarts.push(new Set());
  }

  private state(): State {
    const { machine, seed } = this.room;
    const { board, again, won } = machine;
    return {
      entry: this.entry,
      board: board.snapshot(),
      camera: CORNER,
      restartPoint: { board: machine.restartPoint, camera: CORNER },
      message: machine.isShowingMessage ? '' : undefined,
      again,
      won,
      seed,
      draws: board.random.draws,
      movements: board.listMovements(),
      steps: 0,
      ticks: 0,
    };
  }

  private adopt(state: State, random: Random): void {
    const { entry, seed } = state;
    if (entry !== this.entry) this.restartPoint = -1;
    this.entry = entry;
    if (!this.rooms[entry]) {
      const machine = this.levels.open(entry, seed, SILENCE);
      this.rooms[entry] = { machine, edits: new Edits(machine.board), seed, random, choices: [] };
    }
    this.room = this.rooms[entry];
    const { machine } = this.room;
    const { board } = machine;
    this.room.edits.follow((snapshot) => board.restore(snapshot), state.board);
    board.restoreMovements(state.movements);
    board.random = board.random.seek(seed, state.draws);
    machine.restartPoint = state.restartPoint.board;
    machine.isShowingMessage = state.message !== undefined;
    machine.again = state.again;
    machine.won = state.won;
    this.noteRestartPoint();
  }
}
