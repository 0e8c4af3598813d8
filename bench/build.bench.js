// How long `baize build` takes, as a maker waits for it: by the wall clock, from starting the command to its exit. The
// baseline is the first release, by turns with it, on that release's own version of the example if it had one.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup.js';
import { median } from './measure.js';
import { releaseFolder } from './release.js';

const RUNS = 5;

function build(baize, game, scratch, env = process.env) {
  const out = join(scratch, 'game.html');
  rmSync(out, { force: true });
  const start = performance.now();
  execFileSync(process.execPath, [join(baize, 'bin/baize.js'), 'build', game, '--out', out], { stdio: 'pipe', env });
  return { seconds: (performance.now() - start) / 1000, kB: statSync(out).size / 1000 };
}

/** Makes each build by turns, and gives each one's median time and its page's size. */
function timesOf(builds) {
  const runs = Array.from({ length: RUNS }, () => builds.map((each) => each()));
  return builds.map((_, at) => ({ seconds: median(runs.map((run) => run[at].seconds)), kB: runs[0][at].kB }));
}

function besideRelease(example, scratch) {
  const versions = [ROOT, releaseFolder()].filter((baize) => existsSync(join(baize, 'examples', example)));
  const [now, then] = timesOf(versions.map((baize) => () => build(baize, join(baize, 'examples', example), scratch)));
  return [
    { name: `build.${example}`, value: now.seconds, unit: 's', baseline: then?.seconds, target: 1 },
    { name: `build.${example}.size`, value: now.kB, unit: 'kB', baseline: then?.kB, target: 600 },
  ];
}

/** As the first command after installing runs, when Node has kept none of its bytecode. */
function firstEver(example, scratch) {
  const env = { ...process.env, NODE_DISABLE_COMPILE_CACHE: '1' };
  const [{ seconds }] = timesOf([() => build(ROOT, join(ROOT, 'examples', example), scratch, env)]);
  return { name: `build.${example}.firstEver`, value: seconds, unit: 's', target: 1 };
}

/** Beside a copy of the example with each file of one kind, and each picture, there ten times over. */
function tenfold(example, kind, scratch) {
  const [game, larger] = [join(ROOT, 'examples', example), join(scratch, example)];
  cpSync(game, larger, { recursive: true });
  for (const folder of [join(larger, 'content', kind), join(larger, 'images')].filter(existsSync)) {
    for (const name of readdirSync(folder)) {
      for (let copy = 1; copy < 10; copy++)
        cpSync(join(folder, name), join(folder, `${copy}-${name}`), { recursive: true });
    }
  }
  const [once, often] = timesOf([game, larger].map((each) => () => build(ROOT, each, scratch)));
  assert(often.kB > once.kB, `The copies of ${kind} did not reach the page.`);
  return { name: `build.${example}.tenfold`, value: often.seconds / once.seconds, unit: 'times as long', target: 10 };
}

export default async function () {
  const scratch = mkdtempSync(join(tmpdir(), 'baize-bench-'));
  try {
    return [
      ...readdirSync(join(ROOT, 'examples')).flatMap((example) => besideRelease(example, scratch)),
      firstEver('match', scratch),
      tenfold('mahjong', 'layouts', scratch),
      tenfold('match', 'levels', scratch),
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
