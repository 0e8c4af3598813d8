// The page's half of a system: the hooks by which it enters a page. The toolchain's half is in content/system.ts.
import type { Say } from '../core/phrase.ts';
import type { Clock } from '../stage/engine/clocks.ts';
import type { Engine, Game } from '../stage/engine/engine.ts';
import type { Surface } from './debug-surface.ts';
import type { Environment } from './game.ts';
import type { GameData } from './game-data.ts';
import type { ScreenHooks, Shell } from './screens/shell.ts';
import type { AppState } from './state.ts';
import type { AnyTabletop, Dress } from './tabletop.ts';
import type { World } from './world.ts';

export interface Page {
  readonly engine: Engine<AppState, Surface>;
  readonly shell: Shell;
  readonly world: World;
  readonly root: HTMLElement;
  /** Renders the screens again, for something that changed outside the state. */
  refresh(): void;
  /** Draws every face again, for words that have changed. */
  repaint(): void;
}

/** Every hook is optional. Those declared here are first called in this order. */
export interface PageHooks extends ScreenHooks {
  /** In place of the wall clock. */
  readonly clock?: Clock;
  /** A picture that is already loaded, by its address. */
  loaded?(address: string): HTMLImageElement | undefined;
  tabletop?(tabletop: AnyTabletop): AnyTabletop;
  say?(say: Say): Say;
  host?(host: Environment): Environment;
  game?(game: Game<AppState, Surface>): Game<AppState, Surface>;
  /** What the page wears in this state, in place of the game's own colours and pictures. */
  dress?(state: AppState): Dress | undefined;
  /** The screens have been rendered for a new state. */
  shown?(state: AppState): void;
  /** The first screen is up, and no frame has run yet. */
  start?(page: Page): void;
  /** A page on the bare engine takes only this and the clock. */
  startBare?(engine: Engine<unknown>): void;
}

/** What a rehearsal finds amiss in a system's section of game.jsonc. A doubt is only warned of. */
export interface Flaw {
  readonly path: ReadonlyArray<string | number>;
  readonly message: string;
  readonly isDoubt?: boolean;
}

/** The default export of a system's `page` module. */
export type MakeHooks = (data: GameData) => PageHooks;

export const clockOf = (systems: readonly PageHooks[]): Clock | undefined => systems.find(({ clock }) => clock)?.clock;
