// What `npm start` and `npm test` need before they can run on a fresh clone. It imports nothing that is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program from the project's root, and gives whether it succeeded. */
export function run(program, parameters, options = {}) {
  return spawnSync(program, parameters, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** Runs a script of the project, or of an installed package, with this Node. */
export const node = (script, parameters = [], options = {}) =>
  run(process.execPath, [join(ROOT, script), ...parameters], options);

/** Whatever set-up prints goes to stderr, which leaves stdout to the command's own result. */
export const QUIET = { stdio: ['ignore', 2, 2] };

export function stop(message) {
  console.error(message);
  process.exit(1);
}

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const path = `node_modules/${name}/package.json`;
    return existsSync(join(ROOT, path)) && readJson(path).version === packages[`node_modules/${name}`]?.version;
  });
}

export function ensureDependencies() {
  if (Number.parseInt(process.versions.node, 10) < 26)
    stop(`Baize needs Node 26 or later, and this is ${process.version}.`);
  if (isInstalled()) return;
  console.error('Installing dependencies...');
  const parameters = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  // On Windows npm is a batch file, which only a shell can run.
  if (!run('npm', parameters, { ...QUIET, shell: process.platform === 'win32' })) stop('"npm ci" failed: see above.');
}

export function ensureBuilt() {
  ensureDependencies();
  if (!node('scripts/build.js', [], QUIET)) stop('Baize did not compile: see above.');
}

/** Installs Debian packages, if this is root on a system that has them. */
export function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return false;
  const options = { ...QUIET, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // Test files run side by side, and apt refuses to.
  const apt = (...words) => run('flock', [join(tmpdir(), 'baize-apt.lock'), 'apt-get', '-qq', ...words], options);
  apt('update');
  return apt('install', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=600', ...packages);
}
