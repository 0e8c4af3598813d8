// Checks the objects' colours and sprites, and makes their entries in the catalogue.
import { quote } from '../../../../content/names.ts';
import type { GameObject } from '../../rules/runtime/catalogue.ts';
import { type Report, WITHOUT_WORD } from '../diagnostic.ts';
import { dialectMessage } from '../syntax/dialects.ts';
import type { ObjectEntry, Tree } from '../syntax/tree.ts';
import { type Colours, FAULTY_COLOUR } from './colours.ts';
import type { Thing } from './names.ts';
import { suggestion } from './suggestion.ts';

export const MAX_COLOURS = 10;

export function describeObjects(things: Thing[], tree: Tree, palette: Colours, report: Report): GameObject[] {
  const byName = new Map(things.map(({ entry }) => [entry.name.text, entry]));
  return things.map(({ entry, layer }) => {
    const colours = coloursOf(entry, palette, report);
    const original = findOriginal(entry, byName, tree.isPlus, report);
    const sprite = original?.sprite.map(({ text }) => text) ?? spriteOf(entry, colours.length, tree.spriteSize, report);
    return { name: entry.name.text, layer, colours, ...(sprite.length > 0 ? { sprite } : {}) };
  });
}

function coloursOf({ name, colours: words }: ObjectEntry, palette: Colours, report: Report): string[] {
  const title = quote(name.spelling);
  const lists = words.map((word) => palette.readAll(word));
  const colours = lists.flat();
  if (colours.length === 0) {
    report.error(name, `${title} has no colour. Write one on the line below its name.`, 'with it in magenta');
    return [FAULTY_COLOUR];
  }
  const excess = lists.flatMap((list, index) => list.map(() => words[index]))[MAX_COLOURS];
  if (excess) report.error(excess, `${title} has more than ${MAX_COLOURS} colours. Remove some.`, 'without the rest');
  return colours;
}

function spriteOf({ name, sprite }: ObjectEntry, colours: number, size: number, report: Report): string[] {
  const title = quote(name.spelling);
  if (sprite.length > 0 && (sprite.length !== size || sprite.some(({ text }) => text.length !== size))) {
    report.warn(name, `The sprite of ${title} is not ${size} by ${size}. Give it ${size} rows of ${size} characters.`);
  }
  return sprite.map((row) =>
    row.text.replace(/\d/g, (digit, index: number) => {
      if (Number(digit) < colours) return digit;
      report.error(
        { line: row.line, column: row.column + index },
        `${title} has no colour ${digit}: its colours are counted from 0 to ${colours - 1}. Add a colour, or change the digit.`,
        'without these pixels',
      );
      return '.';
    }),
  );
}

/** The object whose grid `copy:` gives this one. */
function findOriginal(
  entry: ObjectEntry,
  byName: Map<string, ObjectEntry>,
  isPlus: boolean,
  report: Report,
): ObjectEntry | undefined {
  const [copy, second] = entry.copies;
  if (!copy) return undefined;
  if (second) report.error(second, 'An object can copy only one sprite. Remove a "copy:".', WITHOUT_WORD);
  const wanted = copy.text.slice('copy:'.length);
  const original = byName.get(wanted);
  let fault = dialectMessage('object', 'copy:', isPlus);
  if (!original) {
    const cure = suggestion(wanted, byName.keys()) ?? 'Write its main name straight after "copy:", with no space.';
    fault ??= `No object is called ${quote(copy.spelling.slice('copy:'.length))}. ${cure}`;
  } else if (original === entry) {
    fault ??= 'An object cannot copy itself. Name another.';
  } else if (original.copies.length > 0) {
    fault ??= `${quote(original.name.spelling)} is a copy itself. Name the object that it copies.`;
  }
  if (fault) report.error(copy, fault, WITHOUT_WORD);
  return fault ? undefined : original;
}
