// Windows' own Node under Wine. Both are kept outside the checkout, so that every clone shares them.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromConda, fromDebian } from '../browsers/old-engines.ts';
import { put, scratch } from '../support/folders.ts';

/** Later versions of Node crash under Debian 12's Wine 8. */
const NODE = 22;

/** esbuild and lightningcss need one function of a library that Wine 8 lacks. This passes it on to one that it has. */
const STAND_IN = 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n';

/** Gives the variables that a shell needs to run `wine node.exe`, and the folder that is the drive C:. */
export function prepareWine() {
  fromDebian('wine', ['wine', 'wine64']);
  fromDebian('ld', ['binutils']);
  const node = fromConda(`windows-node-${NODE}`, ['--platform', 'win-64', `nodejs=${NODE}`], 'node.exe');
  const prefix = join(dirname(node), '../wine');
  const variables = {
    WINEPREFIX: prefix,
    WINEPATH: `Z:${dirname(node)}`,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    LC_ALL: 'C.UTF-8',
  };
  const library = join(prefix, 'drive_c/windows/system32/bcryptprimitives.dll');
  if (!existsSync(library)) {
    mkdirSync(prefix, { recursive: true });
    const options = { env: { ...process.env, ...variables }, stdio: 'ignore' } as const;
    for (const words of ['wineboot -i', 'winecfg -v win10']) execFileSync('wine', words.split(' '), options);
    const definition = join(put(scratch(), { 'b.def': STAND_IN }), 'b.def');
    execFileSync('ld', ['-m', 'i386pep', '--shared', '-e', '0', definition, '-o', library]);
  }
  return { variables, drive: join(prefix, 'drive_c') };
}
