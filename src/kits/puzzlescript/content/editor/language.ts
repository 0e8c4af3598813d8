// What each word of a source is, and which words could be typed at a place. Both come from the compiler's syntax tree
// and its lists of words.
import { COMMANDS_IN_PLUS, MODIFIERS } from '../../compiler/expand/written.ts';
import { COMMANDS, SOUND_EVENTS } from '../../compiler/meaning/keywords.ts';
import { COLOUR_NAMES, PALETTE_NAMES } from '../../compiler/meaning/palettes.ts';
import { FLAGS, VALUED } from '../../compiler/meaning/prelude.ts';
import { VERBS } from '../../compiler/meaning/sounds.ts';
import { PLUS_FLAGS, PLUS_VALUED } from '../../compiler/syntax/dialects.ts';
import { SECTIONS } from '../../compiler/syntax/parse.ts';
import type { ObjectEntry, Word } from '../../compiler/syntax/tree.ts';
import type { Outline, SourceLine } from './outline.ts';

export interface Token {
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly kind:
    | 'heading'
    | 'comment'
    | 'name'
    | 'keyword'
    | 'direction'
    | 'mark'
    | 'text'
    | 'colour'
    | 'pixel'
    | 'seed';
  readonly colour?: string;
}

const RULE_OPENERS = ['late', 'rigid', 'random', 'startloop', 'endloop'];
const WIN_WORDS = ['all', 'some', 'any', 'no', 'on'];
const COLOURS = [...COLOUR_NAMES, 'transparent'];

const token = ({ line, column, spelling }: Word, kind: Token['kind'], colour?: string): Token => ({
  line,
  column,
  length: spelling.length,
  kind,
  colour,
});

function* tokensOfLine({ line, column, raw, code, text, isHeading, part, end }: SourceLine): Generator<Token> {
  const span = (from: number, to: number, kind: Token['kind']) => ({ line, column: from + 1, length: to - from, kind });
  if (isHeading) yield span(column - 1, end, 'heading');
  if (text !== undefined) yield span(text, raw.length, 'text');
  if (text !== undefined && part === 'levels') yield span(column - 1, text, 'keyword');
  // The compiler has put spaces in place of comments.
  if (code === raw) return;
  for (const { 0: gap, index } of code.matchAll(/\s+/g)) {
    if (raw.slice(index, index + gap.length).trim()) yield span(index, index + gap.length, 'comment');
  }
}

function* tokensOfObject({ palette }: Outline, entry: ObjectEntry): Generator<Token> {
  for (const word of [entry.name, ...entry.aliases]) yield token(word, 'name');
  for (const word of entry.copies) yield token(word, 'keyword');
  const lists = entry.colours.map((word) => palette.readAll(word));
  for (const [at, word] of entry.colours.entries()) yield token(word, 'colour', lists[at][0]);
  const colours = lists.flat();
  for (const row of entry.sprite) {
    for (const { 0: run, 1: digit, index } of row.spelling.matchAll(/(\d)\1*/g)) {
      yield token({ ...row, column: row.column + index, spelling: run }, 'pixel', colours[Number(digit)]);
    }
  }
}

function kindOf({ names }: Outline, { text }: Word, keywords: readonly string[]): Token['kind'] | undefined {
  const word = text.toLowerCase();
  if (/^(\[|\]|\||->|\.\.\.|\+)$/.test(word)) return 'mark';
  if (MODIFIERS.has(word) && !keywords.includes(word)) return 'direction';
  if (names.last(text)) return 'name';
  return keywords.includes(word) ? 'keyword' : undefined;
}

const commandsOf = ({ tree }: Outline): string[] => (tree.isPlus ? [...COMMANDS_IN_PLUS, 'global'] : COMMANDS);

/** The tokens of some lines, in no order. */
export function tokensOf(outline: Outline, first = 1, last = outline.lines.length): Token[] {
  const { prelude, objects, legend, sounds, layers, rules, winConditions } = outline.tree;
  const isShown = ({ line }: { line: number }) => line >= first && line <= last;
  const words = (all: Word[], keywords: readonly string[] = []) =>
    all.filter(isShown).flatMap((word) => {
      const kind = kindOf(outline, word, keywords);
      return kind ? token(word, kind) : [];
    });
  return [
    outline.lines.slice(first - 1, last).flatMap((line) => [...tokensOfLine(line)]),
    prelude.flatMap(({ key, value }) => [token(key, 'keyword'), ...(value ? [token(value, 'text')] : [])]),
    objects
      .filter(({ name, sprite }) => name.line <= last && (sprite.at(-1)?.line ?? Infinity) >= first)
      .flatMap((entry) => [...tokensOfObject(outline, entry)]),
    legend.map(({ key }) => token(key, 'keyword')),
    words([...legend.flatMap(({ members }) => members), ...layers.flat()]),
    sounds.flat().flatMap((word) => (/^\d+$/.test(word.text) ? token(word, 'seed') : [])),
    words(sounds.flat(), [...VERBS, ...SOUND_EVENTS]),
    words(
      rules.flatMap((rule) => rule.words),
      [...RULE_OPENERS, ...commandsOf(outline)],
    ),
    words(winConditions.flat(), WIN_WORDS),
  ]
    .flat()
    .filter((each) => isShown(each) && each.length > 0);
}

function settingsAfter(before: string, names: string[]): string[] {
  const [key] = before.toLowerCase().match(/\w+/) ?? [];
  if (!key) return [...VALUED, ...FLAGS.keys(), ...PLUS_VALUED, ...PLUS_FLAGS];
  if (key === 'color_palette') return PALETTE_NAMES;
  return key.endsWith('_color') ? COLOUR_NAMES : key.startsWith('mouse_') ? names : [];
}

function wordsAfter(outline: Outline, { part, line }: SourceLine, before: string): string[] {
  const names = outline.definitions.map(({ spelling }) => spelling);
  if (part === 'prelude') return settingsAfter(before, names);
  if (part === 'objects') return outline.tree.objects.some(({ colours }) => colours[0]?.line === line) ? COLOURS : [];
  if (part === 'legend') return !before.includes('=') ? [] : /(=|\band|\bor)\s*$/i.test(before) ? names : ['and', 'or'];
  if (part === 'sounds') return before.trim() ? [...VERBS, ...MODIFIERS] : [...names, ...SOUND_EVENTS];
  if (part === 'collisionlayers') return names;
  if (part === 'winconditions') return before.trim() ? [...names, 'on'] : WIN_WORDS;
  if (part !== 'rules') return [];
  if (before.lastIndexOf('[') > before.lastIndexOf(']')) return [...names, ...MODIFIERS];
  return before.includes('->') ? commandsOf(outline) : [...RULE_OPENERS, ...MODIFIERS];
}

/** The words that could begin at a place. There are none in a comment or a message. */
export function completionsAt(outline: Outline, line: number, column: number): string[] {
  const source = outline.lines[line - 1];
  const { code, raw, text, part } = source;
  if ((text !== undefined && column > text) || (code[column - 1] ?? '') !== (raw[column - 1] ?? '')) return [];
  const before = code.slice(0, column - 1);
  const isFirst = before.trim() === '';
  if (part === 'levels') return isFirst ? ['message', ...(outline.tree.isPlus ? ['section', 'goto'] : [])] : [];
  const missing = SECTIONS.filter((section) => isFirst && !outline.lines.some((each) => each.part === section));
  const words = [...wordsAfter(outline, source, before), ...missing.map((section) => section.toUpperCase())];
  return [...new Set(words)].filter((word) => word.length > 1);
}
