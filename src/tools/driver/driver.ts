// The handle by which every tool steers a running game: in a page for the studio and the playtest, and in Node for
// checks, presets and the analyser.
import type { Surface } from '../../player/debug-surface.ts';
import { createGame, type Environment, worldOf } from '../../player/game.ts';
import type { GameData } from '../../player/game-data.ts';
import { choiceFor, startBoard } from '../../player/open-board.ts';
import { levelsOf } from '../../player/progress.ts';
import type { AppState } from '../../player/state.ts';
import type { AnyTabletop, Choice } from '../../player/tabletop.ts';
import type { Playing, World } from '../../player/world.ts';
import type { Clock } from '../../stage/engine/clocks.ts';
import { createEngine, type Engine, type Game } from '../../stage/engine/engine.ts';
import type { Size } from '../../stage/scene.ts';
import { levelsOfJourney } from '../journey/outline.ts';

/** A game's data, and the tabletop that its code makes of them. */
export interface LoadedGame {
  readonly data: GameData;
  readonly tabletop: AnyTabletop;
  /** In a worker: whether it holds more than so many megabytes. */
  exceeds?(megabytes: number): boolean;
}

interface Headless {
  readonly host?: Environment;
  readonly clock?: Clock;
  wrap?(game: Game<AppState, Surface>): Game<AppState, Surface>;
}

export class Driver {
  constructor(
    readonly engine: Engine<AppState, Surface>,
    readonly world: World,
  ) {}

  /** Starts a game with no browser, in a window of this size. */
  static async start({ data, tabletop }: LoadedGame, size: Size, { host, clock, wrap }: Headless = {}) {
    const game = createGame(data, tabletop, host);
    const engine = createEngine({ game: wrap?.(game) ?? game, ...size, clock });
    await engine.initialize();
    return new Driver(engine, worldOf(data, tabletop, engine, host));
  }

  get state(): AppState {
    return this.engine.state as unknown as AppState;
  }

  put(state: AppState): void {
    this.engine.apply(() => state);
  }

  /** A state in which a level or a mode has just been dealt, locked or not. `put` shows it. */
  deal(board: string | Choice, seed: string, before = this.state): Playing {
    if (typeof board === 'object') return startBoard(this.world, before, board, seed);
    const choice = choiceFor(this.world, before, this.known(board));
    return startBoard(this.world, before, choice, seed);
  }

  /** A game's own code may deal something for a level that it lacks, and a tool would then measure the wrong thing. */
  private known(level: string): string {
    const { data, tabletop } = this.world;
    const ids = [...levelsOf(tabletop), ...(tabletop.modes ?? [])].map(({ id }) => id);
    if (ids.includes(level) || levelsOfJourney(data).includes(level)) return level;
    throw new Error(`There is no level "${level}".`);
  }

  /** Runs one frame, with this action of the player's or the board's in it. */
  step(action?: { name: string; payload?: unknown }): Promise<void> {
    if (action) this.engine.input.send(action.name, action.payload);
    return this.engine.advance(1);
  }
}
