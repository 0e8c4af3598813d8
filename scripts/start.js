// `npm start`: builds every example, and opens their index page if there is a screen to open it on.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasScreen, show } from '../src/tools/cli/screen.js';
import { ensureBuilt, node, ROOT } from './setup.js';

ensureBuilt();
if (!node('bin/baize.js', ['build', 'examples', '--out', 'out'])) process.exit(1);

const index = join(ROOT, 'out', 'index.html');
console.log(`\nThe games are in ${join(ROOT, 'out')}. To play, open ${pathToFileURL(index)}`);
if (hasScreen) show(index);
