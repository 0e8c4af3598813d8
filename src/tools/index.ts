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

function failure(path: string, diagnostics: Diagnostic[]): Error {
  const lines = [`${path} does not build.`, ...diagnostics.map(formatDiagnostic)];
  return Object.assign(new Error(lines.join('\n')), { diagnostics });
}

/**
 * The Game that a folder or a lone file builds into, with its debug surface, ready for `createEngine`. For a game on
 * the bare engine, give its type. If the game has faults, it rejects with an error that lists them as `diagnostics`.
 */
export async function loadGame<Loaded = Game<LocalState, LocalSurface>>(
  folder: string | URL,
): Promise<NoInfer<Loaded>> {
  const path = typeof folder === 'string' ? folder : fileURLToPath(folder);
  const { game, diagnostics } = await compileGame(path);
  if (!game) throw failure(path, diagnostics);
  const report = new Report();
  const running = await run<(data: unknown) => { game: Loaded }>(gameModule(game.kit, game.code), game.code, report);
  if (!running) throw failure(path, report.diagnostics);
  // Through JSON, so that it is given exactly what a page is given.
  return running.exported(throughJson(game.data)).game;
}
