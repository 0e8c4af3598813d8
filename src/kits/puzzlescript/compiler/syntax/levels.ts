// Reads LEVELS: maps, which blank lines divide, and messages.
import type { Report } from '../diagnostic.ts';
import { type Line, wordAt } from './lines.ts';
import type { LevelEntry, Word } from './tree.ts';

export const findLevelMessage = (code: string): number | undefined =>
  /^message/i.test(code) ? 'message'.length : undefined;

export class LevelReader {
  private rows: Word[] | undefined;

  constructor(
    private readonly entries: LevelEntry[],
    private readonly report: Report,
  ) {}

  endMap(): void {
    this.rows = undefined;
  }

  read(line: Line): void {
    if (line.text !== undefined) {
      const text = line.raw.slice(line.text);
      if (/^\S/.test(text)) this.report.warn(line, 'Put a space between "message" and its text.');
      this.entries.push({ message: wordAt(line.line, line.text, text.trim()) });
      this.endMap();
      return;
    }
    if (!this.rows) {
      this.rows = [];
      this.entries.push({ rows: this.rows });
    }
    this.rows.push(wordAt(line.line, line.column - 1, line.code.slice(0, line.end).trim()));
  }
}
