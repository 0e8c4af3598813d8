// `npm test` and the slower suites: sets up whatever is missing, then runs one of the projects in vitest.config.js.
// `--suite NAME` picks it, `--full` runs everything in place of a sample, and other words go to Vitest.
import { ensureBrowser } from './browser.js';
import { ensureDependencies, node, stop } from './setup.js';

const words = process.argv.slice(2);
const suite = words[0] === '--suite' ? words.splice(0, 2)[1] : 'quick';
// Written without the `--`, the flag is taken by npm, which passes it on in the environment.
const full = words.includes('--full') || process.env.npm_config_full === 'true';

ensureDependencies();
const browser = await ensureBrowser().catch((error) => stop(error.message));
const env = { ...process.env, CHROME_PATH: browser, ...(full ? { BAIZE_FULL: '1' } : {}) };
const parameters = ['run', '--project', suite, ...words.filter((word) => word !== '--full')];
process.exitCode = node('node_modules/vitest/vitest.mjs', parameters, { env }) ? 0 : 1;
