// Reads a source line by line, and takes out its comments.
import type { Place, Report } from '../diagnostic.ts';
import { tidySource } from './tidy.ts';
import type { Word } from './tree.ts';

export interface Line extends Place {
  raw: string;
  /** `raw` with spaces in place of comments. Its first word is at `column`. */
  code: string;
  /** The index of the first comment after that word, or the line's length. */
  end: number;
  /** The index at which free text begins, in a line that has some. */
  text: number | undefined;
  isBlank: boolean;
  followsComment: boolean;
  /** It comes after `case_sensitive`. */
  keepsCase: boolean;
}

/** A name is a run of letters, digits and `_`. Scripts such as Thai need marks on their letters too. */
export const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/u;

export const wordAt = ({ line, keepsCase }: Line, index: number, spelling: string): Word => ({
  line,
  column: index + 1,
  text: keepsCase ? spelling : spelling.toLowerCase(),
  spelling,
});

/** The matches of a global pattern in a line's code. */
export function wordsOf(line: Line, pattern: RegExp, end = line.code.length): Word[] {
  const code = line.code.slice(0, end);
  const words: Word[] = [];
  // `matchAll` would copy the pattern for every line.
  for (let match = pattern.exec(code); match; match = pattern.exec(code))
    words.push(wordAt(line, match.index, match[0]));
  return words;
}

export class Lines {
  keepsCase = false;
  private readonly raws: string[];
  private count = 0;
  private depth = 0;
  private opened: Place = { line: 1, column: 1 };

  constructor(
    source: string,
    private readonly isPlus: boolean,
    private readonly report: Report,
  ) {
    this.raws = tidySource(source).split('\n');
  }

  get isDone(): boolean {
    return this.count === this.raws.length;
  }

  /** Where the comment began that the source ends in, if it does. */
  get unclosed(): Place | undefined {
    return this.depth > 0 ? this.opened : undefined;
  }

  /**
   * `findText` is given the line from its first word to its first comment. It says where in that a message begins,
   * whose brackets are ordinary characters. `keepsBrackets` leaves a stray `)` after the first word alone.
   */
  read(findText: (code: string) => number | undefined, keepsBrackets: boolean): Line {
    const raw = this.raws[this.count++];
    const line = this.count;
    const beganInComment = this.depth > 0;
    let code = '';
    let start = -1;
    let end = raw.length;
    let text: number | undefined;
    // Most lines have no comment, and a map may have a thousand of a thousand characters.
    const isBare = !beganInComment && !/[()]/.test(raw);
    for (let index = 0; index < raw.length; index++) {
      const character = raw[index];
      const isBracket = character === '(' || (character === ')' && (this.depth > 0 || start < 0 || !keepsBrackets));
      if (isBracket) this.passBracket(character, { line, column: index + 1 });
      if (character === '(' && start >= 0) end = Math.min(end, index);
      const isCode = !isBracket && this.depth === 0;
      if (isCode && start < 0 && /\S/.test(character)) {
        start = index;
        const offset = findText(raw.slice(index).split('(', 1)[0]);
        if (offset !== undefined) {
          end = text = index + offset;
          code += raw.slice(index, text);
          break;
        }
        if (isBare) {
          code = raw;
          break;
        }
      }
      code += isCode ? character : ' ';
    }
    // A line that holds only a comment is blank if there is white space after the comment, except in Plus.
    const isBlank = start < 0 && this.depth === 0 && (raw === '' || (this.isPlus ? /^\s*$/ : /\s$/).test(raw));
    const followsComment = start >= 0 && (beganInComment || raw.lastIndexOf('(', start) >= 0);
    return { line, column: start + 1, raw, code, end, text, isBlank, followsComment, keepsCase: this.keepsCase };
  }

  private passBracket(bracket: string, place: Place): void {
    if (bracket === '(') {
      if (this.depth++ === 0) this.opened = place;
    } else if (this.depth > 0) {
      this.depth--;
    } else if (!this.isPlus) {
      this.report.warn(place, 'This ")" closes no comment. Remove it, or add the "(" that it belongs to.');
    }
  }
}
