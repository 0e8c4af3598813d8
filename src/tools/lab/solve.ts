// Solves a game's levels, one to a worker, and keeps the solutions that can serve as hints.

import { Misuse } from '../../content/diagnostics.ts';
import { quote } from '../../content/names.ts';
import { own } from '../../core/data.ts';
import { writeFiles } from '../build/write.ts';
import type { Measurable } from './experiment.ts';
import { levelsNamed } from './plan.ts';
import type { Answer, Attempt } from './simulation/solve.ts';
import { solutionsPath, solutionsText } from './solutions.ts';
import type { Progress, Subject } from './subject.ts';

export type Solved = Answer & { id: string; name: string };

export async function solve(
  subject: Subject,
  levels: readonly Measurable[],
  budget: Omit<Attempt, 'id'>,
  progress?: Progress,
): Promise<Solved[]> {
  const answers = new Map<string, Answer>();
  progress?.(0, levels.length);
  await subject.perform(
    'solve',
    levels.map(({ id }) => ({ ...budget, id })),
    (answer, { id }) => {
      if (answer.limit === 'seats')
        throw new Misuse('This game has several seats, so it is no puzzle. Use "baize sim".');
      progress?.(answers.set(id, answer).size, levels.length);
    },
    ({ id }) => `is searched at the level ${quote(id)}`,
  );
  return levels.map(({ id, name }) => ({ id, name, ...(answers.get(id) as Answer) }));
}

/** A level that was not searched, or not decided, keeps the solution that it had. Gives the path and the count. */
export function keepSolutions(subject: Subject, folder: string, solved: readonly Solved[]): [string, number] {
  const kept = levelsNamed(subject.outline).flatMap(({ id }): [string, unknown][] => {
    const { verdict = 'unknown', anySeed, solution } = solved.find((each) => each.id === id) ?? {};
    const best = verdict === 'unknown' ? own(subject.data.solutions ?? {}, id) : anySeed && solution;
    return best ? [[id, best]] : [];
  });
  const path = solutionsPath(folder);
  if (kept.length > 0 || subject.data.solutions) writeFiles([[path, solutionsText(kept)]]);
  return [path, kept.length];
}
