// What each command does. Each loads its part of the toolchain when it runs, so that `--help` is instant.

import { setFlagsFromString } from 'node:v8';
import { type Diagnostic, hasErrors, Report } from '../../content/diagnostics.ts';
import { counted } from '../../content/names.ts';
import { reportFault, shown } from '../build/disk.ts';
import type { Exporting } from '../sheets/export-sheet.ts';
import { complain, FAULT_IN_GAME, say, sayJson, showDiagnostics, typed, withProgress } from './output.ts';

const MOST_PATHS_SHOWN = 12;

type Scaffold = typeof import('../build/scaffold.ts');

/** Runs work with a report, which also takes any `Fault` that stops it. */
async function reporting<Result>(
  work: (report: Report) => Promise<Result>,
): Promise<[Result | undefined, Diagnostic[]]> {
  const report = new Report();
  try {
    return [await work(report), report.diagnostics];
  } catch (thrown) {
    reportFault(report, thrown);
    return [undefined, report.diagnostics];
  }
}

/** Runs a command that writes a maker's files. Gives their paths, or nothing if a fault left it with none. */
async function writing(work: (scaffold: Scaffold, report: Report) => Promise<string[]>): Promise<string[] | undefined> {
  const [paths, diagnostics] = await reporting(async (report) => work(await import('../build/scaffold.ts'), report));
  showDiagnostics(diagnostics);
  if (!hasErrors(diagnostics)) return paths;
  process.exitCode = FAULT_IN_GAME;
  return paths?.length ? paths : undefined;
}

function list(paths: string[] | undefined): void {
  if (!paths) return;
  for (const path of paths.slice(0, MOST_PATHS_SHOWN)) say(`Wrote ${shown(path)}`);
  if (paths.length > MOST_PATHS_SHOWN) say(`and ${counted(paths.length - MOST_PATHS_SHOWN, 'more file')}.`);
  if (paths.length === 0) say('The game already has all of this.');
}

export async function start(folder: string, { kit }: { kit: string }): Promise<void> {
  if (!(await writing(({ newGame }) => newGame(folder, kit)))) return;
  say(`Started a game in ${folder}. To play it, run: npx baize dev ${typed(folder)}`);
}

export const add = async (game: string, kind: string, name: string) =>
  list(await writing(({ addThing }, report) => addThing(game, kind, name, report)));

export const bringIn = async (files: string[], { into, kind }: { into: string; kind?: string }) =>
  list(
    await writing(async (_, report) =>
      (await import('../build/import-files.ts')).importFiles(files, into, report, kind),
    ),
  );

export const sendOut = async (game: string, kind: string, options: Exporting) =>
  list(
    await writing(async (_, report) =>
      (await import('../sheets/export-sheet.ts')).exportSheet(game, kind, options, report),
    ),
  );

export const emit = async (file: string, { out }: { out: string }) =>
  list(await writing(({ emitProject }, report) => emitProject(file, out, report)));

export const schemas = async (game: string) =>
  list(await writing(({ writeSchemas }, report) => writeSchemas(game, report)));

async function loadBuilder() {
  const builder = await import('../build/build.ts');
  // V8 would spend a second optimising WebAssembly that runs for a twentieth of one, and would not exit until it had.
  // This comes after the import, since a change of flags slows the loading of Node's own modules.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  return builder;
}

interface CheckOptions {
  readonly json?: boolean;
  readonly play?: boolean;
  readonly shots?: string;
}

export async function check(game: string, { json, play, shots }: CheckOptions): Promise<void> {
  const { checkGame } = await loadBuilder();
  const player = play || shots ? await import('../playtest/check.ts') : undefined;
  const [found, faults] = await reporting(() =>
    withProgress((progress) => player?.checkByPlaying(game, { shots, progress }) ?? checkGame(game, progress)),
  );
  const diagnostics = found ?? faults;
  if (json) sayJson({ diagnostics });
  else if (diagnostics.length > 0) showDiagnostics(diagnostics);
  else say('No faults found.');
  if (hasErrors(diagnostics)) process.exitCode = FAULT_IN_GAME;
}

interface BuildOptions {
  readonly out?: string;
  readonly debug?: boolean;
  readonly watch?: boolean;
  readonly json?: boolean;
}

async function buildOnce(game: string, { out, json, debug }: BuildOptions) {
  const { buildGame } = await loadBuilder();
  const [result, faults] = await reporting(() => withProgress((progress) => buildGame(game, { out, debug, progress })));
  const built = result ?? { diagnostics: faults, pages: [], failed: [game] };
  if (json) sayJson(built);
  else {
    showDiagnostics(built.diagnostics);
    for (const { path, bytes } of built.pages) say(`Built ${shown(path)} (${Math.ceil(bytes / 1000)} kB)`);
    const errors = built.diagnostics.filter(({ severity }) => severity === 'error').length;
    if (errors > 0 && built.failed.length === 0) {
      complain(`Built despite ${counted(errors, 'error')}. Each message above says what was left out.`);
    }
    for (const name of built.failed) complain(`Not built: ${name.slice(0, 200)}`);
  }
  return built;
}

export async function build(game: string, options: BuildOptions): Promise<void> {
  if (!options.watch) {
    if ((await buildOnce(game, options)).failed.length > 0) process.exitCode = FAULT_IN_GAME;
    return;
  }
  const { watch } = await import('../build/watch.ts');
  await watch(game, async () => {
    const { pages } = await buildOnce(game, options);
    complain('Watching for changes. Press Ctrl+C to stop.');
    return pages.map(({ path }) => path);
  });
}
