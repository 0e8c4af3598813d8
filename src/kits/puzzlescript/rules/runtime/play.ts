// A game played with no screen and no clock, as a replay or a solver plays it: rule messages are not shown, again turns
// run at once, and a win goes straight on to the next entry.
import type { Catalogue, Seed } from './catalogue.ts';
import { type Input, movementOf, NO_INPUT, readMouse } from './input.ts';
import { Levels } from './levels.ts';
import type { Machine } from './machine.ts';
import type { Listener } from './outputs.ts';
import { PlusMachine } from './plus/machine.ts';
import type { Program } from './program.ts';
import { namesOn, type Snapshot } from './snapshot.ts';

export type { Input };

export interface LoadOptions {
  /** For the generator. The default is the same every time. */
  seed?: string | number | null;
  /** No turn wins. */
  winProof?: boolean;
}

/** One input runs at most this many again turns, so that an endless chain cannot hang its caller. */
export const MAX_AGAIN_TURNS = 10_000;

class SoundLog implements Listener {
  count = 0;
  readonly seeds: Seed[] = [];

  sound(seed: Seed): void {
    this.seeds[this.count++] = seed;
  }
}

export abstract class Play {
  /** Inputs plus again turns since the load. */
  turns = 0;
  /** The index in LEVELS. Away from a level, the board is still that of the last one. */
  entry = 0;
  /** `menu` is the level select screen of a game in Plus. */
  screen: 'level' | 'message' | 'menu' | 'end' = 'level';
  protected abstract machine: Machine | PlusMachine;
  protected readonly log = new SoundLog();

  /** Plays an input and the again turns that follow it. At a message, `action` goes on to the next entry. */
  abstract input(input: Input): void;

  /** Random numbers drawn since the load. */
  abstract get draws(): number;

  /** Rows of cells, each the sorted names of its objects. */
  board(): string[][][] {
    return namesOn(this.snapshot(), this.machine.board.plan.program.catalogue);
  }

  snapshot(): Snapshot {
    return this.machine.board.snapshot();
  }

  /** The seeds of the sounds that the last input played, or that the load did. */
  get sounds(): Seed[] {
    return this.log.seeds.slice(0, this.log.count);
  }

  /** True only if the last chain of again turns was cut short. A `tick` carries it on. */
  get isAgainPending(): boolean {
    return this.machine.again;
  }

  protected abstract advance(): void;

  protected runOut(isWinProof: boolean): void {
    for (let count = 0; ; count++) {
      if (this.machine.won) {
        this.machine.won = false;
        this.machine.announce('endlevel');
        this.advance();
      }
      if (!this.machine.again || count === MAX_AGAIN_TURNS) return;
      this.turns++;
      this.machine.turn(NO_INPUT, isWinProof);
    }
  }
}

class PlainPlay extends Play {
  protected machine: Machine;
  private earlierDraws = 0;

  constructor(
    private readonly levels: Levels,
    entry: number,
    private readonly seed: string,
    private readonly isWinProof: boolean,
  ) {
    super();
    this.entry = entry;
    this.machine = levels.open(entry, seed, this.log);
    this.arrive();
    this.runOut(isWinProof);
  }

  input(input: Input): void {
    const { machine } = this;
    const movement = movementOf(input);
    if (movement < 0 && input !== 'undo' && input !== 'restart') readMouse(input);
    this.log.count = 0;
    this.turns++;
    if (this.screen !== 'level') {
      if (this.screen === 'message' && input === 'action') this.advance();
    } else if (movement >= 0) {
      machine.turn(movement, this.isWinProof);
    } else if (input === 'undo') {
      if (!this.levels.program.catalogue.metadata.noUndo) machine.undo();
    } else if (input === 'restart' && !this.levels.program.catalogue.metadata.noRestart) {
      machine.restart();
    }
    if (this.machine.again || this.machine.won) this.runOut(this.isWinProof);
  }

  get draws(): number {
    return this.earlierDraws + this.machine.board.random.draws;
  }

  protected advance(): void {
    const { entries } = this.levels.program.catalogue;
    if (this.entry + 1 === entries.length) {
      this.screen = 'end';
      this.machine.announce('endgame');
      return;
    }
    if ('rows' in entries[++this.entry]) {
      this.earlierDraws = this.draws;
      this.machine = this.levels.open(this.entry, this.seed, this.log);
    }
    this.arrive();
  }

  private arrive(): void {
    this.screen = 'rows' in this.levels.program.catalogue.entries[this.entry] ? 'level' : 'message';
    this.machine.announce(this.screen === 'level' ? 'startlevel' : 'showmessage');
    if (this.screen === 'level') this.machine.start();
  }
}

class PlusPlay extends Play {
  protected machine: PlusMachine;

  constructor(
    levels: Levels,
    entry: number,
    seed: string,
    private readonly isWinProof: boolean,
  ) {
    super();
    this.machine = new PlusMachine(levels, seed, this.log);
    this.machine.load(entry);
    this.settle();
  }

  input(input: Input): void {
    const { machine } = this;
    const movement = movementOf(input);
    const mouse = movement < 0 && input !== 'undo' && input !== 'restart' ? readMouse(input) : undefined;
    this.log.count = 0;
    this.turns++;
    if (this.screen !== 'level') {
      if (this.screen === 'message' && input === 'action') this.advance();
    } else if (mouse) {
      machine.click(mouse.word, mouse.x, mouse.y, this.isWinProof);
    } else if (movement >= 0) {
      machine.turn(movement, this.isWinProof);
    } else if (input === 'undo') {
      if (!machine.settings.noUndo) machine.undo();
    } else if (!machine.settings.noRestart) {
      machine.restart();
    }
    this.settle();
  }

  get draws(): number {
    return this.machine.earlierDraws + this.machine.board.random.draws;
  }

  protected advance(): void {
    this.machine.moveOn();
  }

  private settle(): void {
    this.runOut(this.isWinProof);
    this.entry = this.machine.entry;
    this.screen = this.machine.screen;
  }
}

export class Game {
  readonly catalogue: Catalogue;
  private readonly levels: Levels;

  constructor(readonly program: Program) {
    this.catalogue = program.catalogue;
    this.levels = new Levels(program);
  }

  /** Starts at an entry of LEVELS, counted from 0 with the messages. */
  load(entry = 0, { seed, winProof = false }: LoadOptions = {}): Play {
    return new (this.catalogue.plus ? PlusPlay : PlainPlay)(this.levels, entry, String(seed ?? 0), winProof);
  }
}
