// The puzzle solver, beside the first release in the same run: its speed and memory, and the levels that it solves.
// Every level of the shared games would take hours, so SOLVER_LEVELS of them are tried, evenly spaced.
import { compile } from '../dist/kits/puzzlescript/index.js';
import { compare, hasData, readShared } from './puzzlescript-work.js';

const MIDAS = 'puzzlescript/games/midas.txt';
const SAMPLE = Number(process.env.SOLVER_LEVELS ?? 40);

function speed(order) {
  const { now, released } = compare('search', { path: MIDAS, order, most: 30_000 });
  const name = `solver.midas.${order}`;
  return [
    { name, value: now.rate, unit: 'positions/s', baseline: released.rate, target: 90_000 },
    { name: `${name}.memory`, value: now.bytes, unit: 'bytes', baseline: released.bytes },
  ];
}

function solved() {
  const levels = JSON.parse(readShared('puzzlescript/games.json')).flatMap(({ file }) => {
    const path = `puzzlescript/games/${file}`;
    const { entries } = compile(readShared(path)).game.catalogue;
    return entries.flatMap((each, entry) => ('rows' in each ? [{ path, entry, seconds: 5 }] : []));
  });
  const count = Math.min(SAMPLE, levels.length);
  const results = Array.from({ length: count }, (_, index) =>
    compare('solve', levels[Math.floor(((index + 0.5) * levels.length) / count)]),
  );
  const total = (side) => results.reduce((sum, result) => sum + result[side].solved, 0);
  return {
    name: `solver.solved, of ${count} in ${levels.length}`,
    value: total('now'),
    unit: 'levels',
    baseline: total('released'),
  };
}

export default () => (hasData() ? [...speed('breadth'), ...speed('best'), solved()] : []);
