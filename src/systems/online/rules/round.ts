// One game, as its host runs it: the table, which moves are still in time, the deadline and the bots.
import { botMove, QUICK_MS } from '../../../core/bots/bot.ts';
import { greedyBot } from '../../../core/bots/greedy.ts';
import type { Thinker } from '../../../core/bots/thinker.ts';
import { sameData } from '../../../core/data.ts';
import type { SavedTable } from '../../../core/log.ts';
import { Random } from '../../../core/random.ts';
import { type AnyRules, AUTHORITY, type Reason, refusal, type Seat, saveState } from '../../../core/rules.ts';
import { type AnyTable, Table } from '../../../core/table.ts';
import { type Countdown, type Sight, SPECTATOR } from './protocol.ts';

export interface SavedRound {
  readonly number: number;
  readonly step: number;
  /** For each seat, the step at which it was first faced with its present choice. */
  readonly askedAt: readonly number[];
  readonly table: SavedTable<unknown, unknown>;
}

/** A move made in the last moment is still on its way when time runs out, and its maker's clock may be a little slow. */
const graceFor = (ms: number): number => (ms < QUICK_MS ? 0 : 1000 + ms / 50);
/** So that people can see what has happened before a bot moves. */
const BOT_PAUSE_MS = 600;
const LONGEST_HOLD_MS = 10_000;
const MS_PER_SLICE = 16;

export class Round {
  private left = 0;
  private held = 0;
  private rested = 0;
  private thought?: { seat: Seat; think(): unknown };

  private constructor(
    readonly number: number,
    public step: number,
    private askedAt: readonly number[],
    public table: AnyTable,
  ) {
    this.left = this.deadline()?.ms ?? 0;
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

  /** The one way that anything of the table leaves the host. */
  sightFor(seat: Seat): Sight | undefined {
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
      };
    } catch (error) {
      // Rules need not have thought of spectators.
      if (seat === SPECTATOR) return undefined;
      throw error;
    }
  }

  countdown(): Countdown | undefined {
    const due = this.deadline();
    return due && { id: due.id, ms: due.ms, left: Math.max(0, Math.round(this.left + this.held)) };
  }

  /**
   * Plays a move that was chosen at `step`, or says why not. What others have done since is no matter, so long as the seat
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

  /** Lets time pass. Says whether a bot or the deadline has moved. */
  pass(ms: number, bots: readonly Seat[], thinker?: Thinker): boolean {
    const free = Math.max(0, ms - this.held);
    this.held = Math.max(0, this.held - ms);
    this.left -= free;
    const due = this.deadline();
    if (due && this.left + graceFor(due.ms) <= 0) return this.play(due.move, AUTHORITY) === undefined;
    const seat = bots.find((bot) => this.table.moves(bot).length > 0);
    this.rested = seat === undefined ? 0 : this.rested + free;
    if (seat === undefined) return false;
    const move = this.think(seat, ms, thinker);
    if (move === undefined || this.rested < BOT_PAUSE_MS) return false;
    this.rested = 0;
    return this.play(move, seat) === undefined;
  }

  private deadline() {
    const { table } = this;
    return table.outcome() ? undefined : table.rules.deadline?.(table.state);
  }

  private isQuick(): boolean {
    return (this.deadline()?.ms ?? QUICK_MS) < QUICK_MS;
  }

  private play(move: unknown, mover: Seat): Reason | undefined {
    const before = this.table;
    const played = before.play(move, mover);
    if (!played.ok) return played.reason;
    const [waited, wasQuick] = [this.deadline()?.id, this.isQuick()];
    this.table = played.table;
    this.step++;
    this.thought = undefined;
    const due = this.deadline();
    const isNewWait = mover === AUTHORITY || due?.id !== waited;
    if (isNewWait) this.left = due?.ms ?? 0;
    const isNewFor = (seat: Seat): boolean =>
      seat === mover || (isNewWait && !wasQuick) || before.moves(seat).length === 0;
    this.askedAt = this.askedAt.map((step, seat) => (isNewFor(seat) ? this.step : step));
    return undefined;
  }

  /** Gives the bot's move once it has decided. A bot that cannot think in these rules plays any move. */
  private think(seat: Seat, ms: number, thinker?: Thinker): unknown {
    const { table } = this;
    const random = (): Random => Random.seeded(`bot ${this.step} ${table.seed}`);
    let move: unknown;
    try {
      if (this.thought?.seat !== seat) {
        const think = thinker?.(table, seat, random()) ?? (() => botMove(greedyBot, table, seat, random()));
        this.thought = { seat, think };
      }
      for (let spent = 0; move === undefined && spent < ms; spent += MS_PER_SLICE) move = this.thought.think();
    } catch {
      move = random().pick(table.moves(seat));
    }
    if (move !== undefined) this.thought = { seat, think: () => move };
    return move;
  }
}
