// Solves the small PuzzleScript games that come with Baize.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'baize/puzzlescript';
import { Random } from '../../../src/core/random.ts';
import { quietTurn } from '../../../src/core/rules.ts';
import { createRules } from '../../../src/kits/puzzlescript/rules/rules.ts';
import { ROOT } from '../folders.ts';

export const load = (folder: string) => compile(readFileSync(join(ROOT, folder, 'game.txt'), 'utf8'));

/** The shortest solution of each level, by a breadth-first search. */
export function solve({ program, catalogue }): string[][] {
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
