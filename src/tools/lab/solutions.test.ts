import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../../test/support/folders.ts';
import { Report } from '../../content/diagnostics.ts';
import { readSolutions } from './solutions.ts';

it('still reads solutions of version 1', () => {
  const solutions = Object.values(readSolutions(join(ROOT, 'test/samples/solutions-1'), new Report()));
  expect(solutions.map(([first]) => first)).toEqual(Array(2).fill({ seat: 0, move: { type: 'dismiss' } }));
});
