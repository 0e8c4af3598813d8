// Reads OBJECTS, where an entry is a line of names, a line of colours and perhaps a sprite.
import { quote } from '../../../../content/names.ts';
import type { Report } from '../diagnostic.ts';
import { dialectMessage } from './dialects.ts';
import { type Line, NAME, wordAt, wordsOf } from './lines.ts';
import type { ObjectEntry } from './tree.ts';

export const SPRITE_SIZE = 5;

export class ObjectReader {
  private entry: ObjectEntry | undefined;

  constructor(
    private readonly entries: ObjectEntry[],
    private readonly report: Report,
  ) {}

  endEntry(): void {
    this.entry = undefined;
  }

  read(line: Line): void {
    const { entry } = this;
    if (!entry) this.readNames(line);
    else if (entry.colours.length === 0) entry.colours = wordsOf(line, /#?[^\s#]+|#/g);
    else if (entry.sprite.length > 0 || /[\d.]/.test(line.code[line.column - 1])) this.readRow(line, entry);
    else this.readNames(line);
  }

  private readNames(line: Line): void {
    const start = line.column - 1;
    const name = NAME.exec(line.code.slice(start))?.[0];
    if (!name) {
      this.report.warn(
        line,
        `An object's name belongs here, so ${quote(line.code.trim())} is ignored. A name is made of letters, digits and "_", and a sprite has five rows.`,
      );
      return;
    }
    const rest = { ...line, code: ' '.repeat(start + name.length) + line.code.slice(start + name.length) };
    const aliases = wordsOf(rest, /\S+/g).filter((alias) => {
      const foreign = dialectMessage('object', alias.text.slice(0, alias.text.indexOf(':') + 1));
      if (foreign) this.report.error(alias, foreign);
      return !foreign;
    });
    this.entry = { name: wordAt(line.line, start, name), aliases, colours: [], sprite: [] };
    this.entries.push(this.entry);
  }

  private readRow(line: Line, entry: ObjectEntry): void {
    const [junk] = wordsOf(line, /[^\d.\s]+/g);
    if (junk) {
      this.report.error(
        junk,
        `The sprite of ${quote(entry.name.spelling)} cannot hold ${quote(junk.spelling)}. Draw five rows of digits and dots.`,
      );
    }
    const row = line.code.slice(0, junk ? junk.column - 1 : undefined).replace(/\s/g, '');
    if (row.length > SPRITE_SIZE)
      this.report.warn(line, 'This row of a sprite is too long. Cut it to five characters.');
    if (row) entry.sprite.push(wordAt(line.line, line.column - 1, row.slice(0, SPRITE_SIZE)));
    if (entry.sprite.length >= SPRITE_SIZE && row.length >= SPRITE_SIZE) this.endEntry();
  }
}
