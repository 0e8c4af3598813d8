// What the sprite editor does to a source. Each edit gives the new text.
import type { ObjectEntry } from '../../compiler/syntax/tree.ts';
import type { Outline, Rows } from './outline.ts';
import { Rewrite } from './rewrite.ts';

/** The object whose rows are shown for one: itself, or the one that it names with `copy:`. */
export function ownerOf({ things }: Outline, object: number): ObjectEntry {
  const { entry } = things[object];
  return things.find((other) => `copy:${other.entry.name.text}` === entry.copies[0]?.text)?.entry ?? entry;
}

/** An object's whole grid. One with no sprite is a square of its first colour. */
export function spriteOf({ objects, tree: { spriteSize } }: Outline, object: number): Rows {
  const { sprite } = objects[object];
  return Array.from({ length: spriteSize }, (_, y) => (sprite?.[y] ?? '').padEnd(spriteSize, sprite ? '.' : '0'));
}

export function drawSprite(outline: Outline, object: number, rows: Rows): string {
  const { sprite, colours } = ownerOf(outline, object);
  if (colours.length === 0 || rows.join() === spriteOf(outline, object).join()) return outline.text;
  return new Rewrite(outline).setRows(sprite, rows, colours[0].line).text;
}

/** Sets a colour, adds one after the last, or with no `colour` removes one. The others keep their spelling. */
function withColour(outline: Outline, object: number, index: number, colour = ''): Rewrite {
  const { name, colours: words } = outline.things[object].entry;
  const rewrite = new Rewrite(outline);
  let first = 0;
  for (const [at, word] of words.entries()) {
    // Colours need no space between them, so one word may hold several.
    const held = outline.palette.readAll(word);
    const isLast = at === words.length - 1;
    if (index < first + held.length || isLast) {
      const spelt = (held.length === 1 ? [word.spelling] : held).toSpliced(index - first, 1, colour).filter(Boolean);
      const gap = spelt.length === 0 && !isLast ? words[at + 1].column - word.column : word.spelling.length;
      const { code } = outline.lines[word.line - 1];
      const spaceFor = (neighbour = ' ') => (neighbour.trim() ? ' ' : '');
      const [before, after] = [spaceFor(code[word.column - 2]), spaceFor(code[word.column - 1 + word.spelling.length])];
      return rewrite.replace(word, gap, before + spelt.join(' ') + after);
    }
    first += held.length;
  }
  return rewrite.insertAfter(name.line, [colour]);
}

export const setColour = (outline: Outline, object: number, index: number, colour: string): string =>
  withColour(outline, object, index, colour).text;

/** Whether a colour can go: not the only one, nor one of a grid that objects share. */
export function canRemoveColour(outline: Outline, object: number): boolean {
  const owner = ownerOf(outline, object);
  const sharers = outline.things.filter(({ id }) => ownerOf(outline, id) === owner);
  return outline.objects[object].colours.length > 1 && sharers.length === 1;
}

/** Its pixels become clear, and those of later colours are numbered again. */
export function removeColour(outline: Outline, object: number, index: number): string {
  const { sprite, colours } = outline.things[object].entry;
  const renumbered = (digit: string) => (+digit === index ? '.' : `${+digit - Number(+digit > index)}`);
  const rows = sprite.map(({ spelling }) => spelling.replace(/\d/g, renumbered));
  return withColour(outline, object, index).setRows(sprite, rows, colours[0].line).text;
}
