// Changes some lines of a source. The others stay as they are, and so do the comments and indents of those that change.
import type { Word } from '../../compiler/syntax/tree.ts';
import type { Outline, Rows } from './outline.ts';

export class Rewrite {
  /** What has become of each line. A line keeps its number, whatever is added or removed above it. */
  private readonly lines: string[][];

  constructor(private readonly outline: Outline) {
    this.lines = outline.text.split('\n').map((line) => [line]);
  }

  get text(): string {
    return this.lines.flat().join('\n');
  }

  /** Replaces so many characters, from a word's start. A line can be changed only once. */
  replace({ line, column }: Word, length: number, text: string): this {
    const { raw } = this.outline.lines[line - 1];
    const changed = raw.slice(0, column - 1) + text + raw.slice(column - 1 + length);
    // White space after a lone comment would make its line count as blank.
    this.lines[line - 1] = text ? [changed] : [changed.trimEnd()].filter(Boolean);
    return this;
  }

  /** Adds lines below one, or below a comment that it leaves open. They take its indent. */
  insertAfter(line: number, added: Rows): this {
    const { lines } = this.outline;
    const [indent] = /^\s*/.exec(lines[line - 1].raw) ?? [];
    let at = line - 1;
    while (lines[at].endsInComment && at + 1 < lines.length) at++;
    this.lines[at] = this.lines[at].concat(added.map((text) => text && indent + text));
    return this;
  }

  /** Puts rows in place of others. Any more go after the last, or after `above` if there were none. */
  setRows(old: readonly Word[], rows: Rows, above = 0): this {
    for (const [y, word] of old.entries()) {
      const { code, end } = this.outline.lines[word.line - 1];
      const length = code.slice(word.column - 1, end).trimEnd().length;
      if (rows[y] !== word.spelling) this.replace(word, length, rows[y] ?? '');
    }
    return this.insertAfter(old.at(-1)?.line ?? above, rows.slice(old.length));
  }

  /** Removes a line, if there is nothing on it. */
  dropBlank(line: number): this {
    if (this.lines[line - 1]?.join().trim() === '') this.lines[line - 1] = [];
    return this;
  }
}
