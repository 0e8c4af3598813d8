// Compiling heavy PuzzleScript games, and playing what results, beside the first release in the same run.
import { compare, hasData } from './puzzlescript-work.js';

const GAMES = [
  { name: 'easyenigma', path: 'puzzlescript/games/easyenigma.txt', runs: 5, repeats: 7, level: 0, episodes: 20 },
  { name: 'expands-55000', path: 'faults/expands-55000.txt', runs: 1, repeats: 1, level: 0, episodes: 1 },
];

export default function bench() {
  if (!hasData()) return [];
  return GAMES.flatMap(({ name, runs, ...values }) => {
    const { now, released } = compare('compile', values, runs);
    const turns = compare('turns', values, 3);
    const time = (kind) => ({
      name: `compiler.${name}.${kind}`,
      value: now[kind],
      unit: 'ms',
      baseline: released[kind],
      target: released[kind] / 3,
    });
    const rate = {
      name: `compiler.${name}.turns`,
      value: turns.now.rate,
      unit: 'turns/s',
      baseline: turns.released.rate,
    };
    return [time('cold'), time('warm'), rate];
  });
}
