// How long `baize build` takes, as a maker waits for it: by the wall clock, from starting the command to its exit.
// No other tool does this job, so each baseline is the limit that Baize sets itself.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup.js';
import { median } from './measure.js';

const RUNS = 5;

function secondsToBuild(game, scratch) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, [join(ROOT, 'bin/baize.js'), 'build', game, '--out', join(scratch, 'game.html')], {
      stdio: 'pipe',
    });
    return (performance.now() - start) / 1000;
  });
  return median(times);
}

/** A copy of an example with each file of one kind there `times` over. */
function multiplied(example, kind, times, scratch) {
  const game = join(scratch, `${example}-${times}`);
  cpSync(join(ROOT, 'examples', example), game, { recursive: true });
  for (const folder of [join(game, 'content', kind), join(game, 'images')].filter(existsSync)) {
    for (const name of readdirSync(folder)) {
      for (let copy = 1; copy < times; copy++)
        cpSync(join(folder, name), join(folder, `${copy}-${name}`), { recursive: true });
    }
  }
  return game;
}

export default async function () {
  const scratch = mkdtempSync(join(tmpdir(), 'baize-bench-'));
  try {
    const results = [];
    const seconds = {};
    for (const example of readdirSync(join(ROOT, 'examples'))) {
      seconds[example] = secondsToBuild(join(ROOT, 'examples', example), scratch);
      results.push({ name: `build.${example}`, value: seconds[example], unit: 's', baseline: 1, target: 1 });
    }
    for (const [example, kind] of [
      ['mahjong', 'layouts'],
      ['match', 'levels'],
    ]) {
      const value = secondsToBuild(multiplied(example, kind, 10, scratch), scratch) / seconds[example];
      results.push({ name: `build.${example}.tenfold`, value, unit: 'times as long', baseline: 10, target: 10 });
    }
    return results;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
