// `npm run games`: gets Baize ready, and makes a folder beside it in which `npx baize` works.
import { join } from 'node:path';
import { ensureBuilt, QUIET, ROOT, run, stop } from './setup.js';

ensureBuilt();
const parameters = ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefix', join('..', 'games'), '.'];
if (!run('npm', parameters, { ...QUIET, shell: process.platform === 'win32' }))
  stop('Baize was not installed: see above.');
console.log(`Make your games in ${join(ROOT, '..', 'games')}. To go there, type: cd ${join('..', 'games')}`);
