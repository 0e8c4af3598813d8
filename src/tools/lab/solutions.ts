// solutions.json: what `baize solve --write` keeps in a game's folder, and the build puts in its page for hints.
import { join } from 'node:path';
import { z } from 'zod';
import type { Report } from '../../content/diagnostics.ts';
import type { GameData } from '../../player/game-data.ts';
import { attempt, find } from '../build/disk.ts';
import { readStored } from './json-file.ts';

const NAME = 'solutions.json';

const schema = z.strictObject({
  version: z.literal(1),
  levels: z.record(z.string(), z.array(z.strictObject({ seat: z.int().min(-1).max(0), move: z.json() })).max(100_000)),
});

export const solutionsPath = (folder: string): string => find(folder, NAME) ?? join(folder, NAME);

export function readSolutions(folder: string, report: Report): GameData['solutions'] {
  const path = find(folder, NAME);
  return path === undefined
    ? undefined
    : attempt(report, () => readStored(path, schema, 'a file of solutions', report))?.levels;
}

/** One level to a line, so that a change is easy to see. */
export function solutionsText(levels: ReadonlyArray<readonly [id: string, solution: unknown]>): string {
  const lines = levels.map(([id, solution]) => `    ${JSON.stringify(id)}: ${JSON.stringify(solution)}`);
  return `{\n  "version": 1,\n  "levels": {\n${lines.join(',\n')}\n  }\n}\n`;
}
