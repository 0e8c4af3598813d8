// Paints at random on a source, and has the compiler read it back.
import { expect } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { understand } from '../../../src/kits/puzzlescript/compiler/understand.ts';
import { tokensOf } from '../../../src/kits/puzzlescript/content/editor/language.ts';
import { paintLevel } from '../../../src/kits/puzzlescript/content/editor/level-edits.ts';
import { Outline } from '../../../src/kits/puzzlescript/content/editor/outline.ts';
import { drawSprite, setColour } from '../../../src/kits/puzzlescript/content/editor/sprite-edits.ts';

const commentsIn = (outline) =>
  tokensOf(outline)
    .filter(({ kind }) => kind === 'comment')
    .map(({ line, column, length }) => outline.lines[line - 1].raw.slice(column - 1, column - 1 + length));

/** The rules are left out, since they are slow to expand and no edit touches them. */
function catalogueOf({ lines, tree }) {
  const text = lines.map(({ part, isHeading, raw, code }) => (part === 'rules' && !isHeading ? blank(raw, code) : raw));
  return understand(text.join('\n'), { dialect: tree.isPlus ? 'plus' : 'plain' }).game?.catalogue;
}
const blank = (raw, code) => code.replace(/[\s\S]/g, (character, at) => (character === raw[at] ? ' ' : raw[at]));

const squaresOf = ({ entries, glyphs, objects, background }) =>
  entries
    .filter(({ rows }) => rows)
    .map(({ rows }) =>
      rows.map((row) =>
        row
          .split('')
          .map((glyph) =>
            (glyphs[glyph] ?? []).filter((id) => objects[id].layer !== objects[background].layer).toSorted(),
          ),
      ),
    );

/** Gives false for a source that cannot be played. */
export function paintAndReadBack(source: string, seed: string): boolean {
  const random = Random.seeded(seed);
  const first = new Outline(source);
  const before = catalogueOf(first);
  const loose = first.things.filter(({ id }) => !first.isGround(id));
  if (!before || first.maps.length === 0 || loose.length === 0) return false;
  const { id: object, layer } = random.pick(loose);
  const level = random.below(first.maps.length);
  const expected = squaresOf(before);
  const rows = expected[level];
  const cells = [0, 1, 2].map(() => [random.below(rows[0].length), random.below(rows.length)] as const);
  for (const [x, y] of cells)
    rows[y][x] = [...rows[y][x].filter((id) => before.objects[id].layer !== layer), object].toSorted();
  const size = first.tree.spriteSize;
  const sprite = Array.from({ length: size }, () =>
    Array.from({ length: size }, () => random.pick(['0', '.'])).join(''),
  );

  let last = new Outline(paintLevel(first, level, cells, { object }));
  last = new Outline(drawSprite(last, object, sprite));
  last = new Outline(setColour(last, object, 0, '#123456'));
  const after = catalogueOf(last);
  expect(JSON.stringify(squaresOf(after)), seed).toBe(JSON.stringify(expected));
  const colours = before.objects[object].colours.with(0, '#123456');
  expect(after.objects[object], seed).toEqual({ ...before.objects[object], sprite, colours });
  expect(commentsIn(last), seed).toEqual(commentsIn(first));
  return true;
}
