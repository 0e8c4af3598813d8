// The time and memory that `baize sim` takes on the stops of the match example, beside the first release in the same run.
// Both play that release's example, so that they do the same work.
import assert from 'node:assert';
import { join } from 'node:path';
import { cpuSeconds } from './measure.js';
import { compareApart, exportsOf, releaseFolder } from './release.js';

const [STOPS, GAMES] = [12, 1000];
const MODULES = [
  ['tools/journey/outline.js', 'lab/outline.js'],
  ...['plan', 'simulate', 'subject'].map((name) => [`tools/lab/${name}.js`, `lab/${name}.js`]),
];

/** Checking and loading the game is in the time. The memory is the whole process's, after a run and after one twice as long. */
export async function playStops(game, isReleased) {
  const { bookOf, plan, simulate, Subject } = await exportsOf(MODULES, isReleased);
  const [start, cpuStart] = [performance.now(), cpuSeconds()];
  return Subject.use(game, { workers: 2 }, async (subject) => {
    const trials = plan(subject, { levels: bookOf(subject.data).map.stops.map(({ level }) => level) });
    async function megabytesAfter(games) {
      const { results } = await simulate(subject, trials, { games, seed: 'bench' });
      assert.deepEqual(
        results.map((result) => result.games),
        Array(STOPS).fill(games),
      );
      return process.memoryUsage.rss() / 1e6;
    }
    const before = await megabytesAfter(GAMES);
    const [seconds, cpu] = [(performance.now() - start) / 1000, cpuSeconds() - cpuStart];
    return { seconds, cpu, before, after: await megabytesAfter(2 * GAMES) };
  });
}

export default function () {
  const { now, released } = compareApart(import.meta.url, 'playStops', join(releaseFolder(), 'examples/match'));
  const figure = (name, key, unit, target) => ({ name, value: now[key], unit, baseline: released[key], target });
  return [
    figure('sim.matchStops', 'seconds', 's', 10),
    figure('sim.matchStops.cpu', 'cpu', 's', 20),
    figure('sim.memory', 'before', 'MB'),
    figure('sim.memory.afterTwiceAsMany', 'after', 'MB', 1.1 * now.before),
  ];
}
