// `npm run manual`: makes docs/ into a website and a PDF, and opens the website if there is a screen to open it on.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { hasScreen, show } from '../src/tools/cli/screen.js';
import { PDF } from './manual/contents.js';
import { serve } from './manual/server.js';
import { ensureDependencies, ROOT, stop } from './setup.js';

const USAGE = 'Usage: npm run manual [-- --reference | --open | --out FOLDER]';
const OPTIONS = { reference: { type: 'boolean' }, open: { type: 'boolean' }, out: { type: 'string' } };

function flags() {
  try {
    return parseArgs({ options: OPTIONS }).values;
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

/** Loads a part that needs what is installed, and Baize's source. */
async function load(part) {
  ensureDependencies();
  (await import('tsx/esm/api')).register();
  return import(`./manual/${part}.js`);
}

const { reference, open, out = join(ROOT, 'out') } = flags();
const site = resolve(out, 'manual');

if (reference) {
  const faults = await (await load('reference')).writeReference();
  if (faults.length > 0) stop(faults.join('\n'));
  console.log('docs/reference/ is up to date.');
} else {
  if (!open || !existsSync(join(site, PDF))) {
    const faults = await (await load('site')).makeManual(site);
    if (faults.length > 0) stop(faults.join('\n'));
    console.log(`The website is in ${site}, and the book is ${join(site, PDF)}.`);
  }
  // A browser runs the website's scripts only if they come from a server.
  if (open || (hasScreen && process.stdout.isTTY)) {
    const { address } = await serve(site);
    console.log(`The manual is at ${address}, for this computer only. Press Ctrl+C when you have finished.`);
    if (hasScreen) show(address);
  } else console.log('To read it, run: npm run manual -- --open');
}
