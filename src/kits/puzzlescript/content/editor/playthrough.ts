// A level of the unsaved source in play, with the rules that fired on each turn.
import type { Solution } from '../../../../core/bots/hints.ts';
import { AUTHORITY, type Seat } from '../../../../core/rules.ts';
import type { GameIr } from '../../compiler/ir.ts';
import { settingsIn } from '../../rules/plus/rules.ts';
import { eachObject, type Region } from '../../rules/runtime/snapshot.ts';
import type { GameRules, Move, State } from '../../rules/state.ts';
import { viewOf } from '../../view/sprites.ts';
import { Trace } from './trace.ts';
import { mapEntries, rulesOf, tableAt } from './verdicts.ts';

export type Input = Move | { type: 'undo' };

export interface TracedTurn {
  readonly number: number;
  readonly input: Input['type'] | 'start';
  readonly lines: readonly number[];
}

export interface Sight {
  readonly view: Region;
  /** The objects on each square of the view, row by row. */
  readonly squares: readonly number[][];
  readonly message?: string;
  readonly isWon: boolean;
  /** The seeds of the latest turn's sounds. */
  readonly sounds: readonly string[];
  /** The latest first. */
  readonly turns: readonly TracedTurn[];
  /** What the maker has played, to be played again after an edit. */
  readonly inputs: readonly Input[];
}

const TURNS_KEPT = 40;
/** An endless chain of again turns is left running after this many. */
const LONGEST_CHAIN = 1000;

export class Playthrough {
  private readonly trace: Trace;
  private readonly rules: GameRules;
  private table: ReturnType<typeof tableAt>;
  private sounds: string[] = [];
  private turns: TracedTurn[];
  private readonly inputs: Input[] = [];

  constructor(
    private readonly game: GameIr,
    level: number,
  ) {
    this.trace = new Trace(game);
    this.rules = rulesOf(this.trace.program);
    const [table, lines] = this.trace.during(() => tableAt(this.rules, mapEntries(game.catalogue)[level] ?? 0));
    this.table = table;
    this.turns = [{ number: 0, input: 'start', lines }];
  }

  /** The turn that comes by itself, and when. */
  get deadline() {
    return this.rules.deadline?.(this.table.state);
  }

  /** One that the rules refuse does nothing. */
  play(input: Input, seat: Seat = 0): void {
    const { table } = this;
    const [played, lines] = this.trace.during(() => (input.type === 'undo' ? table.undo() : table.play(input, seat)));
    this.sounds = [];
    if (!played.ok) return;
    this.table = played.table;
    this.sounds = this.table.told().flatMap((event) => (event.type === 'sound' ? event.seed : []));
    if (seat !== AUTHORITY) this.inputs.push(input);
    if (input.type === 'tick' && lines.length === 0) return;
    this.turns = [{ number: this.turns[0].number + 1, input: input.type, lines }, ...this.turns].slice(0, TURNS_KEPT);
  }

  /** Plays inputs at once. A game that runs by the clock would not come out the same, so it starts afresh. */
  replay(inputs: readonly Input[]): void {
    if (this.game.catalogue.metadata.realtimeMs !== undefined) return;
    for (const input of inputs) {
      for (let count = 0; this.deadline?.move.type === 'again' && count < LONGEST_CHAIN; count++)
        this.play(this.deadline.move, AUTHORITY);
      this.play(input);
    }
    this.sounds = [];
  }

  get sight(): Sight {
    const { catalogue } = this.game;
    const state = this.table.state as State;
    const view = viewOf(catalogue.plus ? settingsIn(catalogue, state) : catalogue.metadata, state);
    const squares = Array.from({ length: view.width * view.height }, (): number[] => []);
    eachObject(state.board, (object, x, y) => squares[(y - view.y) * view.width + x - view.x]?.push(object), view);
    return {
      view,
      squares,
      message: state.message,
      isWon: state.won,
      sounds: this.sounds,
      turns: this.turns,
      inputs: this.inputs,
    };
  }
}

/** What starts a playthrough: the inputs to catch up with, or a solution to show. */
export interface Opening {
  readonly level: number;
  readonly inputs: readonly Input[];
  readonly solution?: Solution<Move>;
}
