// Reads the words of a rule into rows of cells of terms, mending or dropping what is faulty as PuzzleScript does.
import { quote } from '../../../../content/names.ts';
import { AS_WRITTEN, FOUND_TWICE, type Place, type Report, WITHOUT_RULE, WITHOUT_WORD } from '../diagnostic.ts';
import { DIRECTION_WORDS } from '../ir.ts';
import { COMMANDS } from '../meaning/keywords.ts';
import type { Name, Names } from '../meaning/names.ts';
import { dialectMessage, PLUS_COMMANDS, TWIDDLES } from '../syntax/dialects.ts';
import type { RuleLine, Word } from '../syntax/tree.ts';

export const RELATIVE = ['>', '<', '^', 'v', 'parallel', 'perpendicular'];
export const COMMANDS_IN_PLUS = [...COMMANDS, ...PLUS_COMMANDS, ...TWIDDLES];
const ALLOWED_LATE = ['no', 'random', 'randomdir'];
export const MODIFIERS = new Set([
  ...RELATIVE,
  ...ALLOWED_LATE,
  ...DIRECTION_WORDS.keys(),
  'stationary',
  'action',
  'moving',
]);

export interface Term {
  /** Empty if there is none. */
  modifier: string;
  name: Name;
  word: Word;
}

export interface WrittenCell {
  terms: Term[];
  ellipsis: Word | undefined;
}

/** Rows of cells. */
type Side = WrittenCell[][];

export interface WrittenRule extends Place {
  source: string;
  /** It has a `+`. */
  joins: boolean;
  isLate: boolean;
  isRigid: boolean;
  isRandom: boolean;
  isGlobal: boolean;
  /** It needs something that a faulty definition left with no objects. */
  isVoid: boolean;
  directions: number[];
  left: Side;
  /** Empty in a rule that only has commands. */
  right: Side;
  commands: Word[];
  /** The rest of the line, which the last command takes. */
  rest: Word | undefined;
}

export function readRule(line: RuleLine, names: Names, isPlus: boolean, report: Report): WrittenRule | undefined {
  return new RuleReader(line, names, isPlus, report).read();
}

class RuleReader {
  private readonly rule: WrittenRule;
  private row: WrittenCell[] = [];
  private cell: WrittenCell = { terms: [], ellipsis: undefined };
  private modifier: Word | undefined;
  private depth = 0;
  private isInRow = false;
  private isOnRight = false;

  constructor(
    private readonly line: RuleLine,
    private readonly names: Names,
    private readonly isPlus: boolean,
    private readonly report: Report,
  ) {
    const [first] = line.words;
    this.rule = {
      line: first.line,
      column: first.column,
      source: line.source,
      joins: false,
      isLate: false,
      isRigid: false,
      isRandom: false,
      isGlobal: false,
      isVoid: false,
      directions: [],
      left: [],
      right: [],
      commands: [],
      rest: undefined,
    };
  }

  read(): WrittenRule | undefined {
    const { rule, report, line } = this;
    const { words } = line;
    if (!words.some(({ text }) => text === '->')) {
      const cure = line.hasComment
        ? 'A comment ends a rule, so put it last.'
        : 'Write it as "[ before ] -> [ after ]".';
      report.error(rule, dialectMessage('rule', words[0].text) ?? `This rule has no "->". ${cure}`, WITHOUT_RULE);
      return undefined;
    }
    let index = 0;
    for (; words[index].text !== '[' && words[index].text !== '->'; index++) this.readPrefix(words[index], index);
    if (rule.directions.length === 0) rule.directions.push(...(DIRECTION_WORDS.get('orthogonal') ?? []));
    if (rule.isRandom && rule.joins)
      report.error(rule, '"random" belongs on the first rule of a group. Move it up.', AS_WRITTEN);
    if (rule.isLate && rule.isRigid)
      report.error(rule, 'Late rules move nothing, so cannot be rigid. Remove one word.', 'without "rigid"');
    rule.isRigid &&= !rule.isLate;
    const lastBracket = words.findLastIndex(({ text }) => text === ']');
    for (; index < words.length; index++) if (!this.readWord(words[index], index < lastBracket)) return undefined;
    if (this.depth > 0) report.warn(rule, 'A "[" in this rule is never closed. Add its "]".');
    return rule;
  }

  private readPrefix(word: Word, index: number): void {
    const { rule, report } = this;
    const { text } = word;
    if (text === '+') {
      if (index > 0) report.error(word, 'A rule takes one "+", at the very start of its line.', AS_WRITTEN);
      rule.joins = true;
    } else if (text === 'late') rule.isLate = true;
    else if (text === 'rigid') rule.isRigid = true;
    else if (text === 'random') rule.isRandom = true;
    else if (text === 'global' && this.isPlus) rule.isGlobal = true;
    else if (DIRECTION_WORDS.has(text)) rule.directions.push(...(DIRECTION_WORDS.get(text) ?? []));
    else {
      const cure = 'Only directions such as "up" or "horizontal", and "late", "rigid" and "random", go there.';
      report.error(
        word,
        dialectMessage('rule', text, this.isPlus) ?? `${quote(word.spelling)} cannot come before the "[". ${cure}`,
        WITHOUT_WORD,
      );
    }
  }

