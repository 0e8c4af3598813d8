// `npm start`: builds every example, and opens their index page if there is a screen to open it on.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt, node, ROOT } from './setup.js';

const OPENERS = { darwin: 'open', win32: 'explorer' };

ensureBuilt();
if (!node('bin/baize.js', ['build', 'examples', '--out', 'out'])) process.exit(1);

const index = join(ROOT, 'out', 'index.html');
console.log(`\nThe games are in ${join(ROOT, 'out')}. To play, open ${pathToFileURL(index)}`);

const { CI, DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
const hasScreen = process.platform in OPENERS ? !SSH_CONNECTION : Boolean(DISPLAY || WAYLAND_DISPLAY);
if (hasScreen && !CI) {
  // If nothing can open it, the address above is enough.
  spawn(OPENERS[process.platform] ?? 'xdg-open', [index], { detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}
