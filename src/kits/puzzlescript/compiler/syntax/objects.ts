// Reads OBJECTS, where an entry is a line of names, a line of colours and perhaps a sprite.
import { quote } from '../../../../content/names.ts';
import { type Report, WITHOUT_WORD } from '../diagnostic.ts';
import { dialectMessage } from './dialects.ts';
import { type Line, NAME, wordAt, wordsOf } from './lines.ts';
import type { ObjectEntry, Tree } from './tree.ts';

export class ObjectReader {
  private entry: ObjectEntry | undefined;

  constructor(
    private readonly tree: Tree,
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
        `An object's name belongs here, so ${quote(line.code.trim())} is ignored. A name is made of letters, digits and "_", and a sprite has ${this.tree.spriteSize} rows.`,
      );
      return;
    }
    const rest = { ...line, code: ' '.repeat(start + name.length) + line.code.slice(start + name.length) };
    const words = wordsOf(rest, /\S+/g);
    const copies = words.filter(({ text }) => text.startsWith('copy:'));
    const aliases = words.filter((alias) => {
      const foreign = dialectMessage('object', alias.text.slice(0, alias.text.indexOf(':') + 1));
      if (foreign) this.report.error(alias, foreign, WITHOUT_WORD);
      return !foreign && !copies.includes(alias);
    });
    this.entry = { name: wordAt(line, start, name), aliases, copies, colours: [], sprite: [] };
    this.tree.objects.push(this.entry);
  }

  private readRow(line: Line, entry: ObjectEntry): void {
    const size = this.tree.spriteSize;
    const [junk] = wordsOf(line, /[^\d.\s]+/g);
    if (junk) {
      this.report.error(
        junk,
        `The sprite of ${quote(entry.name.spelling)} cannot hold ${quote(junk.spelling)}. Draw ${size} rows of digits and dots.`,
        'without the rest of this row',
      );
    }
    const row = line.code.slice(0, junk ? junk.column - 1 : undefined).replace(/\s/g, '');
    if (row.length > size) {
      const message = `This row of a sprite is too long. Cut it to ${size} characters.`;
      if (this.tree.isPlus) this.report.error(line, message, 'without the end of this row');
      else this.report.warn(line, message);
    }
    if (row) entry.sprite.push(wordAt(line, line.column - 1, row.slice(0, size)));
    if (entry.sprite.length >= size && row.length >= size) this.endEntry();
  }
}