  /** Returns false if the whole rule is to be dropped. */
  private readWord(word: Word, isBeforeBracket: boolean): boolean {
    const { text } = word;
    if (text === ']') return this.closeRow(word);
    if (text === '->') return this.readArrow(word);
    const name = this.names.last(text);
    const takesRest = this.line.rest !== undefined && word === this.line.words.at(-1);
    const isModifier = MODIFIERS.has(text.toLowerCase());
    if (text === '[') this.openRow(word);
    else if (takesRest) this.readCommand(word, false);
    else if (text !== '|' && text !== '...' && !isModifier && !name) this.readCommand(word, isBeforeBracket);
    else if (!this.isInRow) this.report.warn(word, `${quote(word.spelling)} is ignored here. Put it inside "[ ]".`);
    else if (text === '|') this.closeCell();
    else if (text === '...') this.cell.ellipsis = word;
    else if (isModifier) this.readModifier(word);
    else if (name) this.readName(word, name);
    return true;
  }

  private openRow(word: Word): void {
    if (this.depth++ > 0) this.report.warn(word, 'The "[" before this one is still open. Close it with "]".');
    if (this.modifier || this.cell.terms.length > 0) {
      this.report.error(
        word,
        'This "[" is in the middle of a cell. Remove it, or close the row before it.',
        'without what comes before it in the cell',
      );
    }
    this.isInRow = true;
    this.modifier = undefined;
    this.cell = { terms: [], ellipsis: undefined };
  }

  private closeCell(): void {
    const { modifier } = this;
    if (modifier) {
      this.report.error(
        modifier,
        `${quote(modifier.spelling)} has nothing to apply to. Put a name after it.`,
        'without the "|" or cell that ends here',
      );
      return;
    }
    this.row.push(this.cell);
    this.cell = { terms: [], ellipsis: undefined };
  }

  private closeRow(word: Word): boolean {
    if (this.depth-- === 0) {
      this.report.warn(word, 'This "]" closes nothing, so the whole rule is ignored. Remove it, or add its "[".');
      return false;
    }
    this.closeCell();
    (this.isOnRight ? this.rule.right : this.rule.left).push(this.row);
    this.row = [];
    this.isInRow = false;
    return true;
  }

  private readArrow(word: Word): boolean {
    if (this.isInRow) {
      this.report.warn(word, 'This "->" is inside "[ ]". Close the row before it.');
    } else if (this.isOnRight) {
      this.report.error(
        word,
        'A rule has only one "->", so this rule is ignored. Split it into two rules.',
        WITHOUT_RULE,
      );
      return false;
    } else {
      this.isOnRight = true;
    }
    return true;
  }

  private readModifier(word: Word): void {
    if (this.modifier) {
      this.report.error(
        word,
        `A name takes one modifier, and it has ${quote(this.modifier.spelling)}. Remove one.`,
        WITHOUT_WORD,
      );
    } else if (!MODIFIERS.has(word.text)) {
      this.report.warn(
        word,
        `${quote(word.spelling)} is ignored. Write a modifier in lower case, and call nothing by it.`,
      );
    } else if (this.rule.isLate && !ALLOWED_LATE.includes(word.text)) {
      this.report.error(
        word,
        'Late rules run after everything has moved. Remove the movements, or the word "late".',
        WITHOUT_WORD,
      );
    } else {
      this.modifier = word;
    }
  }

  private readName(word: Word, name: Name): void {
    const modifier = this.modifier?.text ?? '';
    const earlier = this.cell.terms.find((term) => term.word.text === word.text);
    if (earlier) {
      const message = `${quote(word.spelling)} is in this cell twice. Remove one.`;
      if (earlier.modifier === 'no' && modifier === 'no') this.report.warn(word, message);
      else this.report.error(word, message, AS_WRITTEN);
    }
    if (name.members.length > 0) this.cell.terms.push({ modifier, name, word });
    else if (modifier !== 'no') this.rule.isVoid = true;
    this.modifier = undefined;
  }

  private readCommand(written: Word, isBeforeBracket: boolean): void {
    const { report, rule, line } = this;
    const word = { ...written, text: written.text.toLowerCase() };
    if (!(this.isPlus ? COMMANDS_IN_PLUS : COMMANDS).includes(word.text)) {
      const foreign = dialectMessage('rule', word.text, this.isPlus);
      if (foreign) report.error(word, foreign, WITHOUT_WORD);
      else this.names.reportUnknown(written, WITHOUT_WORD, FOUND_TWICE);
    } else if (!this.isOnRight) {
      report.error(word, `${quote(word.text)} is a command. Move it to the end of the rule.`, WITHOUT_WORD);
    } else {
      if (isBeforeBracket) report.warn(word, `${quote(word.text)} is a command. Move it after the last "]".`);
      if (written === line.words.at(-1)) rule.rest = line.rest;
      rule.commands.push(word);
    }
  }
}
