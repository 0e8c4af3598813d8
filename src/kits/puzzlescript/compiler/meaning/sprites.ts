// Checks an object's colours and sprite, and makes its entry in the catalogue.
import { quote } from '../../../../content/names.ts';
import type { GameObject } from '../../rules/runtime/catalogue.ts';
import type { Report } from '../diagnostic.ts';
import { SPRITE_SIZE } from '../syntax/objects.ts';
import { readColour } from './colours.ts';
import type { Thing } from './names.ts';
import type { Palette } from './palettes.ts';

const MAX_COLOURS = 10;
/** Stands in for a faulty colour, and is meant to be noticed. */
const FAULTY_COLOUR = '#ff00ff';

export function describeObject({ entry, layer }: Thing, palette: Palette, report: Report): GameObject {
  const { name, sprite } = entry;
  const title = quote(name.spelling);
  const colours = entry.colours.map((word) => readColour(word, palette, report) ?? FAULTY_COLOUR);
  if (colours.length === 0) {
    report.error(name, `${title} has no colour. Write one on the line below its name.`);
    colours.push(FAULTY_COLOUR);
  } else if (colours.length > MAX_COLOURS) {
    report.error(entry.colours[MAX_COLOURS], `${title} has more than ${MAX_COLOURS} colours. Remove some.`);
  }
  if (sprite.length === 0) return { name: name.text, layer, colours };

  if (sprite.length !== SPRITE_SIZE || sprite.some(({ text }) => text.length !== SPRITE_SIZE)) {
    report.warn(name, `The sprite of ${title} is not 5 by 5. Give it five rows of five characters.`);
  }
  const rows = sprite.map((row) =>
    row.text.replace(/\d/g, (digit, index: number) => {
      if (Number(digit) < colours.length) return digit;
      report.error(
        { line: row.line, column: row.column + index },
        `${title} has no colour ${digit}: its colours are counted from 0 to ${colours.length - 1}. Add a colour, or change the digit.`,
      );
      return '.';
    }),
  );
  return { name: name.text, layer, colours, sprite: rows };
}
