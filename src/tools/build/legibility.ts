// Checks that every ink can be read on its grounds. A colour that Baize chose is mended; one of the maker's is a fault.
import type { Report } from '../../content/diagnostics.ts';
import { type Colour, colourOf, contrastOf, nearestShade, over, textOf } from './contrast.ts';
import type { Palette } from './tokens.ts';

export type Pair = readonly [ink: string, ground: string, least: number];

/** What WCAG asks of text, and of large text. */
const TEXT = 4.5;
export const LARGE = 3;

const PAIRS: readonly Pair[] = [
  ['table-ink', 'table', TEXT],
  ['table-ink', 'table-light', LARGE],
  ['table-ink', 'bar', TEXT],
  ['ink', 'paper', TEXT],
  ['ink', 'paper-deep', TEXT],
  ['ink-soft', 'paper', TEXT],
  ['ink-soft', 'paper-deep', TEXT],
  ['good', 'paper', TEXT],
  ['alert', 'paper', TEXT],
  ['alert', 'paper-deep', LARGE],
  ['alert-ink', 'alert', TEXT],
  ['accent-ink', 'accent', TEXT],
];

/** A maker who has not set one of these need not learn of it. */
const MINOR = ['ink-soft', 'good', 'alert', 'alert-ink', 'accent'];

/** The shell's pairs, and any `--NAME-ink` on its `--NAME-paper`. */
export function pairsIn(palette: Palette): Pair[] {
  const papers = [...palette.keys()].filter((name) => name.endsWith('-paper'));
  return [...PAIRS, ...papers.map((paper): Pair => [paper.replace(/paper$/, 'ink'), paper, TEXT])];
}

const MOST_LINKS = 16;

/** Nothing, for a token that is not a plain colour. */
export function colourIn(palette: Palette, name: string): Colour | undefined {
  let value = `var(--${name})`;
  for (let links = 0; links < MOST_LINKS && value.includes('var('); links++) {
    value = value.replace(/var\(\s*--([\w-]+)\s*\)/, (_, next) => palette.get(next)?.value ?? '');
  }
  return colourOf(value);
}

function ratioOf(palette: Palette, [inkName, groundName]: Pair): number {
  const [ink, ground, table] = [inkName, groundName, 'table'].map((name) => colourIn(palette, name));
  return ink && ground ? contrastOf(ink, table ? over(ground, table) : ground) : Infinity;
}

/** The nearest value of one token that meets all of these pairs that it is in. */
function cureFor(palette: Palette, name: string, pairs: readonly Pair[]): string | undefined {
  const colour = colourIn(palette, name);
  const affected = pairs.filter((pair) => pair.includes(name));
  const isEnough = (shade: Colour): boolean => {
    const tried = new Map(palette).set(name, { value: textOf(shade) });
    return affected.every((pair) => ratioOf(tried, pair) >= pair[2]);
  };
  const shade = colour && nearestShade(colour, isEnough);
  return shade && textOf(shade);
}

/** Edits the palette, and gives the names that it mended. `where` finishes the sentence "It is hard to read". */
export function makeLegible(palette: Palette, pairs: readonly Pair[], where: string, report: Report): string[] {
  const mended: string[] = [];
  pairs.forEach((pair, index) => {
    const [ink, ground, least] = pair;
    const ratio = ratioOf(palette, pair);
    if (ratio >= least) return;
    const inkCure = cureFor(palette, ink, pairs.slice(0, index + 1));
    const [name, value] = inkCure ? [ink, inkCure] : [ground, cureFor(palette, ground, pairs.slice(0, index + 1))];
    const place = palette.get(ink)?.place ?? palette.get(ground)?.place;
    if (place && (palette.get(name)?.place || !MINOR.includes(name) || !value)) {
      const measure = `their contrast is ${Math.floor(ratio * 10) / 10}, and must be at least ${least}`;
      const cure = value ? `Set --${name} to ${value}, or move the two` : 'Move the two';
      report.error(place, `--${ink} is hard to read on --${ground}${where}: ${measure}. ${cure} further apart.`);
    }
    if (!value) return;
    // After a fault too, so that the next pair is judged with the cure in place.
    palette.set(name, { value });
    mended.push(name);
  });
  return mended;
}
