// The puzzle solver, beside the first release in the same run: its speed and memory, and the levels that it solves.
// Every level of the shared games takes half an hour, so SOLVER_LEVELS of them are tried, evenly spaced. If SOLVER_LOG
// names a file, each level's result is added to it, and a run that was stopped carries on from there.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { compile } from '../dist/kits/puzzlescript/index.js';
import { compare, hasData, readShared } from './puzzlescript-work.js';

const MIDAS = 'puzzlescript/games/midas.txt';
const SAMPLE = Number(process.env.SOLVER_LEVELS ?? 40);
const LOG = process.env.SOLVER_LOG;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

function speed(order) {
  const { now, released } = compare('search', { path: MIDAS, order, most: 30_000 });
  const name = `solver.midas.${order}`;
  return [
    { name, value: now.rate, unit: 'positions/s', baseline: released.rate, target: 90_000 },
    { name: `${name}.memory`, value: now.bytes, unit: 'bytes', baseline: released.bytes },
  ];
}

function allLevels() {
  return JSON.parse(readShared('puzzlescript/games.json')).flatMap(({ file }) => {
    const path = `puzzlescript/games/${file}`;
    const { entries } = compile(readShared(path)).game.catalogue;
    return entries.flatMap((each, entry) => ('rows' in each ? [{ path, entry }] : []));
  });
}

/** An order in which the first few, however many they are, lie evenly through the whole list. */
function spread(list) {
  const placeOf = (index) => ((index + 1) * GOLDEN_RATIO) % 1;
  return [...list.keys()].sort((a, b) => placeOf(a) - placeOf(b)).map((index) => list[index]);
}

function solved() {
  const levels = spread(allLevels());
  const lines = LOG && existsSync(LOG) ? readFileSync(LOG, 'utf8').split('\n').filter(Boolean) : [];
  const results = lines.slice(0, SAMPLE).map((line) => JSON.parse(line));
  for (const level of levels.slice(results.length, SAMPLE)) {
    results.push({ ...level, ...compare('solve', { ...level, seconds: 5 }) });
    if (LOG) appendFileSync(LOG, `${JSON.stringify(results.at(-1))}\n`);
  }
  const total = (side) => results.reduce((sum, result) => sum + result[side].solved, 0);
  return {
    name: `solver.solved, of ${results.length} in ${levels.length}`,
    value: total('now'),
    unit: 'levels',
    baseline: total('released'),
  };
}

export default () => (hasData() ? [...speed('breadth'), ...speed('best'), solved()] : []);
