// Compiles src/ to dist/, copies the stylesheets and words that lie beside the code, and bundles the command.
import { chmodSync, cpSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { bundleCommand, makeKitScripts } from './command.js';
import { flatten } from './flatten.js';
import { node, QUIET, ROOT } from './setup.js';

/** It tells a bundler that Baize's modules do nothing on loading, which the project's own could not say of the examples. */
const OF_DIST = {
  name: manifest.name,
  version: manifest.version,
  type: 'module',
  sideEffects: false,
  exports: { './package.json': './package.json' },
};

// It is made aside and then moved in, so that nothing stale is left and a failure keeps the last good build.
mkdirSync(join(ROOT, '.cache'), { recursive: true });
const draft = realpathSync(mkdtempSync(join(ROOT, '.cache', 'dist-')));
const compiled = `${draft}-compiled`;
try {
  if (node('node_modules/typescript/bin/tsc', ['-p', 'tsconfig.build.json', '--outDir', compiled], QUIET)) {
    flatten(compiled, draft);
    cpSync(join(ROOT, 'src'), draft, {
      recursive: true,
      filter: (path) => !/\.tsx?$|__snapshots__|kits.\w+.template$/.test(path),
    });
    writeFileSync(join(draft, 'package.json'), JSON.stringify(OF_DIST));
    await bundleCommand(draft);
    await makeKitScripts(draft);
    chmodSync(draft, 0o755);
    rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
    renameSync(draft, join(ROOT, 'dist'));
  } else process.exitCode = 1;
} finally {
  for (const folder of [draft, compiled]) rmSync(folder, { recursive: true, force: true });
}
