// A table holds a game by value. Playing a move returns a new table and leaves the old one as it was.
import { append, type Chain, chainOf, listOf } from './chain.ts';
import { copyData, type DeepReadonly, lend, sameData } from './data.ts';
import { type Entry, LOG_VERSION, type Log, type SavedTable, type Snapshot } from './log.ts';
import { Random } from './random.ts';
import {
  AUTHORITY,
  copyState,
  countSeats,
  loadState,
  type Outcome,
  type Reason,
  type Rules,
  refusal,
  type Seat,
  type Stamped,
  saveState,
  type Turn,
} from './rules.ts';

/** Undo reaches back at least this many steps, and at most twice as many. */
export const UNDO_STEPS = 1000;
/** Past this many entries a log begins again from the present, so that an endless game takes bounded memory. */
export const LOG_ENTRIES = 100_000;
/** A save is written after every move, so of a longer log it holds only the end: enough to undo this many steps. */
export const SAVED_STEPS = 200;
const SAVED_ENTRIES = 2000;

export type Played<Next> = { ok: true; table: Next } | { ok: false; reason: Reason };

interface Position<State> {
  state: State;
  /** Never drawn from: each move takes a copy. */
  random: Random;
  nextEvent: number;
}

interface Step<State> {
  seat: Seat;
  before: Position<State>;
  /** The length of the log before it. Nothing, if the log has begun again since. */
  logged?: number;
}

type Heading<Setup> = Omit<Log<Setup, never>, 'entries'>;

class Recorder<Event> implements Turn<Event> {
  readonly listening = true;
  readonly events: Stamped<Event>[] = [];

  constructor(
    readonly seat: Seat,
    readonly random: Random,
    public nextEvent: number,
  ) {}

  // Bound, so that rules may write `play(state, move, { emit })`.
  readonly emit = (event: Event, parent?: number): number => {
    const stamped = copyData(event) as Stamped<Event>;
    stamped.id = this.nextEvent++;
    if (parent !== undefined) stamped.parent = parent;
    this.events.push(stamped);
    return stamped.id;
  };

  reached<State>(state: State): Position<State> {
    return { state, random: this.random, nextEvent: this.nextEvent };
  }
}

export class Table<Setup, State, Move, Event = never, View = State> {
  private constructor(
    readonly rules: Rules<Setup, State, Move, Event, View>,
    private readonly heading: Heading<Setup>,
    private readonly position: Position<State>,
    /** What the last move emitted. */
    readonly events: readonly Stamped<Event>[] = [],
    private readonly entries: Chain<Entry<Move>> = undefined,
    private readonly steps: Chain<Step<State>> = undefined,
  ) {}

  static start<Setup, State, Move, Event = never, View = State>(
    rules: Rules<Setup, State, Move, Event, View>,
    setup: Setup,
    { seed, content = '' }: { seed: string; content?: string },
  ): Table<Setup, State, Move, Event, View> {
    const turn = new Recorder<Event>(0, Random.seeded(seed), 1);
    const state = rules.start(copyData(setup), turn);
    const heading = { version: LOG_VERSION, content, setup: copyData(setup), seed };
    return new Table(rules, heading, turn.reached(state), turn.events);
  }

  /** Plays a log again. Throws if it is from a later version, or if the rules refuse one of its moves. */
  static replay<Setup, State, Move, Event = never, View = State>(
    rules: Rules<Setup, State, Move, Event, View>,
    log: Log<Setup, Move>,
  ): Table<Setup, State, Move, Event, View> {
    if (log.version !== LOG_VERSION) throw new Error(`This log has version ${log.version}. Update Baize to read it.`);
    const opening = log.from ? Table.at(rules, log, log.from) : Table.start(rules, log.setup, log);
    return log.entries.reduce((table, entry, index) => {
      const played = enter(table, entry);
      if (!played.ok) throw new Error(`Entry ${index + 1} of the log is refused: ${played.reason}.`);
      return played.table;
    }, opening);
  }

  /** Takes up a saved game. If the rules have changed so that its log leads elsewhere, only undo is lost. */
  static resume<Setup, State, Move, Event = never, View = State>(
    rules: Rules<Setup, State, Move, Event, View>,
    { snapshot, log }: SavedTable<Setup, Move>,
  ): Table<Setup, State, Move, Event, View> {
    try {
      const table = Table.replay(rules, log);
      if (sameData(table.snapshot(), snapshot)) return table;
    } catch {
      // The snapshot stands on its own.
    }
    return Table.at(rules, { ...log, earlier: undefined }, snapshot);
  }

  private static at<Setup, State, Move, Event, View>(
    rules: Rules<Setup, State, Move, Event, View>,
    { content, setup, seed, earlier }: Heading<Setup>,
    from: Snapshot,
  ): Table<Setup, State, Move, Event, View> {
    const read = ({ state, random, nextEvent }: Snapshot): Position<State> => ({
      state: loadState(rules, state, setup),
      random: Random.load(random),
      nextEvent,
    });
    const steps = chainOf((earlier ?? []).map(({ seat, snapshot }) => ({ seat, before: read(snapshot) })));
    const heading = { version: LOG_VERSION, content, setup, seed, from, earlier };
    return new Table(rules, heading, read(from), [], undefined, steps);
  }

  get state(): DeepReadonly<State> {
    return lend(this.position.state);
  }

  get seed(): string {
    return this.heading.seed;
  }

  /** How many entries the log has. */
  get length(): number {
    return this.entries ? this.entries.length : 0;
  }

  get seats(): number {
    return countSeats(this.rules, this.state);
  }

  outcome(): Outcome | undefined {
    return this.rules.outcome(this.state);
  }

