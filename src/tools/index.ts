// `baize/tools`: what a maker's own tests and scripts need. It runs in Node, never in a page.
import { fileURLToPath } from 'node:url';
import { type Diagnostic, formatDiagnostic, Report } from '../content/diagnostics.ts';
import { throughJson } from '../core/data.ts';
import type { createGame } from '../player/game.ts';
import { compileGame } from './build/compile.ts';
import { run } from './build/run.ts';
import { gameModule } from './build/script.ts';

function failure(path: string, diagnostics: Diagnostic[]): Error {
  const lines = [`${path} does not build.`, ...diagnostics.map(formatDiagnostic)];
  return Object.assign(new Error(lines.join('\n')), { diagnostics });
}

/**
 * The Game that a folder or a lone file builds into, with its debug surface, ready for `createEngine`. For a game on
 * the bare engine, give its type. If the game has faults, it rejects with an error that lists them as `diagnostics`.
 */
export async function loadGame<Loaded = ReturnType<typeof createGame>>(folder: string | URL): Promise<NoInfer<Loaded>> {
  const path = typeof folder === 'string' ? folder : fileURLToPath(folder);
  const { game, diagnostics } = await compileGame(path);
  if (!game) throw failure(path, diagnostics);
  const report = new Report();
  const running = await run<(data: unknown) => { game: Loaded }>(gameModule(game.kit, game.code), game.code, report);
  if (!running) throw failure(path, report.diagnostics);
  // Through JSON, so that it is given exactly what a page is given.
  return running.exported(throughJson(game.data)).game;
}
