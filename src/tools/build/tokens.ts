// Reads the tokens that stylesheets set, and refuses a colour written anywhere else, since no colour mode could change it.
import type { Place, Report } from '../../content/diagnostics.ts';
import { nearest } from '../../content/names.ts';
import { positionsIn } from '../../content/text.ts';
import { colourOf, isColourName } from './contrast.ts';

export const MODES = ['game', 'dark', 'contrast-dark', 'contrast-light'] as const;
export type Mode = (typeof MODES)[number];

interface Token {
  readonly value: string;
  /** Where the maker set it. Baize's own have no place. */
  readonly place?: Place;
}

/** By name, without the dashes. */
export type Palette = Map<string, Token>;

interface Declaration {
  readonly name: string;
  readonly value: string;
  /** Where the value begins in the text. */
  readonly at: number;
  /** The selectors and at-rules that it lies within. */
  readonly within: readonly string[];
}

const NOT_CODE = /\/\*[\s\S]*?(\*\/|$)|url\(\s*(?!["'\s])[^)]*\)|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/gi;
const SPELT_COLOUR = /#[\da-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\((?!\s*(from\s+)?var\()[^)]*\)?/i;
/** Elsewhere, a word such as `tan` may be a font or an animation. */
const TAKES_COLOUR = /^--|color|background|border|outline|shadow|fill|stroke|filter|decoration|rule|emphasis/;
const ROOT = /^:root(?:\[data-colours(\^?)=["']?([\w-]+)["']?\])?$/;

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

function* declarationsIn(text: string): Generator<Declaration> {
  // A short quoted word is kept, for the sake of [data-colours="dark"].
  const code = text.replace(NOT_CODE, (found, ...rest) => (text[rest.at(-2) - 1] === '=' ? found : blank(found)));
  const within: string[] = [];
  for (const { 1: part, 2: end, index } of code.matchAll(/([^{};]*)([{};]|$)/g)) {
    const found = end === '{' ? null : /^(\s*([\w-]+)\s*:\s*)(.*)$/s.exec(part);
    if (found) yield { name: found[2], value: found[3].trimEnd(), at: index + found[1].length, within: [...within] };
    if (end === '{') within.push(part.trim());
    if (end === '}') within.pop();
  }
}

function colourIn({ name, value }: Declaration): { 0: string; index: number } | undefined {
  // A mask's colours are never seen.
  if (name.includes('mask')) return undefined;
  const words = TAKES_COLOUR.test(name.toLowerCase()) ? [...value.matchAll(/(?<![\w#-])[a-z]+(?![\w(-])/gi)] : [];
  return SPELT_COLOUR.exec(value) ?? words.find(([word]) => isColourName(word));
}

/** The modes whose tokens a rule sets. A plain `:root` sets the game's own, which the others begin from. */
function modesOf(within: readonly string[]): Mode[] {
  const roots = within.length === 1 ? within[0].split(',').map((selector) => ROOT.exec(selector.trim())) : [];
  return MODES.filter((mode) =>
    roots.some((root) => root && (root[1] ? mode.startsWith(root[2]) : mode === (root[2] ?? 'game'))),
  );
}

/** Where a stylesheet sets the game's own tokens, as against those of one mode. */
export const ownTokensIn = (text: string): Declaration[] =>
  [...declarationsIn(text)].filter(({ name, within }) => name.startsWith('--') && modesOf(within).includes('game'));

export class Tokens {
  /** What is written for each mode. */
  readonly written = Object.fromEntries(MODES.map((mode) => [mode, new Map()])) as Record<Mode, Palette>;
  /** The names that Baize's own sheets set. */
  readonly known = new Set<string>();

  constructor(private readonly report: Report) {}

  /** `file` is given for a maker's stylesheet. */
  read(text: string, file?: string): void {
    if (!file && !text.includes(':root')) return;
    const positionOf = positionsIn(text);
    for (const declaration of declarationsIn(text)) {
      const { name, value, at, within } = declaration;
      const modes = name.startsWith('--') ? modesOf(within) : [];
      const place = file === undefined ? undefined : { file, ...positionOf(at) };
      if (place && modes.length > 0) this.checkValue(name, value, place);
      for (const mode of modes) this.written[mode].set(name.slice(2), { value: value.replace(/\s*!.*/, ''), place });
      if (modes.length > 0 && !file) this.known.add(name.slice(2));
      const colour = file && modes.length === 0 ? colourIn(declaration) : undefined;
      if (file && colour) this.report.error({ file, ...positionOf(at + colour.index) }, refusal(name, colour[0]));
    }
  }

  /** Warns of a maker's token that is nearly one of Baize's, and that none of the game's styles or code reads. */
  warnOfMistyped(readers: string): void {
    for (const [name, { place }] of MODES.flatMap((mode) => [...this.written[mode]])) {
      // Numbered tokens, such as a floor's, go on past those that are set.
      if (!place || this.known.has(name) || /\d$/.test(name)) continue;
      const meant = nearest(name, this.known, 2);
      if (!meant || new RegExp(`var\\(--${name}[,)]|['"\`]${name}\\\\?['"\`]`).test(readers)) continue;
      this.report.warn(place, `Nothing reads --${name}. Did you mean --${meant}?`);
    }
  }

  /** A token may hold anything at all, so the parser of CSS lets these slips by. */
  private checkValue(name: string, value: string, place: Place): void {
    const usual = this.known.has(name.slice(2)) ? this.written.game.get(name.slice(2))?.value : undefined;
    const plain = value.replace(/\s*!.*/, '');
    if (/\s--[\w-]+\s*:/.test(value)) this.report.error(place, 'A semicolon is missing at the end of this line.');
    else if (
      usual &&
      colourOf(usual) &&
      !colourOf(plain) &&
      !/\(|^(none|currentcolor|inherit|initial|unset)$/i.test(plain)
    ) {
      this.report.warn(place, `${name} should be a colour. Write # and six hex digits, such as #2a7d52.`);
    }
  }
}

function refusal(property: string, colour: string): string {
  const cure = property.startsWith('--')
    ? `Set ${property} in a rule for :root alone, or for one mode, such as :root[data-colours="dark"].`
    : `Use a token, such as var(--accent), or make one: put --my-colour: ${colour}; in :root, and var(--my-colour) here.`;
  return `The colour ${colour} is outside the tokens, so the dark and high-contrast modes could not change it. ${cure}`;
}
