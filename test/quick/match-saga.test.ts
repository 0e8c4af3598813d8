// The second match example's tutorial, and the editor's brushes on its content.
import { expect, test } from 'vitest';
import { Table } from '../../src/core/table.ts';
import { palettesOf } from '../../src/kits/match/content/editor-brushes.ts';
import { fieldsFor, rowsIn } from '../../src/kits/match/content/editor-plan.ts';
import { checkLegend } from '../../src/kits/match/content/fixture-checks.ts';
import { setupFor } from '../../src/kits/match/rules/level.ts';
import { HOMING, PLAIN, ROW } from '../../src/kits/match/rules/piece.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { firstWave, rules, swap } from '../support/match.ts';

const compiled = await compileGame('examples/saga', { isQuick: true });
const { content } = compiled.game.data;

test.each([
  [0, [4, 2], [5, 2], PLAIN],
  [1, [3, 3], [3, 4], ROW],
  [2, [3, 3], [4, 3], HOMING],
])('the scripted swap of level %i makes what is promised, on any deal', (index, from, to, special) => {
  for (const seed of 'abcde') {
    const table = Table.start(rules, setupFor(content.book, content.levels[index]), { seed });
    expect(firstWave(swap(table, from, to), 'match')).toContainEqual(expect.objectContaining({ special }));
  }
});

test('any brush over any other leaves a square that is sound, and is read back as it was painted', () => {
  const brushes = palettesOf(content, content.book.kinds, 1).flatMap((palette) => palette.brushes);
  for (const under of brushes) {
    const rows = [brushes.map((over) => over.paint(under.paint({ floor: 1 })))];
    const fields = fieldsFor(rows, { plan: [] });
    expect(rowsIn(fields)).toEqual(rows);
    const error = (path, message) => expect.unreachable(`Over ${under.name}, ${path}: ${message}`);
    checkLegend({ value: fields, at: String }, { error });
  }
});

test('a currency may have plural forms, and the game builds with no warning', () => {
  expect(compiled.diagnostics).toEqual([]);
});
