// Compiles src/ to dist/, copies the stylesheets and words that lie beside the code, and bundles the command.
import { chmodSync, cpSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleCommand, makeKitScripts } from './command.js';
import { flatten } from './flatten.js';
import { node, QUIET, ROOT } from './setup.js';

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
    await bundleCommand(draft);
    await makeKitScripts(draft);
    chmodSync(draft, 0o755);
    rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
    renameSync(draft, join(ROOT, 'dist'));
  } else process.exitCode = 1;
} finally {
  for (const folder of [draft, compiled]) rmSync(folder, { recursive: true, force: true });
}
