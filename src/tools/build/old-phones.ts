// Warns a maker of what WebView 51 lacks and the build cannot lower. These are the usual ones, not all.
import type { Report } from '../../content/diagnostics.ts';
import { positionsIn } from '../../content/text.ts';

type Lacks = readonly (readonly [pattern: RegExp, cure: string])[];

export const LACKING_IN_STYLES: Lacks = [
  [/display\s*:\s*(inline-)?grid/gi, 'Use display: flex.'],
  [/(?<![\w-])(row-)?gap(?=\s*:)/gi, 'Use margins.'],
  [/(?<![\w(-])aspect-ratio(?=\s*:)/gi, 'Give a width and a height.'],
  [/(?<![\w-])(min|max|clamp)\(/gi, 'Use min-width, max-width or a media query.'],
  [/(?<=\d)[dsl]v[hw]\b/gi, 'Use vh or vw.'],
  [/position\s*:\s*sticky/gi, 'Use position: fixed.'],
  [/:(has|is|where)\(|@container|@layer/gi, 'Use plain selectors.'],
];

export const LACKING_IN_CODE: Lacks = [
  [/\bObject\.(entries|values|fromEntries|hasOwn|groupBy)\b/g, 'Loop over Object.keys.'],
  [/\.(flat|flatMap|findLast|findLastIndex|toSorted|toReversed|toSpliced)\(/g, 'Use a loop.'],
  [/\.at\(-\d/g, 'Use an index.'],
  [/\.(padStart|padEnd|replaceAll|matchAll|trimStart|trimEnd)\(/g, 'Use slice or replace.'],
  [/\b(globalThis|structuredClone|queueMicrotask|ResizeObserver|BigInt)\b/g, 'Do without it.'],
  [/\.roundRect\(/g, 'Draw the corners with arcTo.'],
];

/** The text with its comments blanked, and every position as it was. */
export const withoutComments = (text: string): string =>
  text.replace(/\/\*[\s\S]*?(\*\/|$)|(?<=^|\s)\/\/.*/g, (comment) => comment.replace(/[^\n]/g, ' '));

export function warnOfLacks(text: string, file: string, lacks: Lacks, report: Report): void {
  const plain = withoutComments(text);
  const positionOf = positionsIn(text);
  for (const [pattern, cure] of lacks) {
    for (const found of plain.matchAll(pattern)) {
      const name = found[0].replace(/^\.|\(.*$/g, '');
      report.warn({ file, ...positionOf(found.index) }, `Old phones do not have "${name}". ${cure}`);
    }
  }
}
