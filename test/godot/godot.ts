// Installs Godot, packages games for it, and runs scripts in their projects.
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installFromDebian } from '../../scripts/setup.js';
import { formatDiagnostic } from '../../src/content/diagnostics.ts';
import matchTabletop from '../../src/kits/match/view/page.ts';
import journeyHooks from '../../src/systems/journey/view/page.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { packageGame } from '../../src/tools/package/package.ts';
import { ROOT, scratch } from '../support/folders.ts';

const PROGRAMS = ['godot3-server', 'godot3-runner', 'godot3', 'Xvfb', 'xdotool'];
const PACKAGES = ['godot3-server', 'godot3-runner', 'godot3', 'libgl1-mesa-dri', 'xvfb', 'xdotool'];
/** Godot may hang after a fault, so every run has a limit. */
export const LONGEST_RUN = 600_000;

const isInstalled = () => PROGRAMS.every((program) => spawnSync('which', [program]).status === 0);

/** With CI set the tests run regardless, and fail. */
export const LACKS_GODOT = !isInstalled() && !installFromDebian(PACKAGES) && !process.env.CI;
if (LACKS_GODOT) console.warn(`The Godot tests are skipped. Install ${PACKAGES.join(', ')}.`);

export const scriptOf = (name: string) => join(ROOT, 'test/godot', name);

/** A game as a Godot project, and as the web game's own rules. */
export async function packaged(game: string) {
  const folder = resolve(ROOT, game);
  const project = join(scratch(), 'a Godot projéct');
  const { path, diagnostics } = await packageGame(folder, { for: 'godot', out: project });
  if (!path) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  const data = (await compileGame(folder)).game?.data;
  const tabletop = journeyHooks(data).tabletop(matchTabletop(data));
  return { project, data, tabletop };
}

export type Game = Awaited<ReturnType<typeof packaged>>;

/** Starts one of Godot's programs with a home of its own. `faults` are what it has said that went wrong. */
export function launch(program: string, words: string[], { home = scratch(), env = {} } = {}) {
  const places = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
  const child = spawn(program, words, {
    env: { ...process.env, ...places, LANG: 'en_GB.UTF-8', LC_ALL: 'C.UTF-8', ...env },
    timeout: LONGEST_RUN,
    killSignal: 'SIGKILL',
  });
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
  return {
    child,
    ended: new Promise<string>((done) => child.on('close', () => done(said))),
    faults: () => said.match(/^.*SCRIPT ERROR.*\n.*/gm) ?? [],
    said: () => said,
  };
}

/** Has answer.gd do each task in the project, and gives its answers. Whatever a script did wrong is thrown. */
export async function ask(project: string, tasks: object[], home = scratch()) {
  const folder = scratch();
  const env = { TASKS: join(folder, 'tasks.json'), ANSWERS: join(folder, 'answers.json') };
  writeFileSync(env.TASKS, JSON.stringify(tasks));
  const run = launch('godot3-server', ['--path', project, '-s', scriptOf('answer.gd')], { home, env });
  const said = await run.ended;
  if (run.faults().length > 0 || !said.includes('Every task is done.')) throw new Error(said.slice(0, 3000));
  return readFileSync(env.ANSWERS, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
