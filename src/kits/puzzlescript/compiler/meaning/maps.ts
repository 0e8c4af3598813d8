// Checks the entries of LEVELS, squares off ragged maps and looks up their glyphs.
import { quote } from '../../../../content/names.ts';
import type { Entry } from '../../rules/runtime/catalogue.ts';
import { FOUND_TWICE, type Place, type Report, WITHOUT_LINE } from '../diagnostic.ts';
import { count, LIMITS } from '../limits.ts';
import { dialectMessage } from '../syntax/dialects.ts';
import type { Tree, Word } from '../syntax/tree.ts';
import type { Names } from './names.ts';
import type { Sections } from './sections.ts';
import { linesOnScreen, MESSAGE_LINES } from './text.ts';

export class Maps {
  readonly entries: Entry[] = [];
  readonly glyphs: Record<string, number[]> = {};
  private cells = 0;

  constructor(
    private readonly tree: Tree,
    sections: Sections,
    private readonly names: Names,
    private readonly planes: number,
    private readonly report: Report,
  ) {
    const levels = tree.levels.filter((level) => !('section' in level));
    for (const level of levels) {
      if ('rows' in level) this.addMap(level.rows.filter((row) => !this.isForeign(row)));
      else if ('message' in level) this.addMessage(level.message);
      else if ('goto' in level)
        this.entries.push({ message: '', goto: sections.find(level.goto) ?? this.entries.length + 1 });
    }
    if (levels.length === 0) report.fatal(undefined, 'The game has no levels. Draw one under LEVELS.');
  }

  private addMessage(message: Word): void {
    if (linesOnScreen(message.spelling) > MESSAGE_LINES) {
      this.report.warn(message, `This message takes more than ${MESSAGE_LINES} lines on screen. Split it in two.`);
    }
    this.entries.push({ message: message.spelling });
  }

  private isForeign(row: Word): boolean {
    const foreign = dialectMessage('level', /^(\w+)\s/.exec(row.text)?.[1] ?? '', this.tree.isPlus);
    if (foreign) this.report.error(row, foreign, WITHOUT_LINE);
    return foreign !== undefined;
  }

  private addMap(rows: Word[]): void {
    if (rows.length === 0) return;
    const width = rows[0].text.length;
    this.cells += width * rows.length;
    const most = Math.min(LIMITS.cellsInLevel, Math.floor(LIMITS.bitsInLevel / this.planes));
    if (width * rows.length > most || this.cells > LIMITS.cells) {
      this.report.fatal(
        rows[0],
        `A level of this game may have ${count(most)} cells, and all together ${count(LIMITS.cells)}. Make this one smaller.`,
      );
      return;
    }
    this.entries.push({ rows: rows.map((row) => this.readRow(row, width)) });
  }

  private readRow(row: Word, width: number): string {
    const { text } = row;
    if (text.length !== width) {
      this.report.warn(row, `This row is ${text.length} wide, but the level's first is ${width}. Make them the same.`);
    }
    for (let index = 0; index < text.length && !this.report.isFull; index++) {
      if (this.glyphs[text[index]]) continue;
      const [character] = text.slice(index, index + 2);
      this.addGlyph(character, { line: row.line, column: row.column + index });
      index += character.length - 1;
    }
    return text.slice(0, width).padEnd(width, text[text.length - 1]);
  }

  private addGlyph(glyph: string, place: Place): void {
    const name = this.names.glyph(glyph);
    if (glyph.length > 1) {
      this.report.error(
        place,
        `${quote(glyph)} counts as two characters, as most emoji do, so a level cannot use it. Choose a simpler one.`,
        'with only background in its place',
        FOUND_TWICE,
      );
    } else if (!name) {
      const what = /\s/.test(glyph) ? 'A space' : quote(glyph);
      this.report.error(
        place,
        `${what} stands for nothing in a level. Use a character that is defined in LEGEND.`,
        'with only background in its place',
        FOUND_TWICE,
      );
    } else if (name.kind === 'property') {
      this.report.error(
        place,
        `${quote(glyph)} is made with "or", so a level cannot use it. Choose one object.`,
        'with only background in its place',
        FOUND_TWICE,
      );
    } else {
      const { members } = name;
      const placed = members.filter(
        ({ layer }, index) => members.findIndex((other) => other.layer === layer) === index,
      );
      this.glyphs[glyph] = placed.map(({ id }) => id);
    }
  }
}
