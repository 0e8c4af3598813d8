import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'baize/puzzlescript';
import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { quietTurn } from '../../../src/core/rules.ts';
import { createRules } from '../../../src/kits/puzzlescript/rules/rules.ts';
import { sitAt } from '../../puzzlescript/support.ts';
import { ROOT } from '../../support/folders.ts';

const load = (folder: string) => compile(readFileSync(join(ROOT, folder, 'game.txt'), 'utf8'));

/** The shortest solution of each level, by a breadth-first search. */
function solve({ program, catalogue }): string[][] {
  const rules = createRules(program);
  const turn = quietTurn(Random.seeded('search'));
  const search = (entry: number): string[] => {
    const queue = [{ state: rules.start({ entry }, turn), way: [] }];
    const seen = new Set<string>();
    for (const { state, way } of queue) {
      for (const type of ['up', 'down', 'left', 'right']) {
        const next = rules.copy(state);
        rules.play(next, { type }, turn);
        while (next.again) rules.play(next, { type: 'again' }, turn);
        if (next.won) return [...way, type];
        const key = next.board.words.join();
        if (!seen.has(key)) queue.push({ state: next, way: [...way, type] });
        seen.add(key);
      }
    }
    throw new Error(`Entry ${entry} cannot be won.`);
  };
  return catalogue.entries.flatMap((entry, index) => ('rows' in entry ? [search(index)] : []));
}

test.each([
  ['examples/puzzlescript', [4, 6, 7, 10, 12, 16, 19, 23, 28, 33, 38, 44, 53]],
  ['templates/puzzlescript', [3, 7, 14]],
])('%s has shortest solutions of %j moves, which play it to its end', async (folder, lengths) => {
  const { game, diagnostics } = load(folder);
  expect(diagnostics).toEqual([]);
  const solutions = solve(game);
  expect(solutions.map((way) => way.length)).toEqual(lengths);

  const { send, wait, read } = await sitAt(join(ROOT, folder));
  const readOn = async () => {
    while (read('message') !== null) await send('action');
  };
  for (const way of solutions) {
    await readOn();
    for (const move of way) {
      await send(move);
      while (read('isAgainDue')) await wait(10);
    }
    await wait(700);
  }
  await readOn();
  await wait(700);
  expect(read('screen')).toBe('result');
  expect(read('levels').map((level) => read('record', level).wins)).toEqual(lengths.map(() => 1));
});
