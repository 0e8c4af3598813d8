// `npm run bench [-- --json] [NAME[:CASE]...]`: runs each bench/<name>.bench.js in a process of its own, so that one does not
// warm or spoil the compiler for the next. `ratio` is how many times better than the baseline a figure is.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { ensureBuilt, stop } from '../scripts/setup.js';

const ENDING = '.bench.js';

/** Of times and sizes, less is better. Anything else is a rate. */
const lessIsBetter = ({ unit }) => /^(s|ms|µs|seconds|bytes|kB|MB|lost|times as long)$/.test(unit);

function withRatio(result) {
  const { value, baseline = null } = result;
  const ratio = baseline ? Number((lessIsBetter(result) ? baseline / value : value / baseline).toPrecision(4)) : null;
  return { ...result, baseline, ratio };
}

async function measure(name) {
  const child = fork(new URL(import.meta.url), ['--child', name], { stdio: ['ignore', 2, 2, 'ipc'] });
  let results;
  child.on('message', (message) => {
    results = message;
  });
  await once(child, 'close');
  if (!results) process.exitCode = 1;
  return (results ?? []).map(withRatio);
}

function lineOf(result) {
  const { name, value, unit, baseline, ratio, target } = result;
  const figure = (number) =>
    number.toLocaleString('en-GB', number < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
  const met = lessIsBetter(result) ? value <= target : value >= target;
  const beside = baseline ? `baseline ${figure(baseline)}, ratio ${figure(ratio)}` : '';
  const verdict = target === undefined ? '' : `${met ? 'meets' : 'MISSES'} ${figure(target)}`;
  return `${name.padEnd(44)}${figure(value).padStart(12)} ${unit.padEnd(14)}${beside.padEnd(32)}${verdict}`.trimEnd();
}

const words = process.argv.slice(2);
if (words[0] === '--child') {
  const [name, ...cases] = words[1].split(':');
  const { default: bench } = await import(`./${name}${ENDING}`);
  process.send(await bench(...cases), () => process.exit());
} else {
  const json = words.includes('--json') || process.env.npm_config_json === 'true';
  const files = readdirSync(new URL('.', import.meta.url)).filter((file) => file.endsWith(ENDING));
  const all = files.map((file) => file.slice(0, -ENDING.length));
  const wanted = words.filter((word) => word !== '--json');
  for (const [name] of wanted.map((word) => word.split(':')))
    if (!all.includes(name)) stop(`There is no benchmark "${name}". Use ${all.join(', ')}.`);
  ensureBuilt();
  const results = [];
  for (const name of wanted.length > 0 ? wanted : all) {
    const measured = await measure(name);
    results.push(...measured);
    if (!json) for (const result of measured) console.log(lineOf(result));
  }
  if (json) console.log(JSON.stringify(results, null, 2));
}
