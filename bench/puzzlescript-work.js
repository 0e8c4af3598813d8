// One piece of work on PuzzleScript, by today's code or by the first release's.
import { existsSync, readFileSync } from 'node:fs';
import { cpuSeconds, median, perSecond } from './measure.js';
import { compareApart, exportsOf } from './release.js';

const SHARED = new URL('../../shared/', import.meta.url);
const INPUTS = ['up', 'left', 'down', 'right', 'action'];
export const EPISODE_INPUTS = 100;

export function hasData() {
  if (!existsSync(SHARED)) console.error('A PuzzleScript benchmark is left out: there is no data beside the project.');
  return existsSync(SHARED);
}

export const readShared = (path) =>
  readFileSync(new URL(path.split('/').map(encodeURIComponent).join('/'), SHARED), 'utf8');

/** The workloads' inputs: xorshift32 from state 1. */
export function inputStream() {
  const state = Int32Array.of(1);
  return () => {
    state[0] ^= state[0] << 13;
    state[0] ^= state[0] >>> 17;
    state[0] ^= state[0] << 5;
    return INPUTS[(state[0] >>> 0) % INPUTS.length];
  };
}

/** Through the public interface, with the load included and undo kept. */
export function turnsPerSecond(game, level, episodes = 100) {
  const nextInput = inputStream();
  return perSecond(() => {
    let turns = 0;
    for (let episode = 0; episode < episodes; episode++) {
      const play = game.load(level, { seed: '1', winProof: true });
      for (let count = 0; count < EPISODE_INPUTS; count++) play.input(nextInput());
      turns += play.turns;
    }
    if (turns === 0) throw new Error('No input was played.');
    return turns;
  });
}

/** Does one of the works below with both. */
export const compare = (work, values, runs) => compareApart(import.meta.url, 'perform', { work, ...values }, runs);

const MODULES = [
  'kits/puzzlescript/index.js',
  'kits/puzzlescript/rules/rules.js',
  ['core/bots/puzzle.js', 'bots/puzzle.js'],
  'core/random.js',
  'core/rules.js',
];

function compiled({ compile }, path) {
  const { game, diagnostics } = compile(readShared(path));
  if (!game) throw new Error(`${path} does not compile: ${diagnostics[0].message}`);
  return game;
}

function searchOf({ createRules, PuzzleSearch, Random, quietTurn }, game, entry, order) {
  const [rules, random] = [createRules(game.program), Random.seeded('bench')];
  return new PuzzleSearch(rules, rules.start({ entry }, quietTurn(random)), random, order);
}

function timed(work) {
  const start = cpuSeconds();
  work();
  return cpuSeconds() - start;
}

function bytesInUse() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const WORK = {
  /** The first compile in a process, and the median of some more. */
  compile(engine, { path, repeats }) {
    const [cold, ...later] = Array.from({ length: 1 + repeats }, () => 1000 * timed(() => compiled(engine, path)));
    return { cold, warm: median(later) };
  },

  turns: (engine, { path, level, episodes }) => ({ rate: turnsPerSecond(compiled(engine, path), level, episodes) }),

  /** Every map of a game, up to so many positions each. The bytes are of one more search, of the last map. */
  search(engine, { path, order, most }) {
    const game = compiled(engine, path);
    const maps = game.catalogue.entries.flatMap((entry, index) => ('rows' in entry ? [index] : []));
    const run = (entry, limit) => {
      const search = searchOf(engine, game, entry, order);
      while (!search.run(100).isOver && search.positions < limit);
      return search;
    };
    let positions = 0;
    const seconds = timed(() => {
      for (const entry of maps) positions += run(entry, most).positions;
    });
    const before = bytesInUse();
    const last = run(maps.at(-1), 3 * most);
    const bytes = (bytesInUse() - before) / last.positions;
    if (last.positions < 3 * most) throw new Error('The last level was over too soon to weigh its positions.');
    return { rate: positions / seconds, bytes };
  },

  /** As `baize solve` does: breadth first for a quarter of the time, and then best first. */
  solve(engine, { path, entry, seconds }) {
    const game = compiled(engine, path);
    const start = cpuSeconds();
    for (const [order, share] of [
      ['breadth', 0.25],
      ['best', 1],
    ]) {
      const search = searchOf(engine, game, entry, order);
      while (!search.run(20).isOver && cpuSeconds() - start < share * seconds);
      if (search.isOver) return { solved: Number(search.solution !== undefined), seconds: cpuSeconds() - start };
    }
    return { solved: 0, seconds };
  },
};

export const perform = async (values, isReleased) => WORK[values.work](await exportsOf(MODULES, isReleased), values);
