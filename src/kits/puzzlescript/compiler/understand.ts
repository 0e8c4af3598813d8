// The first half of the compiler: source text, in either dialect, to IR. It needs nothing of Node, so the studio runs it too.
import { analyse } from './analyse.ts';
import { type Diagnostic, Report } from './diagnostic.ts';
import type { GameIr } from './ir.ts';
import { count, LIMITS } from './limits.ts';
import { looksLikePlus } from './syntax/dialects.ts';
import { type Listener, parse } from './syntax/parse.ts';
import type { Tree } from './syntax/tree.ts';

export const DIALECTS = ['plain', 'plus'] as const;

export interface CompileOptions {
  /** By default a source is read as Plus if it has anything that only Plus has. */
  dialect?: (typeof DIALECTS)[number];
}

/** A source can say which it is, in a comment that other engines pass over. */
const declaredDialect = (source: string) =>
  DIALECTS.find((name) => name === /^\(dialect:? *(\w+)\)\s*$/im.exec(source)?.[1].toLowerCase());

/** A source that turns out to be Plus is read again, so a listener may hear of each line twice. */
export function readTree(
  source: string,
  { dialect = declaredDialect(source) }: CompileOptions,
  listener?: Listener,
): { tree: Tree; report: Report } {
  if (dialect !== undefined && !DIALECTS.includes(dialect)) {
    throw new RangeError(`"${dialect}" is not a dialect. Use "plain" or "plus".`);
  }
  const report = new Report();
  const tree = parse(source, dialect === 'plus', report, listener);
  return !dialect && looksLikePlus(tree) ? readTree(source, { dialect: 'plus' }, listener) : { tree, report };
}

/** There is no `game` if the source cannot be played. */
export function understand(source: string, options: CompileOptions = {}): { diagnostics: Diagnostic[]; game?: GameIr } {
  if (source.length > LIMITS.characters) {
    const report = new Report();
    report.fatal(
      undefined,
      `A source may have ${count(LIMITS.characters)} characters. Check that this is the right file.`,
    );
    return { diagnostics: report.list() };
  }
  const { tree, report } = readTree(source, options);
  const game = analyse(tree, report);
  return { diagnostics: report.list(game !== undefined), game };
}
