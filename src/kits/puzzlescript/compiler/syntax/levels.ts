// Reads LEVELS: maps, which blank lines divide, and messages. Plus also has `section` and `goto` lines.
import type { Report } from '../diagnostic.ts';
import { type Line, wordAt } from './lines.ts';
import type { LevelEntry, Word } from './tree.ts';

/** Where free text begins in a line. None of these words needs a space after it. */
export const findLevelText = (code: string, isPlus: boolean): number | undefined =>
  (isPlus ? /^(message|section|goto)/i : /^message/i).exec(code)?.[0].length;

export class LevelReader {
  private rows: Word[] | undefined;
  /** A `goto` has cut a map short, and Plus loses the rows that follow it. */
  private isLosingRows = false;

  constructor(
    private readonly entries: LevelEntry[],
    private readonly report: Report,
  ) {}

  endMap(): void {
    this.rows = undefined;
    this.isLosingRows = false;
  }

  read(line: Line): void {
    if (line.text !== undefined) {
      this.readText(line, line.text);
    } else if (this.isLosingRows) {
      this.report.warn(line, 'This row is ignored, as it follows a "goto" in the middle of a map. Add a blank line.');
    } else {
      if (!this.rows) {
        this.rows = [];
        this.entries.push({ rows: this.rows });
      }
      this.rows.push(wordAt(line, line.column - 1, line.code.slice(0, line.end).trim()));
    }
  }

  private readText(line: Line, start: number): void {
    const keyword = line.raw.slice(line.column - 1, start).toLowerCase();
    const text = line.raw.slice(start);
    const word = wordAt(line, start, text.trim());
    if (/^\S/.test(text)) this.report.warn(line, `Put a space between "${keyword}" and its text.`);
    if (keyword === 'section') {
      this.entries.push({ section: word });
      return;
    }
    const cutsMap = keyword === 'goto' && this.rows !== undefined;
    this.entries.push(keyword === 'goto' ? { goto: word } : { message: word });
    this.endMap();
    this.isLosingRows = cutsMap;
  }
}
