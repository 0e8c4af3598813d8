// One game, as its host runs it: the table, which moves are still in time, the deadline and the bots.
import { QUICK_MS } from '../../../core/bots/bot.ts';
import type { Thinker } from '../../../core/bots/thinker.ts';
import { sameData } from '../../../core/data.ts';
import { type Past, pastOf } from '../../../core/history.ts';
import type { SavedTable } from '../../../core/log.ts';
import { upTo } from '../../../core/numbers.ts';
import {
  botInTurn,
  type Countdown,
  countdownFor,
  deadlineOf,
  type Interval,
  type Ply,
  referee,
} from '../../../core/referee.ts';
import { type AnyRules, AUTHORITY, type Reason, refusal, type Seat, saveState } from '../../../core/rules.ts';
import { type AnyTable, Table } from '../../../core/table.ts';
import { unlessThrown } from '../../../core/thrown.ts';
import { LONGEST_MESSAGE } from './link.ts';
import { type SeatView, SPECTATOR, type TimeLeft } from './protocol.ts';

export interface SavedRound {
  readonly number: number;
  readonly step: number;
  /** For each seat, the step at which it was first faced with its present choice. */
  readonly askedAt: readonly number[];
  readonly table: SavedTable<unknown, unknown>;
}

/** A move made in the last moment is still on its way when time runs out, and its player's clock may be a little slow. */
const graceFor = (ms: number): number => (ms < QUICK_MS ? 0 : 1000 + ms / 50);
/** So that people can see what has happened before a bot moves. */
const BOT_PAUSE_MS = 600;
const LONGEST_HOLD_MS = 10_000;
const MS_PER_SLICE = 16;

/** The latest moves, as many as leave half of a message for the rest. */
function fitted(past: Past<unknown>[]): Past<unknown>[] {
  let room = LONGEST_MESSAGE / 2;
  let first = past.length;
  for (; first > 0; first--) {
    room -= JSON.stringify(past[first - 1]).length;
    if (room < 0) break;
  }
  return past.slice(first);
}

const anyMove: Thinker = (table, seat, random) => () => random.pick(table.moves(seat));

export class Round {
  private running?: Countdown;
  private held = 0;
  private rested = 0;

  private constructor(
    readonly number: number,
    public step: number,
    private askedAt: readonly number[],
    public table: AnyTable,
  ) {
    this.running = countdownFor(table);
  }

  static start(rules: AnyRules, setup: unknown, seed: string, number: number): Round {
    const table = Table.start(rules, setup, { seed });
    return new Round(number, 0, Array<number>(table.seats).fill(0), table);
  }

  /** Its deadline starts again, since nobody could move while the host was away. */
  static resume(rules: AnyRules, { number, step, askedAt, table }: SavedRound): Round {
    return new Round(number, step, askedAt, Table.resume(rules, table));
  }

  save(): SavedRound {
    return { number: this.number, step: this.step, askedAt: this.askedAt, table: this.table.save() };
  }

  /** What a seat may know. Nothing else of the table is ever sent to a guest. */
  viewFor(seat: Seat, withPast = false): SeatView | undefined {
    const { table } = this;
    try {
      return {
        round: this.number,
        step: this.step,
        seat,
        view: table.rules.view ? table.view(seat) : saveState(table.rules, table.state),
        moves: seat === SPECTATOR ? [] : table.moves(seat),
        events: table.told(seat),
        outcome: table.outcome(),
        ...(withPast && table.rules.keepsHistory && { past: fitted(pastOf(table, seat)) }),
      };
    } catch (error) {
      // Rules need not have thought of spectators.
      if (seat === SPECTATOR) return undefined;
      throw error;
    }
  }

  countdown(): TimeLeft | undefined {
    const due = deadlineOf(this.table);
    return due && { id: due.id, ms: due.ms, left: Math.max(0, Math.round((this.running?.left ?? 0) + this.held)) };
  }

  /**
   * Plays a move that was chosen at `step`, or says why not. Others may have moved since, so long as the seat
   * still faces the same choice. It is the rules' own copy of the move that is played, and never what was sent.
   */
  offer(seat: Seat, step: number, sent: unknown): Reason | undefined {
    const { table } = this;
    if (table.outcome()) return 'refused.over';
    if (step > this.step || step < this.askedAt[seat]) return 'online.late';
    try {
      const move = table.moves(seat).find((legal) => sameData(legal, sent));
      if (move === undefined) return refusal(table.rules, table.state, sent, seat) ?? 'refused.illegal';
      return this.play(move, seat);
    } catch {
      return 'refused.illegal';
    }
  }

  /** Keeps bots and the deadline waiting while a move is being shown. */
  hold(ms: number): void {
    if (!this.isQuick()) this.held = Math.max(this.held, Math.min(ms, LONGEST_HOLD_MS));
  }

  /** Lets time pass, and says whether a bot or the deadline has moved. If `isUntimed`, no person is ever hurried. */
  pass(ms: number, bots: readonly Seat[], thinker?: Thinker, isUntimed = false): boolean {
    const free = Math.max(0, ms - this.held);
    this.held = Math.max(0, this.held - ms);
    this.rested = botInTurn(this.table, bots) === undefined ? 0 : this.rested + free;
    const slices = this.rested < BOT_PAUSE_MS ? 0 : Math.ceil(ms / MS_PER_SLICE);
    const grace = graceFor(deadlineOf(this.table)?.ms ?? 0);
    const isAwaited = (seat: Seat): boolean => !bots.includes(seat) && this.table.moves(seat).length > 0;
    const isStopped = isUntimed && !this.isQuick() && upTo(this.table.seats).some(isAwaited);
    const ply = this.consult({ ms: isStopped ? undefined : free, grace, bots, thinker, slices });
    if (ply && ply.seat !== AUTHORITY) this.rested = 0;
    return ply !== undefined && this.play(ply.move, ply.seat) === undefined;
  }

  /** A bot that cannot think in these rules plays any move, so that it does not end the game for everyone. */
  private consult(interval: Interval): Ply | undefined {
    const { table } = this;
    const ruling =
      unlessThrown(() => referee(table, this.running, interval)) ??
      referee(table, this.running, { ...interval, thinker: anyMove });
    this.running = ruling.countdown;
    return ruling.ply;
  }

  /** Whether the deadline is one that drives the game along, as gravity does, rather than a limit on anyone's thought. */
  isQuick(): boolean {
    return (deadlineOf(this.table)?.ms ?? QUICK_MS) < QUICK_MS;
  }

  private play(move: unknown, mover: Seat): Reason | undefined {
    const before = this.table;
    const played = before.play(move, mover);
    if (!played.ok) return played.reason;
    const [waited, wasQuick] = [this.running, this.isQuick()];
    this.table = played.table;
    this.step++;
    this.running = countdownFor(this.table, mover === AUTHORITY ? undefined : waited);
    const isNewFor = (seat: Seat): boolean =>
      seat === mover || (this.running !== waited && !wasQuick) || before.moves(seat).length === 0;
    this.askedAt = this.askedAt.map((step, seat) => (isNewFor(seat) ? this.step : step));
    return undefined;
  }
}
