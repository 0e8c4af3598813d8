// The contract between a game's rules and everything that is derived from them, with the default for each optional part.
import { copyData, type DeepReadonly, type Json, sameData } from './data.ts';
import type { Random } from './random.ts';

/** A player's place at the table, counted from 0. */
export type Seat = number;

/** Why a move is refused: the key of a line in the game's words, such as `refused.illegal`. */
export type Reason = string;

export interface Outcome {
  /** Empty for a draw, and for a game of one seat that is lost. */
  winners: Seat[];
  score?: number;
  /** Out of three. */
  stars?: number;
  /** What the stars were judged by, if that is not the score, so that `baize tune` can set their thresholds. */
  merit?: number;
}

/** What rules may use while they start a game or play a move. */
export interface Turn<Event> {
  readonly seat: Seat;
  readonly random: Random;
  /** False while a bot thinks. Rules may then skip building events, but must reach the same state. */
  readonly listening: boolean;
  /** Says what happened, and returns the event's id, which a later event may name as its `parent`. */
  emit(event: Event, parent?: number): number;
}

/** An event as the table hands it out. Ids are unique within a game. */
export type Stamped<Event> = Event & { id: number; parent?: number };

/** A move that the authority plays `ms` after a deadline with this `id` first appears. No seat may play it. */
export interface Deadline<Move> {
  id: string | number;
  ms: number;
  move: Move;
}

/** The seat under which a deadline's move is played and logged. */
export const AUTHORITY: Seat = -1;

/** A position of a game for one seat that is played on in place, and is kept as a few whole numbers. */
export interface Cursor<Move> {
  /**
   * Appends the position as 32-bit numbers. The first is for the cursor's own use. The rest are its key: the same for
   * two positions only if they play on alike.
   */
  keep(numbers: { push(value: number): void }): void;
  /** Goes to the position that was kept from `start` up to `end`. */
  restore(numbers: Int32Array, start: number, end: number): void;
  /** It may leave out moves that lead only where the search has been. */
  moves(): readonly Move[];
  play(move: Move, seat: Seat): void;
  outcome(): Outcome | undefined;
  /** The move of the deadline, if there is one. */
  waiting(): Move | undefined;
  /** As the rules' own, or nothing if they have none. */
  distance(): number | undefined;
}

export interface Rules<Setup, State, Move, Event = never, View = State> {
  start(setup: Setup, turn: Turn<Event>): State;
  /** Every legal move. Not asked once there is an outcome. */
  moves(state: DeepReadonly<State>, seat: Seat): Move[];
  /** Plays a legal move, on a copy that the caller owns. */
  play(state: State, move: Move, turn: Turn<Event>): void;
  outcome(state: DeepReadonly<State>): Outcome | undefined;

