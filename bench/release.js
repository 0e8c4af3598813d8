// The first release, built from git history with its own libraries, for benchmarks to run beside today's code.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../scripts/setup.js';
import { median } from './measure.js';

const COMMIT = '2d3c08b';

/** The folder that it is built in. The first call takes a minute. BAIZE_RELEASE names one that is built already. */
export function releaseFolder() {
  if (process.env.BAIZE_RELEASE) return process.env.BAIZE_RELEASE;
  const folder = join(ROOT, '.cache', `release-${COMMIT}`);
  if (existsSync(join(folder, 'dist'))) return folder;
  console.error('Building the first release, to compare with.');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', COMMIT], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  // Its `prepare` script builds it.
  execSync('npm ci --no-audit --no-fund', { cwd: folder, stdio: ['ignore', 2, 2] });
  return folder;
}

/** The address of one of its modules, by the path under dist/ that it had then. */
export const releasedModule = (path) => pathToFileURL(join(releaseFolder(), 'dist', path)).href;

/** All that some modules export, today or in the release. A module that has moved is named by both paths, today's first. */
export async function exportsOf(paths, isReleased) {
  const addresses = paths.map((each) => {
    const [now, then = now] = [each].flat();
    return isReleased ? releasedModule(then) : `../dist/${now}`;
  });
  return Object.assign({}, ...(await Promise.all(addresses.map((address) => import(address)))));
}

/**
 * Calls an export of a module with today's code and with the release's, by turns. Each call has a new process, so that the
 * two start alike. It is given `values` and whether it is the release. Gives the median of each figure: `{ now, released }`.
 */
export function compareApart(module, name, values, runs = 1) {
  const call = (isReleased) => {
    const work = `(await import(${JSON.stringify(module)})).${name}(${JSON.stringify(values)}, ${isReleased})`;
    const script = `console.log(JSON.stringify(await ${work}))`;
    return JSON.parse(execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script]));
  };
  const results = Array.from({ length: runs }, () => [false, true].map(call));
  const medians = (side) =>
    Object.fromEntries(
      Object.keys(results[0][side]).map((key) => [key, median(results.map((each) => each[side][key]))]),
    );
  return { now: medians(0), released: medians(1) };
}
