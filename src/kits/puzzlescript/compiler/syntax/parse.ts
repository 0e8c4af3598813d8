// Source text to syntax tree: finds the sections, and hands each line to its section's reader.
import { quote } from '../../../../content/names.ts';
import type { Report } from '../diagnostic.ts';
import { dialectMessage } from './dialects.ts';
import { readLegend } from './legend.ts';
import { findLevelMessage, LevelReader } from './levels.ts';
import { type Line, Lines, NAME, wordAt, wordsOf } from './lines.ts';
import { ObjectReader } from './objects.ts';
import type { RuleLine, Setting, Tree, Word } from './tree.ts';

export const SECTIONS = ['objects', 'legend', 'sounds', 'collisionlayers', 'rules', 'winconditions', 'levels'] as const;
type Section = (typeof SECTIONS)[number];

const LAYER_WORD = new RegExp(`${NAME.source.slice(1)}|[^\\s,]`, 'gu');
const RULE_WORD = /^\s*\+|\[|\]|\||->|(?:(?!->)[^\s[\]|])+/g;

function findRuleMessage(code: string): number | undefined {
  const arrow = code.indexOf('->');
  const match = arrow < 0 ? null : /(?<=^->|[\s[\]|])message(?=[\s[\]|]|->|$)/i.exec(code.slice(arrow));
  return match ? arrow + match.index + match[0].length : undefined;
}

export function parse(source: string, report: Report): Tree {
  return new Parser(source, report).parse();
}

class Parser {
  private readonly tree: Tree = {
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
  private readonly visited = new Set<Section>();
  /** The names of the sections before this one. A name hides a command, or a dialect's word, that is spelt the same. */
  private declared = new Set<string>();
  /** The lines of a section from another dialect are passed over. */
  private section: Section | 'prelude' | 'foreign' = 'prelude';

  constructor(
    source: string,
    private readonly report: Report,
  ) {
    this.lines = new Lines(source, report);
    this.objects = new ObjectReader(this.tree.objects, report);
    this.levels = new LevelReader(this.tree.levels, report);
  }

  parse(): Tree {
    while (!this.lines.isDone) {
      const line = this.lines.read(this.findText, this.section === 'prelude');
      if (line.isBlank) {
        this.objects.endEntry();
        this.levels.endMap();
      } else if (line.column > 0 && !this.isDecoration(line) && !this.readHeader(line)) {
        this.readLine(line);
      }
    }
    const { unclosed } = this.lines;
    if (unclosed) this.report.warn(unclosed, 'This comment runs to the end of the file. Close it with ")".');
    return this.tree;
  }

  private readonly findText = (code: string): number | undefined => {
    if (this.section === 'levels') return findLevelMessage(code);
    return this.section === 'rules' && !this.declared.has('message') ? findRuleMessage(code) : undefined;
  };

  private isDecoration(line: Line): boolean {
    if (line.code[line.column - 1] !== '=') return false;
    if (this.section === 'levels') return !/[^=\s]/.test(line.raw.slice(line.column));
    const [stray] = wordsOf(line, /[^=\s]+/g);
    if (stray) {
      this.report.error(stray, 'A line that starts with "=" is only decoration. Move this text to a line of its own.');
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
      this.report.error(line, foreign);
      this.section = 'foreign';
      return true;
    }
    if (!section) return false;
    const title = section.toUpperCase();
    if (joined) this.report.warn(line, `PuzzleScript itself only knows this header as one word. Write ${title}.`);
    else if (code !== first) this.report.error(line, `${title} starts a section, so it must stand alone on its line.`);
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
      this.report.error(line, `There is already a section called ${title}. Join the two.`);
    } else if (!previous && this.visited.size > 0) {
      this.report.error(line, `${title} must be the first section. Move it up.`);
    } else if (previous && !this.visited.has(previous)) {
      this.report.error(line, `${previous.toUpperCase()} must come before ${title}. Add it, even if it is empty.`);
    }
  }

  private readLine(line: Line): void {
    const { tree, report, section } = this;
    if (section === 'prelude') readSetting(line, tree.prelude, report);
    else if (section === 'objects') this.objects.read(line);
    else if (section === 'legend') readLegend(line, tree.legend, report);
    else if (section === 'sounds') tree.sounds.push(wordsOf(line, /\S+/g));
    else if (section === 'collisionlayers') readLayer(line, tree.layers, report);
    else if (section === 'levels') this.levels.read(line);
    else if (section === 'foreign') return;
    else if (line.followsComment) report.error(line, 'This is ignored, as it follows a comment. Start a new line.');
    else if (section === 'rules') tree.rules.push(readRuleLine(line));
    else tree.winConditions.push(wordsOf(line, /\S+/g, line.end));
  }
}

function namesIn({ objects, legend }: Tree): Set<string> {
  const words = [...objects.flatMap(({ name, aliases }) => [name, ...aliases]), ...legend.map(({ key }) => key)];
  return new Set(words.map(({ text }) => text));
}

function readSetting(line: Line, settings: Setting[], report: Report): void {
  const code = line.code.slice(line.column - 1, line.end);
  const key = NAME.exec(code)?.[0];
  if (!key) {
    report.error(line, `${quote(code.trim())} is not a setting. Put notes in brackets, (like this).`);
    return;
  }
  const value = code.slice(key.length).trim();
  const valueIndex = line.code.indexOf(value, line.column - 1 + key.length);
  settings.push({
    key: wordAt(line.line, line.column - 1, key),
    value: value ? wordAt(line.line, valueIndex, value) : undefined,
  });
  const [after] = wordsOf(line, /\S+/g).filter(({ column }) => column > line.end);
  if (after) report.warn(after, 'Text after a comment is ignored here. Move the comment to the end of the line.');
}

function readLayer(line: Line, layers: Word[][], report: Report): void {
  const foreign = dialectMessage('layer', line.code.trim().slice(0, 2));
  if (foreign) report.error(line, foreign);
  else layers.push(wordsOf(line, LAYER_WORD));
}

function readRuleLine(line: Line): RuleLine {
  const words = wordsOf(line, RULE_WORD, line.end);
  if (words[0]?.text.trim() === '+') words[0] = wordAt(line.line, line.column - 1, '+');
  return {
    words,
    message: line.text === undefined ? undefined : line.raw.slice(line.text).trim() || ' ',
    source: line.raw.trim(),
    hasComment: line.text === undefined && line.end < line.raw.length,
  };
}