  moves(seat: Seat = 0): Move[] {
    return this.outcome() ? [] : this.rules.moves(this.state, seat);
  }

  view(seat: Seat = 0): DeepReadonly<View> {
    return (this.rules.view ? this.rules.view(this.state, seat) : this.state) as DeepReadonly<View>;
  }

  /** The last move's events, as a seat may know them. */
  told(seat: Seat = 0): readonly Stamped<Event>[] {
    const told = this.events.map((event) => (this.rules.tell ? this.rules.tell(event, seat) : event));
    return told.filter((event) => event !== undefined);
  }

  play(move: Move, seat: Seat = 0): Played<Table<Setup, State, Move, Event, View>> {
    const { rules, position } = this;
    const reason = refusal(rules, this.state, move, seat);
    if (reason !== undefined) return { ok: false, reason };
    const turn = new Recorder<Event>(seat, position.random.copy(), position.nextEvent);
    const state = copyState(rules, this.state);
    rules.play(state, copyData(move), turn);
    const isStep = rules.isStep ? rules.isStep(move, this.state, lend(state)) : seat !== AUTHORITY;
    // A deadline that counts as a step is the first seat's to undo.
    const step = { seat: Math.max(0, seat), before: position, logged: this.length };
    const steps = isStep ? append(this.steps, step) : this.steps;
    return { ok: true, table: this.after({ seat, move: copyData(move) }, turn, state, steps) };
  }

  /** Goes back to before the seat's last step. The generator goes back too, so undo is no way to roll again. */
  undo(seat: Seat = 0): Played<Table<Setup, State, Move, Event, View>> {
    const { rules } = this;
    let step = this.steps;
    while (step && (step.last.seat !== seat || rules.isAlike?.(this.state, lend(step.last.before.state))))
      step = step.rest;
    if (!step) return { ok: false, reason: 'refused.nothingToUndo' };
    if (rules.view && !rules.restore) return { ok: false, reason: 'refused.undo' };
    const { before } = step.last;
    const turn = new Recorder<Event>(seat, before.random.copy(), this.position.nextEvent);
    const state = copyState(rules, lend(before.state));
    const reason = rules.restore?.(this.state, state, turn);
    if (reason !== undefined) return { ok: false, reason };
    return { ok: true, table: this.after({ seat, undo: true }, turn, state, step.rest) };
  }

  /** Edits a copy of the state, outside the rules. No moves lead there, so it starts a new log. */
  pose(edit: (state: State) => void, random = this.position.random): Table<Setup, State, Move, Event, View> {
    const state = copyState(this.rules, this.state);
    edit(state);
    const from = this.write({ state, random, nextEvent: this.position.nextEvent });
    return Table.at(this.rules, { ...this.heading, earlier: undefined }, from);
  }

  /** @internal Whether both tables write in one log, as they do until a new start or a pose. */
  hasLogOf(other: object): boolean {
    return this.heading === (other as { heading?: unknown }).heading;
  }

  /** @internal The last seat to move (-1 if none has), and whether a deadline has fallen since. */
  lastMover(): { seat: Seat; hasWaited: boolean } {
    let entry = this.entries;
    while (entry?.last.seat === AUTHORITY) entry = entry.rest;
    return { seat: entry ? entry.last.seat : -1, hasWaited: entry !== this.entries };
  }

  snapshot(): Snapshot {
    return this.write(this.position);
  }

  log(): Log<Setup, Move> {
    return { ...this.heading, entries: listOf(this.entries) };
  }

  save(): SavedTable<Setup, Move> {
    const snapshot = this.snapshot();
    const isWhole = this.rules.undoesAll || this.rules.keepsHistory || this.length <= SAVED_STEPS;
    if (!this.heading.earlier && isWhole) return { snapshot, log: this.log() };
    const isNear = ({ logged = -Infinity }: Step<State>): boolean => this.length - logged <= SAVED_ENTRIES;
    const { before = this.position, logged = this.length } = listOf(this.steps, SAVED_STEPS).find(isNear) ?? {};
    const entries = listOf(this.entries, this.length - logged);
    return { snapshot, log: { ...this.heading, from: this.write(before), earlier: undefined, entries } };
  }

  private write({ state, random, nextEvent }: Position<State>): Snapshot {
    return { state: saveState(this.rules, lend(state)), random: random.save(), nextEvent };
  }

  private after(
    entry: Entry<Move>,
    turn: Recorder<Event>,
    state: State,
    steps: Chain<Step<State>>,
  ): Table<Setup, State, Move, Event, View> {
    const position = turn.reached(state);
    const isLong = steps && steps.length > 2 * UNDO_STEPS && (!this.rules.undoesAll || this.length >= LOG_ENTRIES);
    const kept = isLong ? chainOf(listOf(steps, UNDO_STEPS)) : steps;
    if (this.length < LOG_ENTRIES) {
      return new Table(this.rules, this.heading, position, turn.events, append(this.entries, entry), kept);
    }
    const unlogged = listOf(kept).map(({ seat, before }) => ({ seat, before }));
    const earlier = unlogged.map(({ seat, before }) => ({ seat, snapshot: this.write(before) }));
    const heading = { ...this.heading, from: this.write(position), earlier };
    return new Table(this.rules, heading, position, turn.events, undefined, chainOf(unlogged));
  }
}

/** For code that treats every game alike. */
export type AnyTable = Table<unknown, unknown, unknown, unknown, unknown>;

/** Plays one entry of a log. */
export const enter = <Setup, State, Move, Event, View>(
  table: Table<Setup, State, Move, Event, View>,
  entry: Entry<Move>,
) => ('undo' in entry ? table.undo(entry.seat) : table.play(entry.move, entry.seat));