  /** How many seats there are. Default: one. */
  seats?(state: DeepReadonly<State>): number;
  /** Why a move is illegal, without listing every move. It must agree with `moves`, and is given any JSON object. */
  refuse?(state: DeepReadonly<State>, move: Move, seat: Seat): Reason | undefined;
  /** What a seat may see. Default: everything. */
  view?(state: DeepReadonly<State>, seat: Seat): View;
  /** What a seat may see of an event, if anything. Default: everything. */
  tell?(event: Stamped<Event>, seat: Seat): Stamped<Event> | undefined;
  /** A state that fits a view, for bots. Default: a copy of the view. */
  guess?(view: DeepReadonly<View>, random: Random): State;
  deadline?(state: DeepReadonly<State>): Deadline<Move> | undefined;
  /**
   * Undo. `earlier` is a copy of the state to go back to: edit it to ration undo, or return a reason to refuse.
   * Default: allowed, unless the rules keep secrets (they have a `view`).
   */
  restore?(now: DeepReadonly<State>, earlier: State, turn: Turn<Event>): Reason | undefined;
  /** Whether undo stops before this move. Default: yes, for every move but a deadline's. */
  isStep?(move: Move, before: DeepReadonly<State>, after: DeepReadonly<State>): boolean;
  /** Whether going back to `earlier` would show no change, so that undo goes further. Default: no. */
  isAlike?(now: DeepReadonly<State>, earlier: DeepReadonly<State>): boolean;
  /** For a game that always ends: undo, and a saved board, reach back to the first move. Default: only so far. */
  readonly undoesAll?: boolean;
  /** For a game that always ends: a save keeps every move, and whoever rejoins online is told of them all. Default: no. */
  readonly keepsHistory?: boolean;
  /** `copy`, `save` and `load` are for states that are not plain JSON. `load` is given the setup, so `save` can omit it. */
  copy?(state: DeepReadonly<State>): State;
  save?(state: DeepReadonly<State>): Json;
  load?(saved: Json, setup: Setup): State;
  /** A bot's hunch about a legal move: higher is better. `turn` is the bot's own, for trying the move on a copy. */
  rate?(state: DeepReadonly<State>, move: Move, turn: Turn<Event>): number;
  /**
   * For tree search in games of much luck, whose ends say little about a move: how well a seat stands, from -1 to 1.
   * Give nothing until enough has happened since the position being thought about, such as a turn for every seat.
   */
  judge?(state: DeepReadonly<State>, seat: Seat, since: DeepReadonly<State>): number | undefined;
  /** Saves a bot time, where `moves` is slow: the same list without any that `rate` puts at -Infinity, unless all are. */
  candidates?(state: DeepReadonly<State>, seat: Seat): Move[];
  /** For solvers: text that is the same for two states only if they play on alike. Default: the state as it is saved. */
  key?(state: DeepReadonly<State>): string;
  /** For solvers, where copying and keying states is too slow: a cursor that begins at this state and generator. */
  cursor?(state: DeepReadonly<State>, random: Random): Cursor<Move>;
  /** For solvers, and for bots that have no `rate`: a rough count of the moves still needed to win. */
  distance?(state: DeepReadonly<State>): number;
  /** A sentence for each thing that should always hold but does not. */
  invariants?(state: DeepReadonly<State>): string[];
}

/** For code that treats every game alike. */
export type AnyRules = Rules<unknown, unknown, unknown, unknown, unknown>;

type Part<State, Name extends keyof Rules<unknown, State, unknown>, Move = unknown, Setup = unknown> = Pick<
  Rules<Setup, State, Move>,
  Name
>;

export const countSeats = <State>(rules: Part<State, 'seats'>, state: DeepReadonly<State>): number =>
  rules.seats ? rules.seats(state) : 1;

export const copyState = <State>(rules: Part<State, 'copy'>, state: DeepReadonly<State>): State =>
  rules.copy ? rules.copy(state) : (copyData(state) as State);

export const saveState = <State>(rules: Part<State, 'save'>, state: DeepReadonly<State>): Json =>
  rules.save ? rules.save(state) : (copyData(state) as Json);

export const loadState = <Setup, State>(
  rules: Part<State, 'load', unknown, Setup>,
  saved: Json,
  setup: Setup,
): State => (rules.load ? rules.load(saved, setup) : (copyData(saved) as State));

/** Why `seat` may not play `move`, which may be anything at all. */
export function refusal<State, Move>(
  rules: Part<State, 'outcome' | 'seats' | 'refuse' | 'moves' | 'deadline', Move>,
  state: DeepReadonly<State>,
  move: Move,
  seat: Seat,
): Reason | undefined {
  if (rules.outcome(state)) return 'refused.over';
  if (move === undefined || move === null) return 'refused.illegal';
  if (seat === AUTHORITY) return sameData(rules.deadline?.(state)?.move, move) ? undefined : 'refused.illegal';
  if (!Number.isInteger(seat) || seat < 0 || seat >= countSeats(rules, state)) return 'refused.turn';
  if (rules.refuse) return rules.refuse(state, move, seat);
  const moves = rules.moves(state, seat);
  if (moves.length === 0) return 'refused.turn';
  return moves.some((legal) => sameData(legal, move)) ? undefined : 'refused.illegal';
}

/** A turn with events off, for playing in place. */
export const quietTurn = (random: Random, seat: Seat = 0): Turn<unknown> => ({
  seat,
  random,
  listening: false,
  emit: noEvent,
});

export const noEvent = (): number => 0;
