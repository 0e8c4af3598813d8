// The toolchain's half of a system, which adds something to any game. The page's half is in player/system.ts.
import type { z } from 'zod';
import type { Credit } from '../player/game-data.ts';
import type { Flaw } from '../player/system.ts';
import type { Chart } from './chart.ts';
import type { Place } from './diagnostics.ts';
import type { Assembly, Feature, Kit, Reading } from './kit.ts';

/** Colours that may be laid over the game's own while it is played. The build checks that text stays legible on them. */
export interface Recolouring {
  readonly tokens: Readonly<Record<string, string>>;
  readonly place: Place;
}

/** What a system is told of the game that it joins. */
export interface Surroundings {
  readonly kit: Kit;
  /** What the kit made of the game. Nothing, if it found faults. */
  readonly assembly?: Assembly;
  /** The kit, and every system that the game uses. */
  readonly features: readonly Feature[];
  /** Baize's version. */
  readonly version: string;
  /**
   * Makes the game's tabletop in Node, hands it to the default export of a module (named as in src/), and gives the
   * JSON that comes back. Nothing, if the game's code is at fault.
   */
  survey<Found>(module: string): Promise<Found | undefined>;
}

/** The key of a line that something will ask for. */
export interface Asked {
  readonly key: string;
  readonly place: Place;
}

/** A check that runs the finished game. Its module, named as in src/, exports `tasks.check`, which gives the flaws. */
export interface Rehearsal {
  readonly module: string;
  at(path: Flaw['path']): Place;
}

/** What a system makes of a game. */
export interface Contribution {
  /** Plain JSON, which the page finds in its data under the system's name. */
  readonly data?: unknown;
  /** A map for the studio, on which the maker drags things into place. */
  readonly chart?: Chart;
  readonly recolourings?: readonly Recolouring[];
  /** Lines that the game must have. */
  readonly asked?: readonly Asked[];
  /** Checks the game's own code: the text of each file by its path, with comments blanked out. */
  checkCode?(sources: ReadonlyMap<string, string>): void;
  readonly rehearsal?: Rehearsal;
  /** What the page's content security policy must allow, by directive. */
  readonly allowed?: Readonly<Record<string, string>>;
}

export interface System<Settings = unknown> extends Feature {
  readonly settings: z.ZodType<Settings>;
  /** Whether games of this kit can have it. Default: all can. */
  suits?(kit: Kit): boolean;
  /** Whether only the games that have its section use it. */
  readonly isOptional?: boolean;
  /** The module that goes into the page, named as in src/. Its default export is a `MakeHooks`. */
  readonly page?: string;
  /** Whether its `tabletop` hook adds rules. The module is then also run in Node, for bots, tests and the lab. */
  readonly hasRules?: boolean;
  /** Whether its page may reach other players. */
  readonly isOnline?: boolean;
  /** The libraries that its page carries. */
  readonly credits?: readonly Credit[];
  /** Makes the checks that span files, and the data. It is not called if the system's section is at fault. */
  assemble?(
    game: Reading<Settings>,
    surroundings: Surroundings,
  ): Contribution | undefined | Promise<Contribution | undefined>;
}

export const defineSystem = <Settings>(system: System<Settings>): System<Settings> => system;
