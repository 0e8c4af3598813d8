// `baize/tools`: what a maker's own tests and scripts need. It runs in Node, never in a page.
import { fileURLToPath } from 'node:url';
import { type Diagnostic, formatDiagnostic, Report } from '../content/diagnostics.ts';
import { throughJson } from '../core/data.ts';
import type { AnyTable } from '../core/table.ts';
import type { Surface } from '../player/debug-surface.ts';
import type { AppState } from '../player/state.ts';
import type { LocalPlay } from '../player/world.ts';
import type { Game } from '../stage/engine/engine.ts';
import { compileGame } from './build/compile.ts';
import { run } from './build/run.ts';
import { gameModule } from './build/script.ts';

export type { JourneyDebug } from '../systems/journey/rules/debug.ts';

/** A game in Node is never played online, so its board always has a whole table. */
type LocalState = Omit<AppState, 'play'> & { readonly play?: Omit<LocalPlay, 'table'> & { readonly table: AnyTable } };
type LocalSurface = {
  [Name in keyof Surface]: Surface[Name] extends (...values: infer Values) => AppState
    ? (...values: Values) => LocalState
    : Surface[Name];
} & {
  /** In a game with a journey: starts a new one, at its outset. */
  openJourney(state: Parameters<Surface['screen']>[0], seed?: string): LocalState;
};

/** Poses and readings as a tabletop has them, which take the rules' state. */
type KitDebug = { readonly poses: object; readonly readings?: object };

type OnAppState<Members, IsPose> = {
  readonly [Name in keyof Members]: Members[Name] extends (state: never, ...values: infer Values) => infer Read
    ? (state: Parameters<Surface['screen']>[0], ...values: Values) => IsPose extends true ? LocalState : Read
    : never;
};

/** `any` stays as it is. */
type GameWith<Debug extends KitDebug> = 0 extends 1 & Debug
  ? Debug
  : Game<LocalState, LocalSurface & OnAppState<Debug['poses'], true> & OnAppState<Debug['readings'] & {}, false>>;

function failure(path: string, diagnostics: Diagnostic[]): Error {
  const lines = [`${path} does not build.`, ...diagnostics.map(formatDiagnostic)];
  return Object.assign(new Error(lines.join('\n')), { diagnostics });
}

/**
 * The Game that a folder or a lone file builds into, with its debug surface, ready for `createEngine`. To type a kit's
 * poses and readings, give them: `loadGame<MatchDebug>(folder)`. For a game on the bare engine, give its whole type.
 * If the game has faults, it rejects with an error that lists them as `diagnostics`.
 */
export function loadGame<Debug extends KitDebug = KitDebug>(folder: string | URL): Promise<NoInfer<GameWith<Debug>>>;
export function loadGame<Loaded = Game<LocalState, LocalSurface>>(folder: string | URL): Promise<NoInfer<Loaded>>;
export async function loadGame<Loaded>(folder: string | URL): Promise<Loaded> {
  const path = typeof folder === 'string' ? folder : fileURLToPath(folder);
  const { game, diagnostics } = await compileGame(path);
  if (!game) throw failure(path, diagnostics);
  const report = new Report();
  const running = await run<(data: unknown) => { game: Loaded }>(gameModule(game.kit, game.code), game.code, report);
  if (!running) throw failure(path, report.diagnostics);
  // Through JSON, so that it is given exactly what a page is given.
  return running.exported(throughJson(game.data)).game;
}
