// A game played with no screen and no clock, as a replay or a solver plays it: rule messages are not shown, again turns
// run at once, and a win goes straight on to the next entry.
import type { Catalogue, Seed } from './catalogue.ts';
import { ACTION, DOWN, LEFT, RIGHT, UP } from './constants.ts';
import { Levels } from './levels.ts';
import { type Listener, type Machine, NO_INPUT } from './machine.ts';
import type { Program } from './program.ts';
import { namesOn, type Snapshot } from './snapshot.ts';

export type Input = 'up' | 'down' | 'left' | 'right' | 'action' | 'undo' | 'restart' | 'tick';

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

export class Play {
  /** Inputs plus again turns since the load. */
  turns = 0;
  /** The index in LEVELS. At a message or the end, the board is still that of the last level. */
  entry: number;
  screen: 'level' | 'message' | 'end' = 'level';
  private machine: Machine;
  private readonly log = new SoundLog();
  private earlierDraws = 0;

  constructor(
    private readonly levels: Levels,
    entry: number,
    private readonly seed: string,
    private readonly isWinProof: boolean,
  ) {
    this.entry = entry;
    this.machine = levels.open(entry, seed, this.log);
    this.arrive();
    this.runOut();
  }

  /** Plays an input and the again turns that follow it. At a message, `action` goes on to the next entry. */
  input(input: Input): void {
    const { machine } = this;
    const movement = movementOf(input);
    this.log.count = 0;
    this.turns++;
    if (this.screen !== 'level') {
      if (this.screen === 'message' && input === 'action') this.advance();
    } else if (movement >= 0) {
      machine.turn(movement, this.isWinProof);
    } else if (input === 'undo') {
      if (!this.levels.program.catalogue.metadata.noUndo) machine.undo();
    } else if (!this.levels.program.catalogue.metadata.noRestart) {
      machine.restart();
    }
    if (this.machine.again || this.machine.won) this.runOut();
  }

  /** Rows of cells, each the sorted names of its objects. */
  board(): string[][][] {
    return namesOn(this.snapshot(), this.levels.program.catalogue);
  }

  snapshot(): Snapshot {
    return this.machine.board.snapshot();
  }

  /** The seeds of the sounds that the last input played, or that the load did. */
  get sounds(): Seed[] {
    return this.log.seeds.slice(0, this.log.count);
  }

  /** Random numbers drawn since the load. */
  get draws(): number {
    return this.earlierDraws + this.machine.board.random.draws;
  }

  /** True only if the last chain of again turns was cut short. A `tick` carries it on. */
  get isAgainPending(): boolean {
    return this.machine.again;
  }

  private runOut(): void {
    for (let count = 0; ; count++) {
      if (this.machine.won) {
        this.machine.won = false;
        this.machine.announce('endlevel');
        this.advance();
      }
      if (!this.machine.again || count === MAX_AGAIN_TURNS) return;
      this.turns++;
      this.machine.turn(NO_INPUT, this.isWinProof);
    }
  }

  private advance(): void {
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

/** The movement that an input gives the player, or -1 if it is not a turn. */
export function movementOf(input: Input): number {
  switch (input) {
    case 'up':
      return UP;
    case 'down':
      return DOWN;
    case 'left':
      return LEFT;
    case 'right':
      return RIGHT;
    case 'action':
      return ACTION;
    case 'tick':
      return NO_INPUT;
    case 'undo':
    case 'restart':
      return -1;
    default:
      throw new RangeError(`"${input}" is not an input. Use up, down, left, right, action, undo, restart or tick.`);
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
    return new Play(this.levels, entry, String(seed ?? 0), winProof);
  }
}
