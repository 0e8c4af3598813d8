// The first release, read from git history, so that nothing in it can be changed to suit a later one.
import { execFileSync } from 'node:child_process';
import { ROOT, scratch } from './folders.ts';

const RELEASE = '2d3c08b';

/** Unpacks these paths of the release into a scratch folder, and gives the folder. */
export function released(...paths: string[]): string {
  const folder = scratch();
  const archive = execFileSync('git', ['archive', RELEASE, ...paths], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  return folder;
}
