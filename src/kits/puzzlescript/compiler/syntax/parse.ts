// Source text to syntax tree: finds the sections, and hands each line to its section's reader.
import { quote } from '../../../../content/names.ts';
import { AS_WRITTEN, type Report, WITHOUT_LINE } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { dialectMessage, namesIn, TWIDDLES } from './dialects.ts';
import { readLegend } from './legend.ts';
import { findLevelText, LevelReader } from './levels.ts';
import { type Line, Lines, NAME, wordAt, wordsOf } from './lines.ts';
import { ObjectReader } from './objects.ts';
import type { RuleLine, Setting, Tree, Word } from './tree.ts';

export const SECTIONS = ['objects', 'legend', 'sounds', 'collisionlayers', 'rules', 'winconditions', 'levels'] as const;
type Section = (typeof SECTIONS)[number];
/** The lines of a section from another dialect are passed over. */
export type Part = Section | 'prelude' | 'foreign';
/** Told of each line, for an editor. A heading is a section's name, or a row of `=`. */
export type Listener = (line: Line, about: { part: Part; isHeading: boolean; endsInComment: boolean }) => void;

const LAYER_WORD = new RegExp(`${NAME.source.slice(1)}|[^\\s,]`, 'gu');
const RULE_WORD = /^\s*\+|\[|\]|\||->|(?:(?!->)[^\s[\]|])+/g;

const USUAL_SPRITE_SIZE = 5;
/** In Plus, what follows a comment on a line of these sections is passed over. */
const FROM_LINE_START = ['prelude', 'legend', 'rules', 'winconditions', 'levels'];

/** Where the text begins that one of these commands takes. A declared name hides a command. */
function findRuleText(line: string, commands: string[], isDeclared: (word: string) => boolean): number | undefined {
  const arrow = line.indexOf('->');
  if (arrow < 0) return undefined;
  for (const { 0: word, index } of line.slice(arrow).matchAll(RULE_WORD)) {
    if (commands.includes(word.toLowerCase()) && !isDeclared(word)) return arrow + index + word.length;
  }
  return undefined;
}

export function parse(source: string, isPlus: boolean, report: Report, listener?: Listener): Tree {
  return new Parser(source, isPlus, report).parse(listener);
}

class Parser {
  private readonly tree: Tree = {
    isPlus: false,
    spriteSize: USUAL_SPRITE_SIZE,
    prelude: [],
    objects: [],
    legend: [],
    sounds: [],
    layers: [],
    rules: [],
    winConditions: [],
    levels: [],
  };
  private readonly lines: Lines;
  private readonly objects: ObjectReader;
  private readonly levels: LevelReader;
  /** The commands that take the rest of their line. */
  private readonly textCommands: string[];
  private readonly visited = new Set<Section>();
  /** The names of the sections before this one. A name hides a command, or a dialect's word, that is spelt the same. */
  private declared = new Set<string>();
  private section: Part = 'prelude';

  constructor(
    source: string,
    isPlus: boolean,
    private readonly report: Report,
  ) {
    this.tree.isPlus = isPlus;
    this.textCommands = isPlus ? ['message', 'goto', ...TWIDDLES] : ['message'];
    this.lines = new Lines(source, isPlus, report);
    this.objects = new ObjectReader(this.tree, report);
    this.levels = new LevelReader(this.tree.levels, report);
  }

  parse(listener?: Listener): Tree {
    while (!this.lines.isDone) {
      const line = this.lines.read(this.findText, this.section === 'prelude');
      const isHeading = line.column > 0 && (this.isDecoration(line) || this.readHeader(line));
      if (line.isBlank) {
        this.objects.endEntry();
        this.levels.endMap();
      } else if (line.column > 0 && !isHeading) {
        this.readLine(line);
      }
      listener?.(line, { part: this.section, isHeading, endsInComment: this.lines.unclosed !== undefined });
    }
    const { unclosed } = this.lines;
    if (unclosed) this.report.warn(unclosed, 'This comment runs to the end of the file. Close it with ")".');
    return this.tree;
  }

  private readonly findText = (code: string): number | undefined => {
    if (this.section === 'levels') return findLevelText(code, this.tree.isPlus);
    const isDeclared = (word: string) => this.declared.has(this.lines.keepsCase ? word : word.toLowerCase());
    return this.section === 'rules' ? findRuleText(code, this.textCommands, isDeclared) : undefined;
  };

  private isDecoration(line: Line): boolean {
    if (line.code[line.column - 1] !== '=') return false;
    if (this.section === 'levels') return this.tree.isPlus || !/[^=\s]/.test(line.raw.slice(line.column));
    const [stray] = wordsOf(line, /[^=\s]+/g);
    if (stray) {
      this.report.error(
        stray,
        'A line that starts with "=" is only decoration. Move this text to a line of its own.',
        'without this text',
      );
    }
    return true;
  }

