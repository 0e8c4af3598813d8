// The first release, built from git history with its own libraries, for benchmarks to run beside today's code.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../scripts/setup.js';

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