  private readHeader(line: Line): boolean {
    if (this.section === 'levels') return false;
    const code = line.code.trim().toLowerCase();
    const first = NAME.exec(code)?.[0] ?? '';
    const joined = /^(collision\s+layers|win\s+conditions)$/.test(code) ? code.replace(/\s+/, '') : undefined;
    const section = SECTIONS.find((name) => name === (joined ?? first));
    const foreign = this.section === 'objects' || this.declared.has(code) ? undefined : dialectMessage('section', code);
    if (foreign) {
      this.report.error(line, foreign, 'without this section');
      this.section = 'foreign';
      return true;
    }
    if (!section) return false;
    const title = section.toUpperCase();
    if (joined) this.report.warn(line, `PuzzleScript itself only knows this header as one word. Write ${title}.`);
    else if (code !== first)
      this.report.error(
        line,
        `${title} starts a section, so it must stand alone on its line.`,
        'without the rest of this line',
      );
    this.checkOrder(section, line);
    if (!this.visited.has(section)) this.declared = namesIn(this.tree);
    this.visited.add(section);
    this.section = section;
    this.objects.endEntry();
    return true;
  }

  private checkOrder(section: Section, line: Line): void {
    const title = section.toUpperCase();
    const previous: Section | undefined = SECTIONS[SECTIONS.indexOf(section) - 1];
    if (this.visited.has(section)) {
      this.report.error(line, `There is already a section called ${title}. Join the two.`, 'with the two joined');
    } else if (!previous && this.visited.size > 0) {
      this.report.error(line, `${title} must be the first section. Move it up.`, AS_WRITTEN);
    } else if (previous && !this.visited.has(previous)) {
      this.report.error(
        line,
        `${previous.toUpperCase()} must come before ${title}. Add it, even if it is empty.`,
        AS_WRITTEN,
      );
    }
  }

  private readLine(line: Line): void {
    const { tree, report, section } = this;
    if (tree.isPlus && line.followsComment && FROM_LINE_START.includes(section)) {
      report.warn(line, 'This is ignored, as it follows a comment. Start a new line.');
    } else if (section === 'prelude') this.readPrelude(line);
    else if (section === 'objects') this.objects.read(line);
    else if (section === 'legend') readLegend(line, tree.legend, report);
    else if (section === 'sounds') tree.sounds.push(wordsOf(line, /\S+/g));
    else if (section === 'collisionlayers') readLayer(line, tree.layers, report);
    else if (section === 'levels') this.levels.read(line);
    else if (section === 'foreign') return;
    else if (line.followsComment)
      report.error(line, 'This is ignored, as it follows a comment. Start a new line.', WITHOUT_LINE);
    else if (section === 'rules') tree.rules.push(readRuleLine(line));
    else tree.winConditions.push(wordsOf(line, /\S+/g, line.end));
  }

  /** Two settings of Plus change how the rest is read. */
  private readPrelude(line: Line): void {
    const { tree, report } = this;
    const setting = readSetting(line, report);
    if (!setting) return;
    tree.prelude.push(setting);
    const { key, value } = setting;
    if (tree.isPlus && key.text === 'case_sensitive') this.lines.keepsCase = true;
    if (!tree.isPlus || key.text !== 'sprite_size' || !value) return;
    const size = Number.parseInt(value.text, 10);
    if (size >= 1 && size <= LIMITS.spriteSize) tree.spriteSize = size;
    else report.error(value, `A sprite's size is a whole number from 1 to ${LIMITS.spriteSize}.`, WITHOUT_LINE);
  }
}

function readSetting(line: Line, report: Report): Setting | undefined {
  const code = line.code.slice(line.column - 1, line.end);
  const key = NAME.exec(code)?.[0];
  if (!key) {
    const foreign = dialectMessage('prelude', code.slice(0, 2));
    report.error(
      line,
      foreign ?? `${quote(code.trim())} is not a setting. Put notes in brackets, (like this).`,
      WITHOUT_LINE,
    );
    return undefined;
  }
  const value = code.slice(key.length).trim();
  const valueIndex = line.code.indexOf(value, line.column - 1 + key.length);
  const [after] = wordsOf(line, /\S+/g).filter(({ column }) => column > line.end);
  if (after) report.warn(after, 'Text after a comment is ignored here. Move the comment to the end of the line.');
  return { key: wordAt(line, line.column - 1, key), value: value ? wordAt(line, valueIndex, value) : undefined };
}

function readLayer(line: Line, layers: Word[][], report: Report): void {
  const foreign = dialectMessage('layer', line.code.trim().slice(0, 2));
  if (foreign) report.error(line, foreign, WITHOUT_LINE);
  else layers.push(wordsOf(line, LAYER_WORD));
}

function readRuleLine(line: Line): RuleLine {
  const words = wordsOf(line, RULE_WORD, line.end);
  if (words[0]?.text.trim() === '+') words[0] = wordAt(line, line.column - 1, '+');
  return {
    words,
    rest: line.text === undefined ? undefined : wordAt(line, line.text + 1, line.raw.slice(line.text).trim()),
    source: line.raw.trim(),
    hasComment: line.text === undefined && line.end < line.raw.length,
  };
}
